"""Helpers for putting a computer player in a spot."""

from random import Random

from bot.computer import decide
from bot.engine.cards import parse
from tests.engine.play import in_turn, skip_pauses, start

SEEDS = 8


def dealt(game, *hands, then="", stack=200, **rules):
    """A game in which seat 0 has the first of `hands`, and `then` comes next off the deck."""
    return start(game, [stack] * len(hands), in_turn(*hands) + then, **rules)


def moves(runner, seat, seeds=SEEDS):
    """What the computer does in that seat, under each of several seeds."""
    skip_pauses(runner)
    return [decide(runner.view(seat), Random(seed)) for seed in range(seeds)]


def verbs(runner, seat, seeds=SEEDS):
    return {move.verb for move in moves(runner, seat, seeds)}


def picks(runner, seat):
    return {frozenset(move.cards) for move in moves(runner, seat)}


def always(cards):
    return {frozenset(parse(cards))}
