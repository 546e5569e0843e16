"""Which hand beats which, and what players call it."""

from bot.engine.ranking.hand import Hand, Ranking
from bot.engine.ranking.high import HIGH, NO_KICKERS, wild_high
from bot.engine.ranking.low import ACE_TO_FIVE, EIGHT_OR_BETTER, WORST_HAND
from bot.engine.ranking.scale import Category, category
from bot.engine.ranking.spades import HIGHEST_SPADE, LOWEST_SPADE

__all__ = [
    "ACE_TO_FIVE",
    "EIGHT_OR_BETTER",
    "HIGH",
    "HIGHEST_SPADE",
    "LOWEST_SPADE",
    "NO_KICKERS",
    "WORST_HAND",
    "Category",
    "Hand",
    "Ranking",
    "category",
    "wild_high",
]
