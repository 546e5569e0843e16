import pytest_asyncio

from tests.wire.room import Room


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_room(tmp_path_factory):
    async with Room.open(tmp_path_factory.mktemp("room")) as room:
        yield room


@pytest_asyncio.fixture(loop_scope="module")
async def room(shared_room):
    """The module's bot process. Its tests need `pytest.mark.asyncio(loop_scope="module")`."""
    async with shared_room.visit():
        yield shared_room
