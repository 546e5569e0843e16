"""One table: its lock, its commits and its timer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from bot.engine.deal import Shuffle
from bot.engine.errors import Refusal
from bot.engine.runner import FAIR
from bot.store import DiskError, Store, tables
from bot.table import alarms, dealing
from bot.table.alarms import Alarm, Phase, Wait
from bot.table.clock import Clock
from bot.table.faults import log_bug
from bot.table.housekeeping import wrap_up
from bot.table.play import Play, Showing
from bot.table.state import State
from bot.table.step import News, Step

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

CLOSED = "That table has closed. Open a new one with `/play`."
RETRY_SECONDS = 5
FAIR_NOTICE = 60
"""A turn is lost only if the player could be reached for this long before, or for all of it."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The table as last committed. Messages are a function of this."""

    state: State
    phase: Phase
    deal: Showing | None
    """The game in progress, or the result of the last."""
    in_game: bool
    news: tuple[News, ...]
    due: float | None
    """When the turn ends, or the next deal comes."""
    overdue: bool
    """Whoever is being waited for should have a nudge."""


class Audience(Protocol):
    """Whatever shows tables to people."""

    def changed(self, table: "Table") -> None:
        """There is a new snapshot. This must not wait."""

    def reachable_since(self, table: "Table") -> float | None:
        """Since when players have been able to see the table and act; None if they can't now."""


