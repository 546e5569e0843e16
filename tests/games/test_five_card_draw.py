import pytest

from bot.engine.errors import Refusal
from tests.engine.play import act, call_down, in_turn, start, turn


@pytest.fixture
def game():
    deck = in_turn("As 9d 7c 4h 2s", "Ks Kd 8c 5h 3s") + "Ad Ah Jc 6d"
    game = start("five-card-draw", [50, 50], deck)
    call_down(game, until="draw")
    return game


def test_four_may_be_drawn_to_an_ace(game):
    act(game, "0 discard 9d 7c 4h 2s", "1 discard")
    call_down(game)
    assert game.view().results == ("Pot: <0> wins 2 with three aces (A♠ A♥ A♦ J♣ 6♦)",)


def test_four_may_not_be_drawn_to_anything_else(game):
    with pytest.raises(Refusal, match="only when you keep an ace"):
        act(game, "0 discard As 7c 4h 2s")


def test_five_may_never_be_drawn(game):
    with pytest.raises(Refusal, match="Pick 0 to 4"):
        act(game, "0 discard As 9d 7c 4h 2s")


def test_three_may_be_drawn_to_anything_and_then_the_bet_is_big(game):
    act(game, "0 discard", "1 discard 8c 5h 3s")
    assert list(turn(game)[1].amounts) == [4]


def test_out_of_time_a_player_stands_pat(game):
    call_down(game)
    assert game.view().seats[0].shows == "ace high"
