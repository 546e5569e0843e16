"""All the messages of one table."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.store import DiskError
from bot.table import alarms, hosting
from bot.table.table import RETRY_SECONDS, Snapshot, Table
from cogs.kit.reply import Reply
from cogs.live.budget import Urgency
from cogs.live.crew import Crew
from cogs.live.moment import deal_of
from cogs.live.player import PlayerPosts
from cogs.live.posts import Posts
from cogs.live.routes import Channel
from cogs.live.slot import Slot
from cogs.screens.table import retired_screen, table_screen

log = logging.getLogger(__name__)

BURIED_UNDER = 6
"""Chat messages that push the table off a phone's screen."""

CHANNEL_GONE = "Its channel was deleted."
SHUT_OUT = "The bot may no longer post in its channel."
_UNKNOWN_CHANNEL = 10003


class Stage:
    def __init__(self, crew: Crew, table: Table, saved: Mapping[str, str]) -> None:
        self.table = table
        self._crew = crew
        self._posts = Posts(crew, table.id, saved)
        self._players: dict[int, PlayerPosts] = {}
        self._last = table.snapshot
        self._chat = 0
        self._silent = False
        self.main = self._new_message(self._last)

    def show(self) -> None:
        """Bring every message into line with the table's latest snapshot."""
        snapshot, last = self.table.snapshot, self._last
        if snapshot.phase == "running out" and deal_of(snapshot) != deal_of(last):
            return  # nobody is watching: only the result is worth a message
        if _purpose(snapshot) != _purpose(last):
            ended = snapshot if deal_of(snapshot) == deal_of(last) and snapshot.deal else last
            self.main.retire(retired_screen(ended))
            if snapshot.state.closed and snapshot.deal and ended is last:
                self._new_message(replace(snapshot, phase="playing")).retire(
                    retired_screen(snapshot)
                )
            self.main = self._new_message(snapshot)
        self._last = snapshot
        if snapshot.phase != "running out" and not self._silent:
            screen = table_screen(snapshot)
            self.main.want(
                screen, lambda: screen, self._urgency(snapshot, restarted=snapshot is last)
            )
        for seated in snapshot.state.players:
            if not seated.computer:
                self.player(seated.user)
        for user, player in list(self._players.items()):
            player.show(snapshot, self.main.message)
            if not snapshot.state.find(user):
                player.dismiss()
                del self._players[user]

    def player(self, user: int) -> PlayerPosts:
        if user not in self._players:
            self._players[user] = PlayerPosts(self._crew, self._posts, self._last, user, self.show)
        return self._players[user]

    def clicked(self, reply: Reply) -> Slot | None:
        """The table message or the DM, if the click was on the current one."""
        message, player = reply.interaction.message, self._players.get(reply.user)
        slots = (self.main, player.dm if player else None)
        return next((s for s in slots if s and message and s.message == message.id), None)

    def heard_chat(self) -> None:
        self._chat += 1
        if self._chat >= BURIED_UNDER:
            self.main.buried = True

    @property
    def reachable_since(self) -> float | None:
        slots = [self.main, *(slot for p in self._players.values() for slot in p.turn_slots)]
        times = [slot.reachable_since for slot in slots]
        return None if None in times else max(time or 0 for time in times)

    async def shut(self, why: str) -> None:
        """Close and pay out when the channel is lost. Players hear of it by DM."""
        self._silent = True
        with suppress(Refusal):  # already closed
            while True:
                with suppress(DiskError):
                    await self.table.do(hosting.shut, why)
                    log.info("Table %s closed: %s", self.table.id, why)
                    return
                await self._crew.clock.sleep(RETRY_SECONDS)

    def _new_message(self, snapshot: Snapshot) -> Slot:
        purpose = _purpose(snapshot)

        def moved() -> None:
            if slot is self.main:
                self._chat = 0
                self._posts.note("table", purpose, slot.message)
                self.show()

        def lost(code: int) -> None:
            if slot is self.main:
                self._crew.spawn(self.shut(CHANNEL_GONE if code == _UNKNOWN_CHANNEL else SHUT_OUT))

        slot = Slot(
            self._crew,
            Channel(self._crew.client, snapshot.state.channel),
            f"{self.table.id} {purpose}",
            self._posts.message("table", purpose),
            vital=True,
            moved=moved,
            lost=lost,
        )
        return slot

    def _urgency(self, snapshot: Snapshot, *, restarted: bool) -> Urgency:
        if self.main.message is None:
            return Urgency.CARDS
        slow = snapshot.state.terms.turn_seconds >= alarms.SLOW_TURN
        return Urgency.COSMETIC if restarted and slow else Urgency.TABLE


def _purpose(snapshot: Snapshot) -> str:
    """A new table message is posted whenever this changes."""
    if snapshot.phase == "closed":
        return "recap"
    return deal_of(snapshot) or f"lobby-{snapshot.state.games}"
