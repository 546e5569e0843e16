"""Waiting for something to become true, with no fixed sleep."""

import asyncio
import contextlib


class Watch:
    def __init__(self, describe, recheck=None):
        self._describe = describe
        self._recheck = recheck
        self._changed = asyncio.Event()

    def notify(self):
        self._changed.set()
        self._changed.clear()

    async def until(self, predicate, within=10):
        """The predicate's first true value. Fails with what is on show after `within` seconds."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(within):
                while not (value := predicate()):
                    with contextlib.suppress(TimeoutError):
                        async with asyncio.timeout(self._recheck):
                            await self._changed.wait()
                return value
        raise AssertionError(f"Still not true after {within} s.\n{self._describe()}")
