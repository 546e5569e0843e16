"""Reading the table: which cards are where, what is to come, and what the betting suggests."""

from dataclasses import dataclass
from math import log2
from random import Random
from typing import NamedTuple

from bot.engine.cards import DECK, Card
from bot.engine.view import Face, SeatView, View
from bot.engine.ways import Way

MOST_CREDIT = 10


class Rival(NamedTuple):
    seen: list[Card]
    hidden: int
    """How many more cards they hold."""
    credit: float
    """They are taken to hold the best of this many random hands."""


@dataclass(frozen=True, slots=True)
class Reading:
    ways: tuple[Way, ...]
    own: list[Card]
    hole: list[Card]
    board: list[Card]
    unseen: list[Card]
    rivals: list[Rival]
    """Those still in, from the viewer's left."""
    own_to_come: int
    rivals_to_come: int
    board_to_come: int

    def shuffled(self, random: Random) -> list[Card]:
        """The unseen cards. Sorting by lot is twice as quick as `Random.shuffle`."""
        return sorted(self.unseen, key=lambda _: random.random())


def read(view: View) -> Reading:
    assert view.contest is not None
    contest, row, others = view.contest, own_seat(view).cards, rival_seats(view)
    own, board = cards_of(row), cards_of(view.board[: contest.board_size])
    seen = {*own, *cards_of(view.hand), *cards_of(view.board), *view.gone}
    for seat in view.seats:
        seen.update(cards_of(seat.cards), seat.known)

    # The shortest hand, since a game may hand out extra cards on the way.
    to_come = max(0, contest.hand_size - min(len(seat.cards) for seat in (own_seat(view), *others)))
    own_to_come = rivals_to_come = to_come
    if _is_draw_poker(view):
        # A draw improves hands about as much as one more card to choose from.
        own_to_come, rivals_to_come = int(not view.gone), 1
    return Reading(
        ways=contest.ways,
        own=own,
        hole=[face.card for face in row if face.card and face.hole],
        board=board,
        unseen=[card for card in DECK if card not in seen],
        rivals=[_rival(view, seat) for seat in others],
        own_to_come=own_to_come,
        rivals_to_come=rivals_to_come,
        board_to_come=contest.board_size - len(board),
    )


def own_seat(view: View) -> SeatView:
    assert view.viewer is not None
    return view.seats[view.viewer]


def other_seats(view: View) -> tuple[SeatView, ...]:
    """From the viewer's left."""
    assert view.viewer is not None
    return view.seats[view.viewer + 1 :] + view.seats[: view.viewer]


def rival_seats(view: View) -> list[SeatView]:
    return [seat for seat in other_seats(view) if is_in(seat)]


def is_in(seat: SeatView) -> bool:
    return seat.status in ("in", "all in")


def cards_of(faces: tuple[Face, ...]) -> list[Card]:
    return [face.card for face in faces if face.card]


def _is_draw_poker(view: View) -> bool:
    """A whole closed hand, with nothing to add to it, is there to be improved."""
    assert view.contest is not None
    row = own_seat(view).cards
    closed = len(row) >= max(5, view.contest.hand_size) and all(face.hole for face in row)
    return closed and not view.contest.board_size and not view.spaces


def _rival(view: View, seat: SeatView) -> Rival:
    seen = sorted({*cards_of(seat.cards), *seat.known})
    # Where the whole deck is dealt out, the five that they play were picked from a hand like ours.
    held = len(view.hand) if view.spaces else len(seat.cards)
    return Rival(seen, max(0, held - len(seen)), _credit(view, seat))


def _credit(view: View, seat: SeatView) -> float:
    """Each raise says something, and a bet that is large for the pot says more."""
    if not seat.raises:
        return 1
    before = view.pot - sum(each.bet for each in view.seats)
    size = seat.bet / max(1, before + 2 * own_seat(view).bet)
    return min(MOST_CREDIT, 1 + 0.7 * seat.raises + 1.5 * log2(1 + size))
