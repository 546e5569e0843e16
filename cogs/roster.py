"""Every cog, for the client to load."""

from cogs.base import Cog
from cogs.events import Events
from cogs.moves import Moves
from cogs.play import Play
from cogs.table import Tables

COGS: tuple[type[Cog], ...] = (
    Play,
    Moves,
    Tables,
    Events,
)
