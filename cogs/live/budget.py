"""Keeping under Discord's global limit, which discord.py only reacts to after a 429."""

import asyncio
import heapq
import itertools
import time
from collections import deque
from enum import IntEnum


class Urgency(IntEnum):
    CARDS = 0
    """New cards, or someone's turn."""
    TABLE = 1
    COSMETIC = 2


class Budget:
    """Lets at most `rate` requests go in any second, the most urgent first."""

    def __init__(self, rate: int | None) -> None:
        self._rate = rate
        self._spent: deque[float] = deque()
        self._queue: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._tickets = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    async def take(self, urgency: Urgency) -> None:
        if self._rate is None:
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (urgency, next(self._tickets), turn))
        self._release()
        await turn

    def _release(self) -> None:
        assert self._rate is not None
        if self._timer:
            self._timer.cancel()
        now = time.monotonic()
        while self._spent and self._spent[0] <= now - 1:
            self._spent.popleft()
        while self._queue:
            urgency, _, turn = self._queue[0]
            # Cosmetics leave half of each second free, so that a turn never queues behind them.
            allowed = self._rate // 2 if urgency is Urgency.COSMETIC else self._rate
            if not turn.done() and len(self._spent) >= allowed:
                wait = self._spent[-allowed] + 1 - now
                self._timer = asyncio.get_running_loop().call_later(wait, self._release)
                return
            heapq.heappop(self._queue)
            if not turn.done():
                self._spent.append(now)
                turn.set_result(None)
