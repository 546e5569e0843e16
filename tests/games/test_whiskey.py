import pytest

from bot.engine.cards import parse
from bot.engine.decisions import Move
from tests.engine.play import act, call_down, holds, in_turn, refusal, start, time_out, turn

HANDS = ("Ks Kd 9c 4d 2h", "Qs Qd 9d 4h 3h", "Js Jd 9s Tc 6h")
KITTY = "Jh Jc 7s 6s 5s"


def at_the_offer(stacks=(50, 50, 50), **rules):
    game = start("whiskey", stacks, in_turn(*HANDS) + KITTY, **rules)
    call_down(game, until="trade")
    return game


def swapping(**rules):
    game = at_the_offer(**rules)
    act(game, "0 keep", "1 keep", "2 keep")
    return game


def kitty(game):
    return {face.card for face in game.view().board}


def offered(game):
    seat, decision = turn(game)
    return seat, [option.verb for option in decision.options]


def test_one_small_betting_round_comes_first_with_the_kitty_face_down():
    game = start("whiskey", [50, 50])
    assert (list(turn(game)[1].amounts), kitty(game), len(game.view().board)) == ([2], {None}, 5)


def test_the_first_to_take_the_kitty_ends_the_offer_and_drawing_starts_on_their_left():
    game = at_the_offer()
    act(game, "0 keep", "1 trade")
    assert holds(game, 1, KITTY)
    assert kitty(game) == set(parse(HANDS[1]))
    assert offered(game) == (2, ["pass", "knock"])
    assert game.view().seats[1].known == ()


def test_a_kitty_that_nobody_takes_is_turned_up_and_declining_it_is_no_pass():
    game = swapping()
    assert kitty(game) == set(parse(KITTY))
    assert offered(game) == (0, ["pass", "knock"])


def test_everyone_sees_what_a_swap_takes_and_leaves():
    game = swapping()
    act(game, "0 swap 4d 2h Jh Jc")
    assert holds(game, 0, "Ks Kd 9c Jh Jc")
    assert kitty(game) == set(parse("4d 2h 7s 6s 5s"))
    assert game.view().log[-1] == "<0> takes J♥ J♣ and leaves 4♦ 2♥"


@pytest.mark.parametrize(
    ("move", "cure"),
    [
        ("0 swap 4d 2h Jh", "You would give 2 and take 1. Pick as many of each."),
        ("0 swap Jh", "Pick 1 to 5."),
        ("0 swap 2h Qs", "Pick 1 to 5 of the cards shown"),
        ("0 stand", "You can swap 1 to 5 of your cards, pass or knock."),
    ],
)
def test_a_wrong_swap_is_refused_with_what_is_allowed(move, cure):
    assert cure in refusal(swapping(), move)


def test_a_wrong_answer_to_the_offer_names_the_buttons():
    assert "choose “Keep my hand” or “Take the kitty”" in refusal(at_the_offer(), "0 knock")


def test_nobody_passes_on_two_of_their_own_turns_running():
    game = swapping()
    act(game, "0 pass", "1 pass", "2 swap 6h Jh")
    assert refusal(game, "0 pass").endswith("You can swap 1 to 5 of your cards or knock.")
    act(game, "0 swap 2h 5s", "1 swap 3h 6s", "2 pass")
    assert offered(game) == (0, ["pass", "knock"])


def test_after_a_knock_the_others_have_one_turn_each_and_may_stand_after_a_pass():
    game = swapping()
    act(game, "0 pass", "1 knock", "2 swap Tc 6h Jh Jc")
    assert offered(game) == (0, ["stand"])
    act(game, "0 stand")
    assert (game.over, game.stacks) == (True, [49, 49, 52])


def test_the_kitty_plays_in_no_hand_at_the_showdown():
    game = swapping()
    act(game, "0 knock", "1 stand", "2 stand")
    assert (game.stacks, game.records[0].board) == ([52, 49, 49], ())


def test_out_of_time_declines_then_passes_then_knocks_or_stands():
    game = at_the_offer()
    while not game.over:
        time_out(game)
    verbs = [entry.split()[2] for entry in game.inputs[4:]]
    assert verbs == [*["keep"] * 3, *["pass"] * 3, "knock", "stand", "stand"]


def test_after_fifty_circuits_the_next_player_must_knock():
    game = swapping()
    for _ in range(50 * 3):
        seat, swap = turn(game)
        game.move(seat, Move("swap", cards=(swap.cards[0], swap.pool[0])))
    assert "“Knock”" in refusal(game, "0 pass")
    act(game, "0 knock")
    assert offered(game) == (1, ["stand"])


def test_a_folded_player_is_skipped_and_an_all_in_player_is_not():
    game = start("whiskey", [50, 1, 50])
    act(game, "0 fold", "1 keep", "2 keep", "1 knock", "2 stand")
    assert game.over


def test_leaving_at_the_offer_passes_it_on():
    game = at_the_offer()
    game.leave(0)
    assert offered(game) == (1, ["keep", "trade"])


def test_a_knock_stands_when_the_knocker_leaves():
    game = swapping(last_bet=True)
    act(game, "0 knock")
    game.leave(0)
    act(game, "1 stand", "2 stand", "1 check", "2 check")
    assert game.stacks == [49, 52, 49]


def test_the_house_may_add_a_last_big_bet_opened_by_the_knocker():
    game = swapping(last_bet=True)
    act(game, "0 pass", "1 knock", "2 stand", "0 stand", "1 raise 4", "2 fold", "0 call")
    assert game.stacks == [56, 45, 49]


def test_the_house_may_allow_only_one_card_or_all_five():
    game = swapping(swaps="one-or-all")
    assert refusal(game, "0 swap 4d 2h Jh Jc").endswith("Pick 1 or 5.")
    act(game, f"0 swap {HANDS[0]} {KITTY}")
    assert holds(game, 0, KITTY)
