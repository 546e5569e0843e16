"""The last step of forgetting someone, once the open tables have let go of them too."""

from bot.store import members
from bot.store.transaction import Tx


async def wipe(tx: Tx, user: int) -> bool:
    """Clear the file of the rows that used to name them. True if no server knows them now."""
    tx.erases = True
    if await members.servers_of(tx, user):
        return False
    await tx.run("DELETE FROM preferences WHERE user = ?", user)
    return True
