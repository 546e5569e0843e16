"""All the messages of one table."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.store import DiskError
from bot.table import alarms, hosting
from bot.table.step import Step
from bot.table.table import RETRY_SECONDS, Snapshot, Table
from cogs.kit.reply import Reply
from cogs.kit.setbacks import UNKNOWN_CHANNEL
from cogs.live.budget import Urgency
from cogs.live.crew import Crew
from cogs.live.moment import deal_of
from cogs.live.player import PlayerPosts
from cogs.live.posts import Posts
from cogs.live.routes import Channel
from cogs.live.slot import Slot
from cogs.screens.table import retired_screen, table_screen

BURIED_UNDER = 6
"""Chat messages that push the table off a phone's screen."""
MOST_DELETIONS = 5
"""Of the table message in a minute. Any more is a moderation bot, which would never tire."""
FRESH_CLOCKS = 2
"""How often late messages restart one turn. After that it takes a real outage."""
OUTAGE_SECONDS = 30

CHANNEL_GONE = "Its channel was deleted."
SHUT_OUT = "The bot may no longer post in its channel."
NOT_TAKEN = "Discord has stopped taking its messages."
DELETED = "Its message kept being deleted."


class Stage:
    def __init__(self, crew: Crew, table: Table, saved: Mapping[str, str]) -> None:
        self.table = table
        self._crew = crew
        self._posts = Posts(crew, table.id, saved)
        self._players: dict[int, PlayerPosts] = {}
        self._last = table.snapshot
        self._chat = self._fresh_clocks = 0
        self._deletions: list[float] = []
        self.main = self._new_message(self._last)

    def show(self) -> None:
        """Bring every message into line with the table's latest snapshot."""
        snapshot, last = self.table.snapshot, self._last
        if snapshot.phase == "running out" and deal_of(snapshot) != deal_of(last):
            return  # nobody is watching: only the result is worth a message
        self._last = snapshot
        same_turn = _turn(snapshot) == _turn(last)
        self._fresh_clocks = self._fresh_clocks + (snapshot.due != last.due) if same_turn else 0
        if _purpose(snapshot) != _purpose(last):
            self._move_on(last, snapshot)
        if snapshot.phase != "running out":
            screen = table_screen(snapshot)
            self.main.want(screen, lambda: screen, self._urgency(snapshot))
        self._show_players(snapshot)

    def _move_on(self, last: Snapshot, snapshot: Snapshot) -> None:
        """Leave the result behind, without its buttons, and start a new table message."""
        same_deal = snapshot.deal is not None and deal_of(snapshot) == deal_of(last)
        self.main.retire(retired_screen(snapshot if same_deal else last))
        if snapshot.state.closed and snapshot.deal and not same_deal:  # it was run out unseen
            self._new_message(replace(snapshot, phase="playing")).retire(retired_screen(snapshot))
        self.main = self._new_message(snapshot)

    def _show_players(self, snapshot: Snapshot) -> None:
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
            self.main.bury()

    def heard_deletion(self, messages: set[int]) -> None:
        if self.main.message not in messages:
            return
        now = self._crew.clock.now()
        self._deletions = [*(then for then in self._deletions if now - then < 60), now]
        if len(self._deletions) > MOST_DELETIONS:
            # Not voided, or whoever may delete messages could take back a lost bet.
            self._crew.spawn(self.shut(DELETED, hosting.wind_up))
        else:
            self.main.post_again(deleted=True)

    @property
    def reachable_since(self) -> float | None:
        """Only the gateway and the table message can stop the clock.

        Any other doubt restarts it, and the new countdown on the table message settles the matter.
        """
        crew, snapshot = self._crew, self._last
        online, shown = crew.online_since, self.main.lag.on_time_since
        if online is None or shown is None:
            return None
        since = max(online, shown)
        if self._fresh_clocks >= FRESH_CLOCKS:
            return since if since > (snapshot.due or 0) + OUTAGE_SECONDS else 0
        guild = crew.client.get_guild(snapshot.state.server)
        own = [slot.lag.on_time_since for p in self._players.values() for slot in p.turn_slots]
        if None in own or (guild and guild.unavailable):
            return crew.clock.now()
        return max([since, *filter(None, own)])

    async def shut(self, why: str, how: Callable[[Step, str], None] = hosting.shut) -> None:
        """Close and pay out when the channel is lost. Players hear of it by DM."""
        with suppress(Refusal):  # already closed
            while True:
                with suppress(DiskError):
                    return await self.table.do(how, why)
                await self._crew.clock.sleep(RETRY_SECONDS)

    def _new_message(self, snapshot: Snapshot) -> Slot:
        purpose = _purpose(snapshot)

        def moved() -> None:
            if slot is self.main:
                self._chat = 0
                self._posts.note("table", purpose, slot.message)
                self.show()

        def shut(why: str) -> None:
            if slot is self.main:
                self._crew.spawn(self.shut(why))

        slot = Slot(
            self._crew,
            Channel(self._crew.client, snapshot.state.channel),
            f"{self.table.id} {purpose}",
            self._posts.message("table", purpose),
            patience=snapshot.state.patience(alarms.ABANDONED),
            moved=moved,
            lost=lambda code: shut(CHANNEL_GONE if code == UNKNOWN_CHANNEL else SHUT_OUT),
            gave_up=lambda: shut(NOT_TAKEN),
        )
        return slot

    def _urgency(self, snapshot: Snapshot) -> Urgency:
        if self.main.message is None:
            return Urgency.CARDS
        slow = snapshot.state.turn_seconds >= alarms.SLOW_TURN
        return Urgency.COSMETIC if self._crew.resuming and slow else Urgency.TABLE


def _turn(snapshot: Snapshot) -> object:
    return snapshot.phase, snapshot.state.games, snapshot.deal and snapshot.deal.turn


def _purpose(snapshot: Snapshot) -> str:
    """A new table message is posted whenever this changes."""
    if snapshot.phase == "closed":
        return "recap"
    return deal_of(snapshot) or f"lobby-{snapshot.state.games}"
