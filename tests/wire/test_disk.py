"""The real process, on a disk that takes no more writes."""

import sys

import pytest

from bot.store import audit
from tests.wire.limits import FAST
from tests.wire.loopback import Loopback
from tests.wire.night import Night
from tests.wire.process import BotProcess


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
async def test_moves_are_refused_while_writes_fail_and_play_goes_on_afterwards(tmp_path):
    from resource import RLIMIT_FSIZE, prlimit

    async with Loopback(FAST) as discord, BotProcess(discord, tmp_path) as bot:
        night = await Night.open(discord, "six-triple-common")
        await night.play(moves=1)
        usual = prlimit(bot.pid, RLIMIT_FSIZE)
        prlimit(bot.pid, RLIMIT_FSIZE, (0, usual[1]))
        await night.play(until=lambda: len(night.refusals) == 2)
        assert len(night.moves) == 1
        assert all("disk" in text and "nothing changed" in text for text in night.refusals)
        prlimit(bot.pid, RLIMIT_FSIZE, usual)
        await night.play(games=1)
    report = audit(bot.database)
    assert report.problems == [] and report.counts["games played"] >= 1
    assert "The database refused" in bot.output and "A bug" not in bot.output
