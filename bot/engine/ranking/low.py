"""Low hands. Each is worked out as the lowest high score, then turned upside down."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from bot.engine.cards import ACE, Card
from bot.engine.ranking.hand import Hand, Ranking
from bot.engine.ranking.high import HIGH, lay_out
from bot.engine.ranking.masks import straight_top
from bot.engine.ranking.names import low_name
from bot.engine.ranking.scale import LOW_ACE, Category, grouped, ranks_of, score_of, upside_down
from bot.engine.ranking.table import tabled


def _least_paired(ranks: Iterable[int]) -> list[int]:
    """Five ranks: one of each from the bottom up, then second copies, and so on."""
    counts = Counter(ranks)
    copies = sorted((copy, rank) for rank, count in counts.items() for copy in range(count))
    return [rank for _, rank in copies[:5]]


def _ace_to_five(cards: Sequence[Card]) -> int:
    ranks = (LOW_ACE if card.rank == ACE else card.rank for card in cards)
    return upside_down(grouped(_least_paired(ranks)))


def _ace_to_five_best(cards: Sequence[Card]) -> Hand | None:
    score = _ace_to_five_score(cards)
    if not score:
        return None
    used, _ = lay_out(upside_down(score), cards)
    return Hand(score, used, low_name(upside_down(score)), used)


_ace_to_five_score = tabled(_ace_to_five, {}, flushes=False)
ACE_TO_FIVE = Ranking(_ace_to_five_score, _ace_to_five_best)
"""Aces are low, straights and flushes are ignored, and pairs count against."""

_WORST_EIGHT = upside_down(grouped((8, 7, 6, 5, 4)))


def _eight_or_better(cards: Sequence[Card]) -> int:
    score = _ace_to_five_score(cards)
    return score if score >= _WORST_EIGHT and len(cards) >= 5 else 0


def _eight_or_better_best(cards: Sequence[Card]) -> Hand | None:
    return _ace_to_five_best(cards) if _eight_or_better(cards) else None


EIGHT_OR_BETTER = Ranking(_eight_or_better, _eight_or_better_best)
"""Ace-to-five with five different ranks, none above eight. Fewer cards never qualify."""


def _worst_hand(cards: Sequence[Card]) -> int:
    if len(cards) <= 5:
        return upside_down(HIGH.score(cards))
    ranks = [card.rank for card in cards]
    different = sorted(set(ranks))
    for five in _from_the_bottom(different, 5):
        if straight_top(sum(1 << rank for rank in five)):
            continue
        if len({card.suit for card in cards if card.rank in five}) > 1:
            return upside_down(score_of(Category.HIGH_CARD, five))
    if len(different) == len(cards):
        return upside_down(min(map(HIGH.score, combinations(cards, 5))))  # all of one suit
    # A pair is lower than the straight or flush that five different ranks would make.
    pair = next(rank for rank in different if ranks.count(rank) > 1)
    kept = [pair, *[rank for rank in different if rank != pair][:3]]
    return upside_down(grouped(_least_paired(rank for rank in ranks if rank in kept)))


def _from_the_bottom(ranks: Sequence[int], size: int) -> Iterator[tuple[int, ...]]:
    """Each choice from ascending `ranks`, the lowest hand first, read from the top down."""
    if not size:
        yield ()
        return
    for top in range(size - 1, len(ranks)):
        for rest in _from_the_bottom(ranks[:top], size - 1):
            yield (ranks[top], *rest)


def _worst_hand_best(cards: Sequence[Card]) -> Hand | None:
    score = WORST_HAND.score(cards)
    if not score:
        return None
    high = upside_down(score)
    used, _ = lay_out(high, cards)
    if HIGH.score(used) != high:
        # Those five happen to be a flush, and a card of another suit breaks it.
        ranks = ranks_of(high)
        other = max(card for card in cards if card.rank in ranks and card not in used)
        used = tuple(other if card.rank == other.rank else card for card in used)
    return Hand(score, used, low_name(high), used)


WORST_HAND = Ranking(tabled(_worst_hand, {}), _worst_hand_best)
"""The high ranking upside down: aces are high, and straights and flushes count against."""
