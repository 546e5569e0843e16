"""Chicago's other half: one spade in the hole. Aces are high both ways."""

from collections.abc import Callable, Sequence

from bot.engine.cards import ACE, DECK, Card, Suit
from bot.engine.ranking.hand import Hand, Ranking


def _one_spade(worth_of_rank: Callable[[int], int]) -> Ranking:
    worth = [worth_of_rank(card.rank) if card.suit is Suit.SPADES else 0 for card in DECK]

    def score(cards: Sequence[Card]) -> int:
        return max([worth[card] for card in cards], default=0)

    def best(cards: Sequence[Card]) -> Hand | None:
        if not score(cards):
            return None
        spade = max(cards, key=lambda card: worth[card])
        return Hand(worth[spade], (spade,), f"{spade} in the hole", (spade,))

    return Ranking(score, best)


HIGHEST_SPADE = _one_spade(lambda rank: rank)
LOWEST_SPADE = _one_spade(lambda rank: ACE + 1 - rank)
