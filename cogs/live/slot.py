"""One message with one writer. It is told what to show, and gets there by itself."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress

import discord

from cogs.kit import payload
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.kit.router import trouble
from cogs.kit.screen import Screen
from cogs.live.budget import Urgency
from cogs.live.crew import Crew
from cogs.live.routes import Route

log = logging.getLogger(__name__)

REQUEST_SECONDS = 30
LAG_SECONDS = 5
"""A message this far behind its table is as good as undelivered."""
OLD_SECONDS = 55 * 60
"""Discord rations edits to messages over an hour old."""
TRIES = 6

_MESSAGE_GONE = 10008
_POST_AGAIN = {30046, 50083}  # too old to edit; thread archived, which sending undoes
_NO_WAY_IN = {10003, 10004, 10013, 10015, 50001, 50007, 50027, 50278, 160005}
_FORBIDDEN = 50013
_TOO_FAST = 40003
_UNKNOWN = object()


class Slot:
    """Bursts collapse to the latest screen, and a slow edit is always followed by a newer one."""

    def __init__(
        self,
        crew: Crew,
        route: Route,
        name: str,
        message: int | None = None,
        *,
        vital: bool = False,
        moved: Callable[[], None] = lambda: None,
        lost: Callable[[int], None] = lambda code: None,
    ) -> None:
        """`name` is unique to this message. A `vital` one is retried for as long as it takes.

        `moved` hears of a new or deleted message, and `lost` of a route that has closed for good.
        """
        self.route, self.name, self.message = route, name, message
        self.vital = vital
        self.buried = False
        """Post it afresh at the next change, instead of editing it."""
        self._crew, self._moved, self._lost = crew, moved, lost
        self._build: Callable[[], Screen] | None = None
        self._wanted: object = _UNKNOWN
        self._shown: object = _UNKNOWN
        self._urgency = Urgency.COSMETIC
        self._writer: asyncio.Task[None] | None = None
        self._queued = self._in_flight = self._final = self._dead = False
        self._pictures = True
        self._previous = message
        self._behind_since: float | None = None
        self._caught_up = 0.0

    def want(self, key: object, build: Callable[[], Screen], urgency: Urgency) -> None:
        """Show `build()`, unless what is on show has the same `key`."""
        self._build = build
        if key != self._wanted:
            self._wanted = key
            if urgency < self._urgency and self._queued and self._writer:
                self._writer.cancel()  # to queue again, further forward
                self._writer, self._queued = None, False
            self._urgency = min(self._urgency, urgency)
            self._start()

    def presume(self, key: object) -> None:
        """Take it that a message from before a restart already shows `key`."""
        self._wanted = self._shown = key

    def retire(self, screen: Screen | None = None) -> None:
        """Make a last edit, in place; or none. The message is never posted again."""
        self._final, self.vital = self.message is not None or self._in_flight, False
        if screen:
            self.want(screen, lambda: screen, Urgency.COSMETIC)

    def remove(self) -> None:
        self._build, self._wanted = None, None
        self._start()

    def post_again(self, *, deleted: bool = False) -> None:
        self.buried, self._shown, self._urgency = True, _UNKNOWN, Urgency.TABLE
        if deleted:
            self.message = None
        self._start()

    @property
    def age(self) -> float:
        assert self.message is not None
        return self._crew.clock.now() - discord.utils.snowflake_time(self.message).timestamp()

    @property
    def reachable_since(self) -> float | None:
        behind = self._behind_since
        lagging = behind is not None and self._crew.clock.now() - behind > LAG_SECONDS
        return None if lagging else self._caught_up

    async def answer(self, reply: Reply, *, public: bool = False) -> None:
        """Let the answer to a click be the edit itself, which costs no other request."""
        if self._in_flight or self._build is None or (self.message and self._must_move()):
            await reply.defer()
            return
        key, screen, self._in_flight = self._wanted, self._build(), True
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                if self.message:
                    await reply.update(screen, pictures=self._pictures)
                else:
                    self._posted(await reply.say(screen, public=public))
            self._landed(key)
        except UNDELIVERED as error:
            log.warning("An answer did not reach Discord: %s", trouble(error))
            self._shown = _UNKNOWN
        finally:
            self._in_flight = False
            self._start()

    def _start(self) -> None:
        if self._pending and self._behind_since is None:
            self._behind_since = self._crew.clock.now()
        if self._pending and self._writer is None:
            self._writer = self._crew.spawn(self._write_until_current())

    @property
    def _pending(self) -> bool:
        return not self._dead and not self._in_flight and self._wanted != self._shown

    async def _write_until_current(self) -> None:
        failures = 0
        try:
            while self._pending:
                await self._wait_for_budget()
                if not self._pending:
                    break
                if await self._attempt(unsure=failures > 0):
                    failures = 0
                elif (failures := failures + 1) >= TRIES and not self.vital:
                    self._landed(self._wanted)
                else:
                    await self._crew.clock.sleep(min(2 ** min(failures - 1, 4), 15))
        finally:
            if self._writer is asyncio.current_task():
                self._writer = None

    async def _wait_for_budget(self) -> None:
        if self.route.counts:
            self._queued = True
            await self._crew.budget.take(self._urgency)
            self._queued = False

    async def _attempt(self, *, unsure: bool) -> bool:
        """Returns False if it is worth waiting before the next."""
        key, self._in_flight = self._wanted, True
        screen = self._build() if self._build else None
        try:
            try:
                await self._write(key, screen, pictures=self._pictures, unsure=unsure)
            except UNDELIVERED as error:
                if not (screen and self._pictures and _may_be_the_picture(error, screen)):
                    raise
                log.warning("A picture did not upload (%s), so text is sent", trouble(error))
                if self.route.counts:
                    await self._crew.budget.take(self._urgency)
                await self._write(key, screen, pictures=False, unsure=True)
                self._pictures = _code(error) != _FORBIDDEN
        except UNDELIVERED as error:
            return self._mend(error, key)
        finally:
            self._in_flight = False
        return True

    async def _write(
        self, key: object, screen: Screen | None, *, pictures: bool, unsure: bool
    ) -> None:
        old = self.message
        async with asyncio.timeout(REQUEST_SECONDS):
            if screen is None:
                if old:
                    await self.route.delete(old)
                    self._posted(None)
            elif old and not self._must_move():
                await self.route.edit(old, payload.to_edit(screen, pictures=pictures))
            else:
                # The same nonce until one is known to have landed, so a retry posts no twin.
                nonce = hashlib.blake2s(f"{self.name} {self._previous}".encode(), digest_size=12)
                arguments = payload.to_send(screen, pictures=pictures)
                self._posted(await self.route.send(arguments, nonce.hexdigest()))
                if old:
                    self._crew.spawn(self._delete(old))
                if unsure or self.age > LAG_SECONDS:
                    self._shown = _UNKNOWN  # the nonce may have matched an older post
                    return
        self._landed(key)

    def _mend(self, error: BaseException, key: object) -> bool:
        code = _code(error)
        if code == _MESSAGE_GONE or code in _POST_AGAIN:
            if self._final or self._build is None or not self.route.counts:
                self._landed(key)
            elif self.message and not self.buried:
                self.buried = True
                self.message = None if code == _MESSAGE_GONE else self.message
            else:
                self._give_up(code)
        elif code in _NO_WAY_IN or code == _FORBIDDEN:
            self._give_up(code)
        elif _is_passing(error):
            log.warning("Discord did not take a message (%s); trying again", trouble(error))
            return False
        else:
            log.error("Discord rejected a message: %s", trouble(error))
            self._landed(key)
        return True

    def _must_move(self) -> bool:
        return not self._final and self.route.counts and (self.buried or self.age > OLD_SECONDS)

    def _posted(self, message: int | None) -> None:
        self.message, self.buried = message, False
        self._previous = message or self._previous
        self._moved()

    def _landed(self, key: object) -> None:
        now, behind = self._crew.clock.now(), self._behind_since
        if behind is not None and now - behind > LAG_SECONDS:
            self._caught_up = now
        self._shown = key
        self._behind_since = None if key == self._wanted else now
        if key == self._wanted:
            self._urgency = Urgency.COSMETIC

    def _give_up(self, code: int) -> None:
        self._dead, self._behind_since = True, None
        self._lost(code)

    async def _delete(self, message: int) -> None:
        await self._crew.budget.take(Urgency.COSMETIC)
        with suppress(*UNDELIVERED):
            await self.route.delete(message)


def _code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def _is_passing(error: BaseException) -> bool:
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code == _TOO_FAST


def _may_be_the_picture(error: BaseException, screen: Screen) -> bool:
    other_causes = {_MESSAGE_GONE, _TOO_FAST, *_POST_AGAIN, *_NO_WAY_IN}
    return payload.has_picture(screen) and _code(error) not in other_causes
