"""What a table is waiting for, and what happens by itself if nobody does anything."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from bot.table import dealing, hosting
from bot.table.play import Play
from bot.table.state import State
from bot.table.step import Step

NEXT_DEAL = 10
THINKING = 1.5
READING_A_RUN = 3
NUDGE = 15
SLOW_TURN = 10 * 60
"""With turns this long nobody is watching, so the nudge comes at once."""
ABANDONED = 30 * 60
LONGEST_PAUSE = 2 * 60 * 60

Phase = Literal[
    "lobby",  # until the host deals
    "playing",
    "choosing",  # a person is picking the next game
    "between",  # the next deal is on its way
    "short",  # too few are here to deal
    "running out",  # everyone has gone, and the game is being finished so that it can be paid
    "paused",
    "closed",
]


class Alarm(NamedTuple):
    after: float
    """Seconds from the start of the wait."""
    action: Callable[[Step], None]
    costs_a_turn: bool = False


@dataclass(frozen=True, slots=True)
class Wait:
    """Steps that leave `key` alone, such as a join, don't restart the clock."""

    key: Hashable
    since: float
    nudged: bool = False


def phase(state: State, play: Play | None) -> Phase:
    if state.closed:
        return "closed"
    if play:
        return _phase_of_game(state, play)
    if state.paused:
        return "paused"
    if not state.started:
        return "lobby"
    if not state.menu:
        return "short"
    return "choosing" if state.picker else "between"


def _phase_of_game(state: State, play: Play) -> Phase:
    people = [state.player(u) for u in play.users if u > 0 and play.seat(u) is not None]
    unattended = all(player.away for player in people)
    if not people or (unattended and state.closing):
        return "running out"
    if state.paused:
        return "paused"
    if play.runner.deal.over:
        absent = all(player.sitting_out for player in people) and not state.closing
        return "short" if absent else "between"
    return "playing"


def wait_key(state: State, play: Play | None) -> Hashable:
    now = phase(state, play)
    if play:
        return now, play.id, play.runner.turn
    if now == "choosing" and state.next_dealer:
        return now, state.games, state.next_dealer.user
    return now, state.games, len(state.players) if now in ("lobby", "short") else 0


def next_alarm(state: State, play: Play | None, pace: float) -> Alarm | None:
    match phase(state, play):
        case "closed":
            return None
        case "paused":
            return Alarm(state.patience(LONGEST_PAUSE), hosting.end_long_pause)
        case "lobby" | "short":
            return Alarm(state.patience(ABANDONED), hosting.abandon)
        case "choosing":
            return Alarm(state.turn_seconds, dealing.deal_unasked, costs_a_turn=True)
        case "between":
            return Alarm(NEXT_DEAL * pace, dealing.resume if play else dealing.deal_unasked)
        case now:
            assert play is not None
            return _in_play(state, play, 0 if now == "running out" else pace)


def _in_play(state: State, play: Play, pace: float) -> Alarm:
    runner = play.runner
    if runner.pause:
        return Alarm(runner.pause.seconds * pace, dealing.resume)
    for seat in runner.waiting:
        player = state.player(play.users[seat])
        if player.computer or player.away:
            thinking = READING_A_RUN if runner.deal.run else THINKING
            return Alarm(thinking * pace, partial(dealing.play_for, seat=seat))
    return Alarm(state.turn_seconds, dealing.time_out, costs_a_turn=True)


def nudge_after(state: State) -> float:
    turn = state.turn_seconds
    return 0 if turn >= SLOW_TURN else min(NUDGE, turn / 2)
