"""The games. Each module holds one script that reads like its rules, and declares `GAME`."""

from bot.games import six_back_to_five, six_triple_common, three_legged_race, tripoli, whiskey

_IN_MENU_ORDER = (six_triple_common, six_back_to_five, three_legged_race, whiskey, tripoli)

GAMES = {module.GAME.id: module.GAME for module in _IN_MENU_ORDER}
