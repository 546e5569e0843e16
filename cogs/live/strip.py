"""My cards: a player's hand and controls in the channel, which they alone can see."""

from cogs.kit.reply import Reply
from cogs.live.budget import Urgency
from cogs.live.crew import Crew
from cogs.live.moment import Moment
from cogs.live.routes import OwnToken, Token
from cogs.live.slot import Slot
from cogs.screens.hand import strip_screen


class Strip:
    def __init__(self, crew: Crew) -> None:
        self._crew = crew
        self.slot: Slot | None = None
        self.in_use = False
        """They last moved from here and not from the table message, or have just opened it."""
        self._under: int | None = None
        """The table message that it was posted beneath."""
        self._expires = 0.0
        self._spare: Token | None = None

    @property
    def token(self) -> Token | None:
        """From their latest click in the channel: it lets a strip be posted unasked."""
        spare = self._spare
        return spare if spare and spare.expires > self._crew.clock.now() else None

    def keep_token(self, reply: Reply) -> None:
        if reply.has_token:
            self._spare = Token(reply, self._crew.clock.now())

    def show(self, moment: Moment, table_message: int | None) -> None:
        view = moment.view
        if view is None or self._under != table_message or self._expired:
            self.drop()
        if view is None:
            return
        plays_here = table_message and moment.place == "channel"
        if self.slot is None and plays_here and not view.over and (token := self.token):
            self._begin(token, None, table_message)
        if self.slot:
            # The table message has the public buttons; repeating them costs two edits a turn.
            mine = view.decision is not None and (self.in_use or view.decision.private)
            controls = mine and moment.turn is not None
            self.slot.want(
                (moment.cards, controls and moment.controls),
                lambda: strip_screen(
                    moment.snapshot, moment.user, moment.picked, with_controls=controls
                ),
                Urgency.CARDS,
            )

    async def open(self, reply: Reply, moment: Moment, table_message: int | None) -> None:
        """Answer with a new strip, in place of the old."""
        self.drop()
        slot = self._begin(OwnToken(reply, self._crew.clock.now()), None, table_message)
        self.in_use = True
        self.show(moment, table_message)
        await slot.answer(reply)

    def adopt(self, reply: Reply, table_message: int | None) -> Slot:
        """The strip that was clicked, however old, becomes the current one, with a new token."""
        assert reply.interaction.message is not None
        message = reply.interaction.message.id
        reply.stay_on_message()
        token = OwnToken(reply, self._crew.clock.now())
        self.in_use = True
        if self.slot and self.slot.message == message:
            self.slot.route, self._expires = token, token.expires
            return self.slot
        self.drop()
        return self._begin(token, message, table_message)

    def drop(self) -> None:
        if self.slot and not self._expired:
            self.slot.remove()
        self.slot = None

    def _begin(self, token: Token, message: int | None, table_message: int | None) -> Slot:
        def lost(code: int) -> None:
            """Discord has disowned the token, so the next click starts a new strip."""
            token.expires = 0
            if slot is self.slot:
                self._expires = 0

        self._under, self._expires = table_message, token.expires
        slot = self.slot = Slot(self._crew, token, "", message, lost=lost)
        return slot

    @property
    def _expired(self) -> bool:
        return self._expires <= self._crew.clock.now()
