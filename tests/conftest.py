import logging

import pytest


@pytest.fixture
async def club(tmp_path, caplog):
    """A simulated server with the real bot in it. Any logged error fails the test."""
    from tests.cogs.club import Club

    async with Club.open(tmp_path / "homegame.db") as club:
        yield club
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert club.expects_errors or not errors, errors
