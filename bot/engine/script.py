"""What a game's script may yield to the runner, and what it hears back."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from bot.engine.decisions import Decision, Move


@dataclass(frozen=True, slots=True)
class Ask:
    """Decisions by seat. Several are made in secret and handed back together."""

    decisions: Mapping[int, Decision]
    stale: Callable[[], bool] | None = None
    """Asked after a leave: has it changed the question? If so the script hears no move."""


@dataclass(frozen=True, slots=True)
class Pause:
    """Time for people to take in what happened unasked."""

    seconds: float


class Uncontested(Exception):
    """Raised inside a script when folds or leaves have left one player in the deal."""


T = TypeVar("T")
Step = Generator[Ask | Pause, Mapping[int, Move], T]
Script = Step[None]
