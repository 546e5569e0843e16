"""`homegame demo`: the real bot on a simulated Discord, played in a browser."""

from bot.demo.launch import run

__all__ = ["run"]
