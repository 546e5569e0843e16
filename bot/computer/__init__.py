"""Computer players. They get a seat's view and nothing more."""

from random import Random

from bot.computer.chance import random_move
from bot.engine.decisions import Move
from bot.engine.view import View

__all__ = ["decide", "random_move"]


def decide(view: View, random: Random) -> Move:
    """A legal move for the viewer's decision."""
    assert view.decision is not None
    return random_move(view.decision, random)