@dataclass(frozen=True, slots=True)
class Luck:
    """The operating system's randomness, unless a test stacks the deck."""

    shuffle: Shuffle = FAIR
    random: Random = field(default_factory=SystemRandom)


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What all tables share."""

    store: Store
    clock: Clock
    audience: Audience
    luck: Luck


class Table:
    snapshot: Snapshot

    def __init__(
        self,
        around: Surroundings,
        state: State,
        play: Play | None = None,
        finished: Showing | None = None,
    ) -> None:
        self.id = state.id
        self._around, self._clock = around, around.clock
        self._state, self._play, self._finished = state, play, finished
        self._news: list[News] = []
        self._lock = asyncio.Lock()
        self._wait = Wait(None, 0)
        self._timer: asyncio.Task[None] | None = None
        self._stopped = False
        self._lost: str | None = None
        """A stored game that can't be played on, until a commit has voided it."""

    async def do(
        self, action: Callable[Concatenate[Step, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Take one step, commit it, and only then tell anyone. Otherwise raise `Refusal`."""
        async with self._lock:
            return await self._guarded(lambda step: action(step, *args, **kwargs))

    def wake(self) -> None:
        """Show the table and start its clock afresh."""
        self._wait = Wait(None, 0)
        self._publish()

    async def abandon(self, game: str) -> None:
        """Void a stored game. If the disk refuses, the table opens and its next step does it."""
        self._lost = game
        try:
            await self.do(lambda step: None)
        except DiskError:
            self.wake()

    async def stop(self) -> None:
        """Let the step in hand finish, and take no more. The table resumes at the next start."""
        self._stopped = True
        async with self._lock:
            self._set_timer(None)

    async def _guarded(self, action: Callable[[Step], T]) -> T:
        """A bug voids the game that it happened in, and goes no further."""
        try:
            return await self._take(action)
        except Refusal:
            raise
        except Exception as bug:
            log_bug(log, f"playing at table {self.id}", bug)
        try:
            await self._take(_recover)
        except Refusal:
            raise
        except Exception as bug:
            log_bug(log, f"voiding the game at table {self.id}", bug)
            raise Refusal("Something went wrong in the bot. No chip is lost.") from None
        raise Refusal("Something went wrong in the bot, so the game is void. No chip is lost.")

    async def _take(self, action: Callable[[Step], T]) -> T:
        if self._state.closed:
            raise Refusal(CLOSED)
        if self._stopped:
            raise Refusal("The bot is restarting, so nothing changed. Try again in a moment.")
        luck, now = self._around.luck, self._clock.now()
        draft = self._state.copy(), self._play, self._finished, self._news
        step = Step(*draft, now, luck.shuffle, luck.random)
        try:
            if self._lost:
                dealing.void(step, self._lost, "the bot was updated and can't resume it")
            result = action(step)
            wrap_up(step)
            if not await self._commit(step):
                return result
        except Refusal as refusal:
            if self._play and len(self._play.runner.inputs) > self._play.saved:
                self._play.rewind(luck.shuffle)
            if isinstance(refusal, DiskError) and self._wait.key is not None:
                self.wake()  # nobody can move, so nobody's time runs
            raise
        self._log(step)
        self._state, self._play, self._lost = step.state, step.play, None
        self._finished, self._news = step.finished, step.news
        if step.play:
            step.play.saved = len(step.play.runner.inputs)
        self._publish()
        return result

    async def _commit(self, step: Step) -> bool:
        if step.state.closed:
            step.write(tables.close, self.id)
        elif step.state != self._state:
            step.write(tables.save, self.id, step.state.dump())
        if not step.writes:
            return False
        async with self._around.store.transaction() as tx:
            for write in step.writes:
                await write(tx)
        return True

    def _log(self, step: Step) -> None:
        """No names, which a member may ask to have forgotten."""
        state, was = step.state, self._state
        if state.settled > was.settled:
            log.info("Table %s settled game %d: %s", self.id, state.games, state.last_kind)
        elif self._lost or (self._play and not step.play):
            log.info("Table %s voided game %d", self.id, was.games)
        if state.closed:
            log.info("Table %s closed: %s", self.id, state.closing)

    def _publish(self) -> None:
        state, play = self._state, self._play
        key = alarms.wait_key(state, play)
        if key != self._wait.key:
            self._wait = Wait(key, self._clock.now())
        wait, phase = self._wait, alarms.phase(state, play)
        alarm = alarms.next_alarm(state, play, self._clock.pace)
        timed = phase in ("playing", "choosing")
        due = wait.since + state.turn_seconds if timed else None
        if alarm and phase == "between":
            due = wait.since + alarm.after
        self.snapshot = Snapshot(
            state=state,
            phase=phase,
            deal=play.show(state) if play else self._finished,
            in_game=play is not None,
            news=tuple(self._news),
            due=due,
            overdue=timed and (wait.nudged or not alarms.nudge_after(state)),
        )
        self._set_timer(alarm)
        self._around.audience.changed(self)

    def _set_timer(self, alarm: Alarm | None) -> None:
        """Called under the lock, so a timer is never cancelled in the middle of its step."""
        if self._timer and self._timer is not asyncio.current_task():
            self._timer.cancel()
        self._timer = None
        if alarm and not self._stopped:
            self._timer = asyncio.create_task(self._ring(alarm, self._wait))

    async def _ring(self, alarm: Alarm, wait: Wait) -> None:
        if alarm.costs_a_turn and not self.snapshot.overdue:
            await self._sleep_until(wait.since + alarms.nudge_after(self._state))
            async with self._lock:
                self._wait = replace(wait, nudged=True)
                self._publish()
            return
        await self._sleep_until(wait.since + alarm.after)
        while alarm.costs_a_turn and self._around.audience.reachable_since(self) is None:
            await self._clock.sleep(RETRY_SECONDS)
        async with self._lock:
            if alarm.costs_a_turn and self._was_cut_off(wait):
                self.wake()
                return
            with suppress(Refusal):
                await self._guarded(lambda step: _unrefusable(alarm.action, step))
                if self._timer is not asyncio.current_task():
                    return
            # The disk refused, most likely. Try again, but not in a tight loop.
            again = alarms.next_alarm(self._state, self._play, self._clock.pace)
            self._wait = replace(self._wait, since=self._clock.now())
            self._set_timer(again and again._replace(after=max(again.after, RETRY_SECONDS)))

    def _was_cut_off(self, wait: Wait) -> bool:
        since = self._around.audience.reachable_since(self)
        fair = max(wait.since + RETRY_SECONDS, self._clock.now() - FAIR_NOTICE)
        return since is None or since > fair

    async def _sleep_until(self, moment: float) -> None:
        await self._clock.sleep(max(0, moment - self._clock.now()))


def _unrefusable(action: Callable[[Step], None], step: Step) -> None:
    try:
        action(step)
    except Refusal as refusal:
        raise RuntimeError("the table refused its own move") from refusal


def _recover(step: Step) -> None:
    """Back to the lobby, so that a game that can't be dealt isn't dealt over and over."""
    step.state.started = False
    if step.play:
        dealing.void(step, step.play.id, "something went wrong in the bot")
    else:
        step.tell(None, "Something went wrong in the bot. No chip is lost.")
