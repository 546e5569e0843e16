import logging

import pytest

from tests.table.bare import Bare


@pytest.fixture
async def bare(tmp_path, caplog):
    async with Bare.open(tmp_path / "homegame.db") as bare:
        yield bare
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
