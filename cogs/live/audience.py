"""Where the tables meet their messages."""

import logging

from bot.store import tables
from bot.table.faults import log_bug
from bot.table.table import Luck, Surroundings, Table
from bot.table.venue import Venue
from cogs.live.crew import Crew
from cogs.live.stage import Stage

log = logging.getLogger(__name__)


class Stages:
    """The audience of every table in the venue."""

    def __init__(self, crew: Crew, luck: Luck) -> None:
        self.crew = crew
        self.venue = Venue(Surroundings(crew.store, crew.clock, self, luck))
        self._stages: dict[str, Stage] = {}
        self._saved_posts: dict[str, dict[str, str]] = {}

    def of(self, table: Table) -> Stage:
        return self._stages.get(table.id) or Stage(self.crew, table, {})

    async def restore(self) -> None:
        await self.crew.habits.load_seated()
        async with self.crew.store.read() as tx:
            saved_tables = await tables.load_all(tx)
        self.crew.resuming = True
        for saved in saved_tables:
            self._saved_posts[saved.id] = saved.posts
            try:
                await self.venue.restore(saved)
            except Exception as bug:  # it stays in the database, and the other tables play on
                log_bug(log, f"restoring table {saved.id}", bug)
        self.crew.resuming = False
        if saved_tables:
            log.info("Tables resumed: %d", len(self.venue.tables))

    def changed(self, table: Table) -> None:
        self.venue.note(table)
        try:
            if table.id not in self._stages:
                posts = self._saved_posts.pop(table.id, {})
                self._stages[table.id] = Stage(self.crew, table, posts)
            self._stages[table.id].show()
        except Exception as bug:
            log_bug(log, f"showing table {table.id}", bug)
        if table.snapshot.state.closed:
            self._stages.pop(table.id, None)

    def reachable_since(self, table: Table) -> float | None:
        return self.of(table).reachable_since
