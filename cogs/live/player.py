"""One player's own messages at one table: the DM, My cards, and the nudge."""

from collections.abc import Callable
from contextlib import suppress

from bot.engine.cards import Card, Cards
from bot.engine.decisions import Pick
from bot.engine.view import View
from bot.table.table import Snapshot
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.live.budget import Urgency
from cogs.live.crew import Crew
from cogs.live.posts import Posts
from cogs.live.routes import DM, Channel, Token
from cogs.live.slot import Slot
from cogs.screens.hand import dm_screen, nudge_screen, strip_screen, void_screen

RECENT_SECONDS = 10 * 60
"""After a restart, a DM older than this is left alone unless it is that player's turn."""

DMS_CLOSED = "The bot can't DM you, so your cards are here instead. **My cards** brings them back."


def deal_of(snapshot: Snapshot) -> str:
    """Names the deal on show; empty when there is none."""
    deal = snapshot.deal
    return f"{deal.id}-{deal.public.deal}" if deal else ""


class PlayerPosts:
    def __init__(
        self, crew: Crew, posts: Posts, snapshot: Snapshot, user: int, redraw: Callable[[], None]
    ) -> None:
        self._crew, self._posts, self._user, self._redraw = crew, posts, user, redraw
        self._snapshot = snapshot
        self.dm: Slot | None = None
        self._dm_deal = ""
        self.strip: Slot | None = None
        self._strip_under: int | None = None
        self.uses_strip = False
        """They last moved from My cards and not from the table message, or have just opened it."""
        self._token: Token | None = None
        self._nudge: Slot | None = None
        self._nudged = ""
        self._picks: tuple[object, Cards] = (None, ())
        if found := posts.find(f"nudge {user}"):
            self._nudged = found[1]
            self._nudge = self._new_nudge(found[1], found[0])

    def show(self, snapshot: Snapshot, table_message: int | None) -> None:
        self._snapshot = snapshot
        view = snapshot.deal.view(self._user) if snapshot.deal else None
        if snapshot.phase != "running out":
            self._show_dm(snapshot, view)
            self._show_strip(snapshot, view, table_message)
        self._show_nudge(snapshot)

    def dismiss(self) -> None:
        self._posts.note(f"dm {self._user}", "", None)
        self._dm_deal = ""
        self._drop_strip()

    @property
    def turn_slots(self) -> list[Slot]:
        """The messages that must have arrived before this player can fairly run out of time."""
        return [slot for slot in (self.dm, self._nudge) if slot] if self._waited_for else []

    # What the player does

    def keep_token(self, reply: Reply) -> None:
        """An answered click in the channel lets My cards follow the table unasked for a while."""
        if not reply.in_dm:
            self._token = Token(reply.interaction, self._crew.clock.now())

    async def open_strip(self, reply: Reply, table_message: int | None) -> None:
        self._drop_strip()
        slot = self.strip = self._new_strip(reply, None)
        self._strip_under, self.uses_strip = table_message, True
        self._redraw()
        await slot.answer(reply)
        slot.route = Token(reply.interaction, self._crew.clock.now(), slot.message)

    def take_strip(self, reply: Reply, table_message: int | None) -> Slot:
        """The strip that was clicked, however old, becomes the current one, with a new token."""
        assert reply.interaction.message is not None
        message = reply.interaction.message.id
        if self.strip is None or self.strip.message != message:
            self._drop_strip()
            self.strip, self._strip_under = self._new_strip(reply, message), table_message
        else:
            self.strip.route = Token(reply.interaction, self._crew.clock.now(), message)
        self.uses_strip = True
        return self.strip

    def toggle(self, card: Card | None) -> None:
        """Pick a card or put it back; None puts them all back."""
        picked = self._picked
        if card is None or card in picked:
            picked = tuple(other for other in picked if card and other != card)
        else:
            picked = (*picked, card)
        self._picks = self._turn, picked

    # The DM

    def _show_dm(self, snapshot: Snapshot, view: View | None) -> None:
        user, habits = self._user, self._crew.habits
        if not habits.gets_dms(user):
            self.dm, self._dm_deal = None, ""
            return
        if view is None:
            if self.dm and snapshot.deal is None:
                self.dm.retire(void_screen(snapshot, user))
            self.dm = None
            return
        here, picked = habits.place(user) == "dm", self._picked
        player = snapshot.state.find(user)
        key: tuple[object, ...] = (here, player and (player.sitting_out, player.leaving))
        if here:
            idle = snapshot.phase != "playing" and (
                snapshot.phase,
                snapshot.due,
                player and player.stack,
            )
            key += (_cards(view), self._turn and (self._turn, snapshot.due), picked, idle)
        else:
            watching = self.strip is not None
            key += ({face.card for face in view.hand if face.hole}, view.over and not watching)
        if self.dm is None or self._dm_deal != deal_of(snapshot):
            if self.dm:
                self.dm.retire()
            self.dm = self._new_dm(deal_of(snapshot))
            if self.dm.message and self.dm.age > RECENT_SECONDS and not (here and self._turn):
                self.dm.presume(key)
        urgent = self.dm.message is None or (here and not view.over)
        self.dm.want(
            key,
            lambda: dm_screen(snapshot, user, picked, playing_here=here),
            Urgency.CARDS if urgent else Urgency.TABLE if here else Urgency.COSMETIC,
        )

    def _new_dm(self, deal: str) -> Slot:
        self._dm_deal, entry = deal, f"dm {self._user}"

        def moved() -> None:
            if self._dm_deal == deal:
                self._posts.note(entry, deal, slot.message)

        route = DM(self._crew.client, self._crew.habits, self._user)
        message = self._posts.message(entry, deal)
        slot = Slot(
            self._crew, route, f"{deal} {entry}", message, moved=moved, lost=self._dms_closed
        )
        return slot

    def _dms_closed(self, code: int) -> None:
        """Remembered, since Discord bans an address that keeps asking."""
        if self._crew.habits.gets_dms(self._user):
            self._crew.habits.change(self._user, dms_closed=True)
            self._crew.spawn(self._explain_closed_dms())

    async def _explain_closed_dms(self) -> None:
        if token := self._live_token:
            with suppress(*UNDELIVERED):
                await token.send({"content": DMS_CLOSED}, "")
        self._redraw()

    # My cards

    def _show_strip(self, snapshot: Snapshot, view: View | None, table_message: int | None) -> None:
        route = self.strip.route if self.strip else None
        expired = isinstance(route, Token) and route.expires < self._crew.clock.now()
        in_channel = self._crew.habits.place(self._user) == "channel"
        if view is None or expired or self._strip_under != table_message:
            self._drop_strip()
        if view is None or table_message is None:
            return
        if self.strip is None and in_channel and not view.over and (token := self._live_token):
            self.strip = Slot(self._crew, token, "")
            self._strip_under = table_message
        if self.strip:
            # The table message has the public buttons; repeating them costs two edits a turn.
            wanted = view.decision is not None and (self.uses_strip or view.decision.private)
            controls, picked = wanted and self._turn is not None, self._picked
            self.strip.want(
                (_cards(view), controls and (self._turn, snapshot.due, picked)),
                lambda: strip_screen(snapshot, self._user, picked, with_controls=controls),
                Urgency.CARDS,
            )

    def _new_strip(self, reply: Reply, message: int | None) -> Slot:
        token = Token(reply.interaction, self._crew.clock.now(), message)
        return Slot(self._crew, token, "", message)

    def _drop_strip(self) -> None:
        route = self.strip.route if self.strip else None
        if self.strip and isinstance(route, Token) and route.expires > self._crew.clock.now():
            self.strip.remove()
        self.strip = None

    @property
    def _live_token(self) -> Token | None:
        token = self._token
        return token if token and token.expires > self._crew.clock.now() else None

    # The nudge

    def _show_nudge(self, snapshot: Snapshot) -> None:
        place = self._crew.habits.place(self._user)
        turn = f"{snapshot.state.games}-{snapshot.deal.turn if self._turn and snapshot.deal else 0}"
        purpose = f"{place} {turn}" if self._waited_for else ""
        if self._nudge and purpose != self._nudged:
            self._nudge.remove()
            self._nudge = None
        if purpose and snapshot.overdue and self._nudge is None:
            self._nudge, self._nudged = self._new_nudge(purpose, None), purpose
            screen = nudge_screen(snapshot, self._user, in_dm=place == "dm")
            self._nudge.want(purpose, lambda: screen, Urgency.TABLE)

    def _new_nudge(self, purpose: str, message: int | None) -> Slot:
        crew, entry, state = self._crew, f"nudge {self._user}", self._snapshot.state

        def moved() -> None:
            if purpose == self._nudged:
                self._posts.note(entry, purpose, slot.message)

        name = f"{state.id} {entry} {purpose} {self._snapshot.due}"
        if purpose.startswith("dm"):
            route = DM(crew.client, crew.habits, self._user)
            slot = Slot(crew, route, name, message, moved=moved, lost=self._dms_closed)
        else:
            slot = Slot(crew, Channel(crew.client, state.channel), name, message, moved=moved)
        return slot

    # The player's turn

    @property
    def _turn(self) -> tuple[str, int] | None:
        """The decision that is theirs to make now."""
        deal = self._snapshot.deal
        if self._snapshot.phase == "playing" and deal and self._user in deal.acting:
            return deal.id, deal.turn
        return None

    @property
    def _waited_for(self) -> bool:
        state = self._snapshot.state
        player = state.find(self._user)
        choosing = self._snapshot.phase == "choosing" and state.next_dealer is player
        return player is not None and not player.away and (choosing or self._turn is not None)

    @property
    def _picked(self) -> Cards:
        deal = self._snapshot.deal
        view = deal.view(self._user) if deal and self._turn else None
        if view is None or not isinstance(view.decision, Pick):
            return ()
        return self._picks[1] if self._picks[0] == self._turn else view.decision.suggested


def _cards(view: View) -> object:
    """Changes when the player gets or loses a card that they can use."""
    assert view.viewer is not None
    playing = view.contest is not None and view.seats[view.viewer].status in ("in", "all in")
    common = view.board[: view.contest.board_size] if view.contest and playing else ()
    return frozenset((face.card, face.wild) for face in (*view.hand, *common))
