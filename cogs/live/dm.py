"""A player's DM: one message a deal, edited only for new cards, their turn and the result."""

from collections.abc import Callable

from bot.engine.view import View
from bot.table.alarms import SLOW_TURN
from bot.table.hosting import BY_HOST, DESERTED
from bot.table.state import State
from cogs.live.budget import Urgency
from cogs.live.crew import Crew
from cogs.live.moment import Moment, deal_of
from cogs.live.posts import Posts
from cogs.live.routes import DM
from cogs.live.slot import Slot
from cogs.screens.hand import closed_screen, dm_screen, void_screen

RECENT_SECONDS = 10 * 60
"""After a restart, a DM older than this is left alone unless it is that player's turn."""


class HandByDM:
    def __init__(self, crew: Crew, posts: Posts, user: int, closed: Callable[[int], None]) -> None:
        self._crew, self._posts, self._user, self._closed = crew, posts, user, closed
        self._entry = f"dm {user}"
        self._deal = ""
        self.slot: Slot | None = None

    def show(self, moment: Moment, *, has_strip: bool) -> None:
        snapshot, view, habits = moment.snapshot, moment.view, self._crew.habits
        if view is None or not habits.gets_dms(self._user):
            if self.slot and snapshot.deal is None:
                self.slot.retire(void_screen(snapshot, self._user))
            elif habits.gets_dms(self._user) and _closed_unseen(snapshot.state):
                self._new_slot("closed").retire(closed_screen(snapshot.state, self._user))
            self.slot = None
            return
        here = moment.place == "dm"
        key = _key(moment, view, here=here, has_strip=has_strip)
        if self.slot is None or self._deal != deal_of(snapshot):
            if self.slot:
                self.slot.retire()
            self.slot = self._new_slot(deal_of(snapshot))
            old = self.slot.message and self.slot.age > RECENT_SECONDS
            if old and not (here and moment.waited_for):
                self.slot.presume(key)
        urgency = Urgency.TABLE if here else Urgency.COSMETIC
        if self.slot.message is None or (here and not view.over):
            urgency = Urgency.CARDS
        slow = snapshot.state.turn_seconds >= SLOW_TURN
        if self.slot.message and self._crew.resuming and (slow or not moment.waited_for):
            urgency = Urgency.COSMETIC
        self.slot.want(
            key, lambda: dm_screen(snapshot, self._user, moment.picked, playing_here=here), urgency
        )

    def dismiss(self) -> None:
        """The last edit still lands, but nothing stored may name a player who has gone."""
        self._deal = ""
        self._posts.note(self._entry, "", None)

    def _new_slot(self, deal: str) -> Slot:
        self._deal = deal

        def moved() -> None:
            if self._deal == deal:
                self._posts.note(self._entry, deal, slot.message)

        slot = Slot(
            self._crew,
            DM(self._crew.client, self._crew.habits, self._user),
            f"{self._posts.table} {deal} {self._entry}",
            self._posts.message(self._entry, deal),
            moved=moved,
            lost=self._closed,
        )
        return slot


def _closed_unseen(state: State) -> bool:
    """Worth a DM to someone who has no hand on show; a lobby that just broke up is not."""
    return state.closed and bool(state.games or state.closing not in (BY_HOST, DESERTED))


def _key(moment: Moment, view: View, *, here: bool, has_strip: bool) -> object:
    """What is worth an edit."""
    player, phase = moment.player, moment.snapshot.phase
    seat = player and (player.sitting_out, player.leaving)
    if here:
        state = moment.snapshot.state
        between = phase != "playing" and (phase, player and player.stack, state.host)
        return seat, moment.cards, moment.controls, between, state.wants_void
    if has_strip:  # they are watching the channel, and My cards there is kept fresh instead
        return seat, "elsewhere"
    return seat, frozenset(face.card for face in view.hand if face.hole), view.over
