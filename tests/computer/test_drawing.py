import pytest

from bot.engine.cards import parse
from tests.computer.spots import always, dealt, moves, picks
from tests.engine.play import act, call_down


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        pytest.param("Kh 9h 7h 4h 2h", "", id="a flush stands pat"),
        pytest.param("9c 8d 7h 6h 5h", "", id="a straight stands pat"),
        pytest.param("Kc Kd 9h 6s 2h", "9h 6s 2h", id="a pair draws three"),
        pytest.param("Kc Kd 9h 9s 2h", "2h", id="two pair draw one"),
        pytest.param("8c 8d 8h Js 2h", "Js 2h", id="trips draw two"),
        pytest.param("Kh 9h 7h 4h 2c", "2c", id="four to a flush draw one"),
    ],
)
def test_a_draw_for_high(hand, thrown):
    runner = dealt("five-card-draw", hand, "As Qs Qd 3d 3c", "Ad Jd Tc Td 4c")
    call_down(runner, until="draw")
    assert picks(runner, 0) == always(thrown)


def test_six_back_to_five_keeps_a_made_flush_and_breaks_the_pair():
    runner = dealt("six-back-to-five", "Kh 9h 7h 4h 2h Kc", "As Qs Qd 3d 3c 5c")
    call_down(runner, until="draw")
    assert picks(runner, 0) == always("Kc")


@pytest.mark.parametrize(("hand", "thrown"), [("7c 5d 4h 3h 2s", ""), ("Kc 7d 4h 3h 2s", "Kc")])
def test_the_race_draws_for_low_with_low_cards(hand, thrown):
    runner = dealt("three-legged-race", hand, "As Qs Qd 8d 8c", "Ad Jd Tc Td 9c")
    call_down(runner, until="draw")
    assert picks(runner, 0) == always(thrown)


def test_anaconda_passes_what_its_four_of_a_kind_does_not_need():
    runner = dealt("anaconda", "Kc Kd Kh Ks Jd 9c 7h", "2c 3c 4c 5c 6d 8d Td")
    call_down(runner, until="pass")
    assert picks(runner, 0) == always("Jd 9c 7h")


def test_anaconda_keeps_a_perfect_low_over_a_pair_and_shows_its_top_card_last():
    runner = dealt("anaconda", "Ac 2d 3h 4s Kd Kc 9h", "6c Qd Qh Js Jd Tc 8h")
    call_down(runner, until="pass")
    act(runner, "0 pass Kd Kc 9h", "1 pass 6c Qd Qh")
    act(runner, "0 pass Qd Qh", "1 pass Kd Kc", "0 pass Kd", "1 pass Qd")
    assert {move.cards for move in moves(runner, 0)} == {parse("Ac 2d 3h 4s 6c")}
