"""Lookup tables that fill as hands are met, so that start-up builds nothing.

Until five cards share a suit, only their ranks matter. Each card is given a number such that
one sum counts both a hand's ranks and its suits; the ranks' part is the key to the table.
"""

from collections.abc import Sequence

from bot.engine.cards import DECK, Card
from bot.engine.ranking.hand import Scorer

# This bounds a table: up to seven cards have about 76,000 mixes of ranks, 116,000 with wilds.
_MOST_CARDS = 7

# Each suit is counted in a hex digit that starts at 3, so its fifth card sets the top bit.
_NO_CARDS = 0x3333
_FIVE_SUITED = 0x8888
_EVERY_SUIT = 0x1111
_SUIT_BITS = 16


def tabled(
    work_out: Scorer,
    table: dict[int, int],
    *,
    wild: frozenset[int] = frozenset(),
    flushes: bool = True,
) -> Scorer:
    """A faster `work_out`. Wild cards all look alike, so any wild ranks may share a `table`."""
    weights = [_weight(card, card.rank in wild) for card in DECK]
    five_suited = _FIVE_SUITED if flushes else 0

    def score(cards: Sequence[Card]) -> int:
        if len(cards) > _MOST_CARDS:
            return work_out(cards)
        total = _NO_CARDS
        for card in cards:
            total += weights[card]
        if total & five_suited:
            return work_out(cards)
        key = total >> _SUIT_BITS
        found = table.get(key)
        if found is None:
            found = table[key] = work_out(cards)
        return found

    return score


def _weight(card: Card, wild: bool) -> int:
    # Ranks are counted in base five, as a deck has four of each; wilds are a fourteenth rank.
    place, suits = (13, _EVERY_SUIT) if wild else (card.rank - 2, 1 << 4 * card.suit)
    return int(5**place) << _SUIT_BITS | suits
