"""One player's own messages at one table: the DM, My cards, and the nudge."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.engine.cards import Card
from bot.engine.decisions import Pick
from bot.store.preferences import Place
from bot.table.table import Snapshot
from cogs.kit.reply import UNDELIVERED
from cogs.live.crew import Crew
from cogs.live.dm import HandByDM
from cogs.live.moment import Moment
from cogs.live.nudge import Nudge
from cogs.live.posts import Posts
from cogs.live.slot import Slot
from cogs.live.strip import Strip

DMS_CLOSED = "The bot can't DM you, so your cards are here instead. **My cards** brings them back."


class PlayerPosts:
    def __init__(
        self, crew: Crew, posts: Posts, snapshot: Snapshot, user: int, redraw: Callable[[], None]
    ) -> None:
        self._crew, self._user, self._redraw = crew, user, redraw
        self._last_moved = crew.habits.of(user).last_moved
        self.moment = _with_suggestion(Moment(snapshot, user, self._last_moved))
        self.strip = Strip(crew)
        self._dm = HandByDM(crew, posts, user, self._dms_closed)
        self._nudge = Nudge(crew, posts, user, self._dms_closed)

    def show(self, snapshot: Snapshot, table_message: int | None) -> None:
        place = self._last_moved if self._crew.habits.gets_dms(self._user) else "channel"
        before, moment = self.moment, replace(self.moment, snapshot=snapshot, place=place)
        self.moment = moment if moment.turn == before.turn else _with_suggestion(moment)
        if snapshot.phase != "running out":
            self.strip.show(self.moment, table_message)
            self._dm.show(self.moment, has_strip=self.strip.token is not None)
        self._nudge.show(self.moment)

    def moved_in(self, place: Place) -> None:
        """Their other tables stay as they are, but the next one starts from here."""
        self._last_moved = place
        self._crew.habits.change(self._user, last_moved=place)

    def dismiss(self) -> None:
        self._dm.dismiss()
        self.strip.drop()

    @property
    def dm(self) -> Slot | None:
        return self._dm.slot

    @property
    def turn_slots(self) -> list[Slot]:
        """The messages that must have arrived before this player can fairly run out of time."""
        slots = (self._dm.slot, self._nudge.slot) if self.moment.waited_for else ()
        return [slot for slot in slots if slot]

    def toggle(self, card: Card | None) -> None:
        """Pick a card or put it back; None puts them all back."""
        picked = self.moment.picked
        if card and card not in picked:
            picked = (*picked, card)
        else:
            picked = tuple(other for other in picked if card and other != card)
        self.moment = replace(self.moment, picked=picked)

    def _dms_closed(self, code: int) -> None:
        """Remembered, since Discord bans an address that keeps asking."""
        if self._crew.habits.gets_dms(self._user):
            self._crew.habits.change(self._user, dms_closed=True)
            self._crew.spawn(self._explain_closed_dms())

    async def _explain_closed_dms(self) -> None:
        if token := self.strip.token:
            with suppress(*UNDELIVERED):
                await token.send({"content": DMS_CLOSED}, "")
        self._redraw()


def _with_suggestion(moment: Moment) -> Moment:
    decision = moment.view.decision if moment.view else None
    return replace(moment, picked=decision.suggested if isinstance(decision, Pick) else ())
