"""A made hand, and what every ranking offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.engine.cards import Card, Cards

Scorer = Callable[[Sequence[Card]], int]


@dataclass(frozen=True, slots=True)
class Hand:
    score: int
    cards: Cards
    """The five real cards used, or as many as there are, in the order they are read out."""
    name: str
    stands_for: Cards
    """What each of `cards` played as: itself, unless it is wild."""


@dataclass(frozen=True, slots=True)
class Ranking:
    """An order of hands, each the best five of some cards from one deck.

    Fewer than five cards make no straight or flush, and compare only with as many cards.
    """

    score: Scorer
    """Higher is better, for lows too. It is 0 if there are no cards or they do not qualify."""
    best: Callable[[Sequence[Card]], Hand | None]
    """Slower, for showing to people. It is None exactly when the score is 0."""
