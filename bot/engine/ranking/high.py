"""High hands: as usual, with wild cards, and without kickers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.engine.cards import ACE, DECK, Card, Cards, Suit
from bot.engine.ranking.hand import Hand, Ranking
from bot.engine.ranking.masks import flush_score, high_score
from bot.engine.ranking.names import high_name
from bot.engine.ranking.scale import LOW_ACE, ranks_of, without_kickers
from bot.engine.ranking.table import tabled

_TABLE: dict[int, int] = {}


@cache
def wild_high(ranks: frozenset[int]) -> Ranking:
    """High hands with `ranks` wild, on the same scale as `HIGH`."""
    # Summing these gives a 16-bit mask for each suit, and above them the number of wilds.
    bits = [1 << (64 if card.rank in ranks else 16 * card.suit + card.rank) for card in DECK]

    def work_out(cards: Sequence[Card]) -> int:
        total = 0
        for card in cards:
            total += bits[card]
        suits = total & 0xFFFF, total >> 16 & 0xFFFF, total >> 32 & 0xFFFF, total >> 48 & 0xFFFF
        return high_score(suits, total >> 64)

    def best(cards: Sequence[Card]) -> Hand | None:
        score = work_out(cards)
        if not score:
            return None
        naturals = [card for card in cards if card.rank not in ranks]
        wilds = [card for card in cards if card.rank in ranks]
        suit = _flush_suit(score, naturals, len(wilds))
        used, stands_for = lay_out(score, naturals, wilds, suit)
        return Hand(score, used, high_name(score), stands_for)

    return Ranking(tabled(work_out, _TABLE, wild=ranks), best)


def lay_out(
    score: int, naturals: Sequence[Card], wilds: Sequence[Card] = (), suit: Suit | None = None
) -> tuple[Cards, Cards]:
    """The cards that make `score` and what each plays as. Wilds fill only what is missing."""
    spare, spare_wilds = set(naturals), sorted(wilds)
    suits = list(reversed(Suit)) if suit is None else [suit]
    used: list[Card] = []
    stands_for: list[Card] = []
    for rank in ranks_of(score):
        fitting = [Card.of(ACE if rank == LOW_ACE else rank, each) for each in suits]
        if held := spare.intersection(fitting):
            card = plays_as = max(held)
            spare.remove(card)
        else:
            card = spare_wilds.pop()
            # Only the fifth of a kind has to repeat a card.
            plays_as = min(fitting, key=stands_for.count)
        used.append(card)
        stands_for.append(plays_as)
    return tuple(used), tuple(stands_for)


def _flush_suit(score: int, naturals: Sequence[Card], wilds: int) -> Suit | None:
    """The suit of the flush or straight flush that `score` is, if it is one."""
    for suit in reversed(Suit):
        suited = sum(1 << card.rank for card in naturals if card.suit is suit)
        if flush_score(suited, wilds) == score:
            return suit
    return None


HIGH = wild_high(frozenset())


def _no_kickers_score(cards: Sequence[Card]) -> int:
    return without_kickers(HIGH.score(cards))


def _no_kickers_best(cards: Sequence[Card]) -> Hand | None:
    hand = HIGH.best(cards)
    return hand and replace(hand, score=without_kickers(hand.score))


NO_KICKERS = Ranking(_no_kickers_score, _no_kickers_best)
"""Hands of one type are compared on the first rank read out, and no further."""
