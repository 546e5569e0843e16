"""The scale of high hands.

A score is six hex digits: the category, then the ranks as they are read out. Tens full of jacks
is 0x6AAABB, so comparing two numbers compares two hands, kickers and all.
"""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum

LOW_ACE = 1


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9


_CATEGORIES = tuple(Category)
_BY_GROUPS: dict[tuple[int, ...], Category] = {
    (): Category.HIGH_CARD,
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.FOUR_OF_A_KIND,
}


def category(score: int) -> Category:
    """The type of a high hand, with or without kickers or wild cards."""
    return _CATEGORIES[score >> 20]


def ranks_of(score: int) -> list[int]:
    return [rank for shift in (16, 12, 8, 4, 0) if (rank := score >> shift & 0xF)]


def score_of(kind: Category, ranks: Iterable[int]) -> int:
    """`ranks` come in reading order. Any after the fifth do not play."""
    score = kind << 20
    for shift, rank in zip((16, 12, 8, 4, 0), ranks, strict=False):
        score |= rank << shift
    return score


def grouped(ranks: Iterable[int]) -> int:
    """The score of up to five ranks, taking no notice of straights and flushes."""
    counts = Counter(ranks)
    groups = sorted((count for count in counts.values() if count > 1), reverse=True)
    in_order = sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True)
    return score_of(_BY_GROUPS[tuple(groups)], in_order)


def without_kickers(score: int) -> int:
    return score & 0xFF0000


def upside_down(score: int) -> int:
    """Turn a high score into a low one, or back again. No hand stays 0."""
    return 0xFFFFFF - score if score else 0
