import pytest

from tests.computer.spots import always, dealt, picks, verbs
from tests.engine.play import act, call_down

THEIRS = "Qd Jd 8s 5s 3d"


def swapping(hand, kitty, **rules):
    runner = dealt("whiskey", hand, THEIRS, then=kitty, **rules)
    call_down(runner, until="swap")
    return runner


@pytest.mark.parametrize(
    ("hand", "verb"), [("9c 7d 5h 3h 2s", "trade"), ("Kc Kd 9h 9s 2h", "keep")]
)
def test_only_a_poor_hand_is_traded_for_the_unseen_kitty(hand, verb):
    runner = dealt("whiskey", hand, THEIRS)
    call_down(runner, until="trade")
    assert verbs(runner, 0) == {verb}


def test_takes_the_card_that_fills_a_house():
    assert picks(swapping("Kc Kd 9h 9s 2h", "Kh Ac 7d 6c 4s"), 0) == always("2h Kh")


def test_takes_the_whole_kitty_when_the_swap_is_one_or_all():
    hand, kitty = "Kd 9h 8d 4h 2h", "Ac Tc 7c 6c 3c"
    assert picks(swapping(hand, kitty, swaps="one-or-all"), 0) == always(hand + kitty)


def test_a_strong_hand_knocks_rather_than_swap_for_a_kicker():
    assert verbs(swapping("Kc Kd Kh Ks 2h", "Ac 9d 7d 6c 4s"), 0) == {"knock"}


def test_a_weak_hand_with_nothing_to_take_passes_and_then_knocks():
    runner = swapping("Ac Kd Qh Js 9h", "8c 7d 4c 3s 2h")
    assert verbs(runner, 0) == {"pass"}
    act(runner, "0 pass", "1 pass")
    assert verbs(runner, 0) == {"knock"}


def test_the_last_turn_makes_the_best_hand_that_it_can():
    runner = swapping("Ac Kd 9h 4h 2s", "Qc 7d 6c 4s 2h")
    act(runner, "0 knock")
    assert picks(runner, 1) == always("Qd Jd 3d" + "7d 6c 4s")
