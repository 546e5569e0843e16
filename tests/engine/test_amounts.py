import pytest

from bot.engine.amounts import read_move
from bot.engine.decisions import Move
from bot.engine.errors import Refusal
from tests.engine.plain_poker import poker
from tests.engine.play import act, turn


def facing_four(limit="no", stack=5000):
    game = poker([5000, stack], pot=100, limit=limit)
    act(game, "0 raise 4")
    return turn(game)[1]


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        (" 10 ", 10),
        ("$10", 10),
        ("10 chips", 10),
        ("１０", 10),
        ("1,000", 1000),
        ("1 000", 1000),
        ("1\N{NARROW NO-BREAK SPACE}000", 1000),
        ("1k", 1000),
        ("1.5K", 1500),
        ("pot", 112),
        ("min", 8),
        ("ALL IN", 5000),
        ("all-in", 5000),
    ],
)
def test_an_amount_is_understood_as_people_type_it(typed, amount):
    assert read_move(typed, facing_four()) == Move("raise", amount)


@pytest.mark.parametrize(
    "typed", ["-1", "0", "2.5", "1e9", "nan", "", "7", "5001", "10,5", "1.000", "1_0", "9" * 5000]
)
def test_anything_doubtful_gets_the_allowed_range(typed):
    with pytest.raises(Refusal, match="between 8 and 5,000"):
        read_move(typed, facing_four())


def test_all_in_is_refused_above_the_pot_limit_and_never_quietly_made_smaller():
    with pytest.raises(Refusal, match="between 8 and 112"):
        read_move("all in", facing_four("pot"))


def test_pot_means_all_in_for_a_player_with_less():
    assert read_move("pot", facing_four(stack=30)) == Move("raise", 30)
