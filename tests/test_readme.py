import re
from pathlib import Path

from bot.games import GAMES

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")


def test_the_table_of_games_is_true_and_in_menu_order():
    listed = re.findall(r"^\| (.+?) \| `(.+?)` \| (\d to \d) \|", README, re.MULTILINE)
    assert listed == [(g.name, g.id, g.seats.removesuffix(" players")) for g in GAMES.values()]
