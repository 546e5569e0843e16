"""The rule card of each game: ``rules/<game id>.md``, which opens with a three-line summary."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple


class RuleCard(NamedTuple):
    summary: str
    details: str


@cache
def rule_card(game_id: str) -> RuleCard:
    text = (files("assets") / "rules" / f"{game_id}.md").read_text(encoding="utf-8")
    summary, _, details = text.strip().partition("\n\n")
    return RuleCard(summary, details)
