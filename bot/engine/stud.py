"""The streets of seven-card stud, which several games share."""

from bot.engine.betting import BIG, SMALL

STREETS = (
    # name, down, up, bet
    ("third street", 2, 1, SMALL),
    ("fourth street", 0, 1, SMALL),
    ("fifth street", 0, 1, BIG),
    ("sixth street", 0, 1, BIG),
    ("last card", 1, 0, BIG),
)
