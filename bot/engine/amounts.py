"""Amounts of chips, as people type them."""

import re
import unicodedata
from decimal import Decimal

from bot.engine.decisions import Amount, Bet, Move

MOST_CHIPS = 1_000_000
"""The largest stake, buy-in or gift."""

_NUMBER = re.compile(
    r"[$€£]? ?(?:(?P<whole>\d{1,12}|[1-9]\d{0,2}(?:[, ]\d{3}){1,3})"
    r"|(?P<thousands>\d{1,9}(?:\.\d{1,3})?) ?k)(?: ?chips?)?",
    re.ASCII,
)


def read_number(text: str) -> int | None:
    """``$10``, ``10 chips``, ``1,000``, ``1 000`` or ``1.5k``; None for anything doubtful."""
    match = _NUMBER.fullmatch(_tidy(text))
    if match is None:
        return None
    if match["thousands"]:
        return int(Decimal(match["thousands"]) * 1000)
    return int(re.sub("[, ]", "", match["whole"]))


def read_move(text: str, decision: Amount) -> Move:
    """The bet or bid that `text` names, or a refusal that gives the allowed range."""
    words: dict[str, int] = {}
    if decision.amounts:
        words = {"min": decision.amounts[0], "max": decision.amounts[-1]}
        words["allin"] = words["all"] = words["max"]
        if isinstance(decision, Bet):
            words["allin"] = words["all"] = decision.all_in
            words["pot"] = min(max(decision.pot_raise, words["min"]), words["max"])
    amount = words.get(re.sub("[ -]", "", _tidy(text))) or read_number(text)
    if amount is None or amount not in decision.amounts:
        raise decision.out_of_range()
    return Move(decision.verb, amount)


def _tidy(text: str) -> str:
    # NFKC turns a phone's narrow spaces and full-width digits into plain ones.
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())
