import shutil

import pytest

from bot.store import audit, schema
from tests.store.night import Night


@pytest.fixture(scope="session")
def blank_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("blank") / "blank.db"
    schema.prepare(path)
    return path


@pytest.fixture
def path(tmp_path, blank_database):
    return shutil.copy(blank_database, tmp_path / "homegame.db")


@pytest.fixture
async def night(path):
    """Whatever a test does, the books must balance afterwards."""
    night = Night(path)
    await night.start()
    yield night
    await night.store.close()
    assert audit(path).problems == []
