"""Every cog, for the client to load."""

from cogs.admin import Admin
from cogs.base import Cog
from cogs.chips import Chips
from cogs.events import Events
from cogs.guide import Guide
from cogs.history import History
from cogs.house_rules import HouseRules
from cogs.moves import Moves
from cogs.play import Play
from cogs.privacy import Privacy
from cogs.table import Tables

COGS: tuple[type[Cog], ...] = (
    Play,
    Moves,
    Tables,
    HouseRules,
    Guide,
    Chips,
    History,
    Admin,
    Privacy,
    Events,
)
