"""What every table's messages share: the client, the clock, the budget and background tasks."""

import asyncio
import logging
from collections.abc import Coroutine

import discord

from bot.store import Store
from bot.table.clock import Clock
from bot.table.faults import log_bug
from cogs.live.budget import Budget
from cogs.live.habits import Habits

log = logging.getLogger(__name__)


class Crew:
    def __init__(self, client: discord.Client, store: Store, clock: Clock, budget: Budget) -> None:
        self.client, self.store, self.clock, self.budget = client, store, clock, budget
        self.habits = Habits(client, store, budget, self.spawn)
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self, grace: float) -> None:
        """Give messages on their way a moment to land. The next start redraws the rest."""
        if self._tasks and grace:
            await asyncio.wait(self._tasks, timeout=grace)
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (bug := task.exception()):
            log_bug(log, "updating a message", bug)
