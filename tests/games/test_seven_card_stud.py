import pytest

from bot.engine.errors import Refusal
from tests.engine.play import act, call_down, in_turn, refusal, start, turn


def stud(*hands, stacks=None, **rules):
    return start("seven-card-stud", stacks or [50] * len(hands), in_turn(*hands), **rules)


def test_the_lowest_upcard_brings_in_and_clubs_are_the_lowest_suit():
    assert turn(stud("2c 2d As", "Kc Kd 3d", "Qc Qd 3c"))[0] == 2


def test_the_bring_in_cannot_fold_and_is_posted_when_time_runs_out():
    game = stud("Kc Kd 3d", "Qc Qd 4c", bring_in=2, small_bet=5)
    with pytest.raises(Refusal, match="complete to 5 or bring in 2"):
        act(game, "0 fold")
    game.move(0, turn(game)[1].default)
    assert game.stacks == [47, 49]


def test_an_all_in_player_passes_the_bring_in_clockwise():
    assert turn(stud("Kc Kd 2d", "Qc Qd As", "Jc Jd 3c", stacks=[1, 50, 50]))[0] == 1


def test_completing_is_no_raise():
    game = stud("Kc Kd 3d", "Qc Qd 4c")
    act(game, "0 call", "1 raise 2", "0 raise 4", "1 raise 6", "0 raise 8")
    assert not turn(game)[1].amounts


@pytest.mark.parametrize(("bring_in", "bet"), [(1, 1), (4, 4), (9, 4)])
def test_a_bring_in_of_a_full_bet_or_more_is_one_bet_which_only_others_may_raise(bring_in, bet):
    game = stud("Kc Kd 3d", "Qc Qd 4c", bring_in=bring_in, small_bet=bet)
    assert refusal(game, f"0 raise {2 * bet}").endswith(f"You can bring in {bet}.")
    act(game, "0 call")
    assert list(turn(game)[1].amounts) == [2 * bet]


@pytest.mark.parametrize("limit", ["pot", "no"])
@pytest.mark.parametrize("moves", [["0 raise 10"], ["0 call", "1 raise 10"]])
def test_completing_is_a_bet_in_full_so_the_least_raise_doubles_it(limit, moves):
    game = stud("Kc Kd 3d", "Qc Qd 4c", ante=5, limit=limit)
    act(game, *moves)
    assert turn(game)[1].amounts[0] == 20


def test_once_the_bring_in_is_called_the_best_showing_opens():
    game = stud("2c 7d Ad Kd", "Qc Jd 4c 4d")
    act(game, "1 call", "0 call")
    assert (game.view().stage, turn(game)[0]) == ("fourth street", 1)


def test_the_first_two_cards_and_the_last_are_down():
    game = stud("Kc Kd 3d", "Qc Qd 4c")
    call_down(game)
    assert [face.hole for face in game.view().seats[0].cards] == [1, 1, 0, 0, 0, 0, 1]


def test_eight_players_share_a_common_last_card():
    game = start("seven-card-stud", [50] * 8)
    call_down(game)
    view = game.view()
    assert [str(face.card) for face in view.board] == ["A♣"]
    assert (view.contest.hand_size, view.contest.board_size) == (6, 1)
    assert {len(seat.cards) for seat in view.seats} == {6}
    assert "A♣" in view.results[0]


def test_eight_players_get_their_own_last_card_if_the_deck_can_supply_it():
    game = start("seven-card-stud", [50] * 8)
    act(game, "0 call", "1 fold")
    call_down(game)
    assert not game.view().board


@pytest.mark.parametrize(
    ("split", "low_card", "stacks"),
    [
        ("high", "8s", [52, 48]),
        ("hilo", "8s", [50, 50]),
        ("hilo", "9s", [52, 48]),
        ("razz", "9s", [48, 52]),
    ],
)
def test_the_split_says_whether_a_low_wins(split, low_card, stacks):
    game = stud("Kc Kd Ks Qd Jh 9c 7d", f"Ac 2d 4h 6s {low_card} Qc Jd", split=split)
    call_down(game)
    assert game.stacks == stacks


def test_in_razz_the_highest_upcard_brings_in_with_aces_low_and_spades_high():
    assert turn(stud("2c 2d As", "3c 3d Ks", "4c 4d Kh", split="razz"))[0] == 1


def test_in_razz_the_lowest_showing_opens_and_a_pair_counts_against():
    game = stud("9c 9d 2c 2d", "8c 8d Kc As", "7c 7d Kd 3s", split="razz")
    act(game, "2 call", "0 call", "1 call")
    assert turn(game)[0] == 1
