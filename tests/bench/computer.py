"""Chips that a computer player wins from two simple players, and the CPU that a decision takes."""

from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time

from bot.computer import decide, random_move
from bot.engine.game import Setup
from bot.engine.runner import Runner, shuffling
from bot.games import GAMES
from tests.engine.play import calling

STACK = 200
TIMED_DECISIONS = 200
OPPONENTS = {
    "random": lambda view, random: random_move(view.decision, random),
    "always calls": lambda view, random: calling(view.decision),
}

FIRST_FIVE = (
    # game, house rules, shuffles
    ("six-triple-common", {}, 150),
    ("six-back-to-five", {}, 200),
    ("three-legged-race", {}, 40),
    ("three-legged-race", {"cards": 7}, 30),
    ("whiskey", {}, 200),
    ("tripoli", {}, 300),
)
OTHERS = tuple((game, {}, 100) for game in list(GAMES)[5:])
COSTLY_RULES = (("omaha", {"split": "hilo"}), ("seven-card-stud", {"split": "hilo"}))


def play(game, rules, players, seed):
    """Each player's winnings from one game. Chips left on a board are shared, as at closing."""
    setup = Setup(stacks=(STACK,) * len(players), rules=rules)
    runner, random = Runner(game, setup, shuffling(Random(f"deck {seed}"))), Random(seed)
    while not runner.over:
        if runner.pause:
            runner.resume()
        else:
            seat = next(iter(runner.waiting))
            runner.move(seat, players[seat](runner.view(seat), random))
    return [stack - fmean(runner.stacks) for stack in runner.stacks]


def winnings(game, rules, opponent, shuffles):
    """The mean and the half-width of its 95% interval, at the smallest table.

    Each shuffle is played once from every seat, and those games make one sample between them.
    """
    seats = range(game.players[0])

    def from_seat(seat, seed):
        players = [decide if place == seat else opponent for place in seats]
        return play(game, rules, players, seed)[seat]

    samples = [fmean(from_seat(seat, seed) for seat in seats) for seed in range(shuffles)]
    student = 1.96 + 2.5 / (shuffles - 1)
    return fmean(samples), student * stdev(samples) / sqrt(shuffles)


def milliseconds(game_id, rules):
    """The CPU of each decision, at the largest table and the smallest in turn."""
    game, times = GAMES[game_id], []

    def timed(view, random):
        start = process_time()
        move = decide(view, random)
        times.append((process_time() - start) * 1000)
        return move

    seed = 0
    while len(times) < TIMED_DECISIONS:
        for players in (game.players[-1], game.players[0]):
            play(game, rules, [timed] * players, seed := seed + 1)
    return times


def title(game_id, rules):
    return " ".join([game_id, *(f"{name}={value}" for name, value in rules.items())])


def main() -> None:
    print(f"{'chips a game, 95% interval':28}" + "".join(f"{name:>26}" for name in OPPONENTS))
    for game, rules, shuffles in FIRST_FIVE + OTHERS:
        row = f"{title(game, rules):28}"
        for opponent in OPPONENTS.values():
            mean, margin = winnings(GAMES[game], rules, opponent, shuffles)
            row += f"{mean:+.2f} ({mean - margin:+.2f} to {mean + margin:+.2f})".rjust(26)
        print(f"{row}  {shuffles * GAMES[game].players[0]:4} games each", flush=True)

    print(f"\n{'ms of CPU a decision':28}{'median':>8}{'99th':>8}{'worst':>8}")
    # A new process each, so that every game starts with empty ranking tables.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for game, rules, *_ in FIRST_FIVE + OTHERS + COSTLY_RULES:
            times = pool.submit(milliseconds, game, rules).result()
            figures = median(times), quantiles(times, n=100)[-1], max(times)
            print(f"{title(game, rules):28}" + "".join(f"{ms:8.1f}" for ms in figures), flush=True)
