from itertools import islice

import pytest

from bot.engine.errors import Refusal
from bot.games import GAMES
from tests.engine.play import act, start, turn

GAME = GAMES["six-triple-common"]


def test_the_stakes_are_ante_1_bets_2_and_4_and_fixed_limit_with_three_raises():
    stakes = {"ante": 1, "small_bet": 2, "big_bet": 4, "cap": 3, "limit": "fixed"}
    assert GAME.rules({}).values.items() >= stakes.items()


def test_the_house_sets_the_amounts():
    game = start("six-back-to-five", [90, 90], ante=5, small_bet=10, big_bet=25)
    act(game, "0 raise 10", "1 call", "0 discard 2c", "1 discard 2d")
    assert (game.stacks, list(turn(game)[1].amounts)) == ([75, 75], [25])


def test_values_are_read_as_people_type_them_and_changes_are_put_in_words():
    rules = GAME.rules({"ante": " 1k", "limit": "POT", "qualifier": "off", "cap": 3})
    assert rules.changes() == [
        "Ante: 1,000",
        "Limit: pot limit",
        "A low must be eight or better: no",
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_choice_reads_back_as_itself_stored_or_typed(game):
    for rule in game.house_rules:
        for choice in (rule.default, *islice(rule.allowed, 9)):
            assert rule.read(choice) == rule.read(str(choice)) == choice


@pytest.mark.parametrize(
    ("chosen", "cure"),
    [
        ({"ante": 0}, "a whole number from 1 to 1,000,000"),
        ({"ante": "2.5"}, "a whole number"),
        ({"ante": True}, "a whole number"),
        ({"limit": "sky"}, "one of: fixed, pot, no"),
        ({"qualifier": "maybe"}, "one of: no, yes"),
        ({"legs": 2}, "no house rule “legs”. It has: ante, small_bet"),
    ],
)
def test_a_bad_house_rule_is_refused_with_what_is_allowed(chosen, cure):
    with pytest.raises(Refusal, match=cure):
        GAME.rules(chosen)
