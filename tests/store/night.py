"""A card night at the level of the store, a transaction a step."""

from datetime import UTC, datetime
from itertools import count

from bot.store import Store, chips, members, standings, tables

CLUB, PUB = 900, 901
ANN, BOB, CAT, ADMIN = (712_345_678_901_234_560 + n for n in range(4))
ROBOT = -1
NAMES = {ANN: "Annabel", BOB: "Robert", CAT: "Catherine"}
HOUR = 3600
DAY = 24 * HOUR
FRIDAY = datetime(2027, 1, 1, 20, tzinfo=UTC).timestamp()


class Night:
    def __init__(self, path):
        self.path = path
        self.now = FRIDAY
        self._numbers = count(1)

    async def start(self):
        self.store = await Store.open(self.path, lambda: self.now)

    async def restart(self):
        await self.store.close()
        await self.start()

    async def do(self, function, *args, **kwargs):
        async with self.store.transaction() as tx:
            return await function(tx, *args, **kwargs)

    async def ask(self, function, *args, **kwargs):
        async with self.store.read() as tx:
            return await function(tx, *args, **kwargs)

    async def sql(self, statement):
        return await self.do(lambda tx: tx.run(statement))

    async def seat(self, *users, table="t", server=CLUB, channel=1, buy_in=200):
        async with self.store.transaction() as tx:
            await tables.open(tx, server, table, channel, "{}")
            for user in users:
                if user > 0:
                    await members.enrol(tx, server, user, NAMES.get(user, "Guest"))
                await chips.buy_in(tx, server, table, user, buy_in)

    async def deal(self, nets, kind="whiskey", table="t", server=CLUB):
        game = f"g{next(self._numbers)}"
        await self.do(chips.post_result, server, table, game, kind, nets, ROBOT in nets)

    async def wallet(self, user, server=CLUB):
        return (await self.ask(standings.summary, server, user)).wallet

    async def winnings(self, server=CLUB, **filters):
        board = await self.ask(standings.by_winnings, server, ANN, **filters)
        return {row.user: row.chips for row in board.rows}

    def on_disk(self, secret):
        """Whether a user id or a text can be found in the file or its log."""
        needle = secret.to_bytes(8) if isinstance(secret, int) else secret.encode()
        files = [self.path, self.path.with_name(self.path.name + "-wal")]
        return any(needle in file.read_bytes() for file in files if file.exists())
