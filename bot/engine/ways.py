"""The ways in which a hand can win: which cards it may use, and how they rank."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.engine.cards import Card
from bot.engine.ranking import Hand, Ranking

Uses = Callable[[Sequence[Card], Sequence[Card]], Iterable[Sequence[Card]]]
"""Given a player's cards and the board, each pool from which a hand may be made."""


def any_cards(own: Sequence[Card], board: Sequence[Card]) -> Iterable[Sequence[Card]]:
    return ((*own, *board),)


@dataclass(frozen=True, slots=True)
class Way:
    """One claim on a pot, such as high or low."""

    name: str
    ranking: Ranking
    uses: Uses = any_cards
    hole_only: bool = False
    """Only cards that were dealt face down count; callers pass just those as `own`."""

    def score(self, own: Sequence[Card], board: Sequence[Card] = ()) -> int:
        """Higher is better, and 0 does not qualify."""
        return max(map(self.ranking.score, self.uses(own, board)))

    def best(self, own: Sequence[Card], board: Sequence[Card] = ()) -> Hand | None:
        return self.ranking.best(max(self.uses(own, board), key=self.ranking.score))


@dataclass(frozen=True, slots=True)
class Contest:
    """What a deal is played for. It is public, so computer players may reckon with it."""

    ways: tuple[Way, ...]
    hand_size: int = 5
    """Cards that each player holds at the showdown."""
    board_size: int = 0
    """Common cards at the showdown."""
    wild: frozenset[int] = frozenset()
    """Ranks that are wild as things stand."""
