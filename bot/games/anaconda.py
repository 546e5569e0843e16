"""Anaconda: pass cards to the left, keep five, and roll them over one at a time."""

from bot.engine.betting import BIG, SMALL, betting_round
from bot.engine.cards import Cards
from bot.engine.deal import Deal
from bot.engine.decisions import Move, Pick
from bot.engine.game import Game
from bot.engine.ranking import ACE_TO_FIVE, EIGHT_OR_BETTER, HIGH, Category, category
from bot.engine.script import Script
from bot.engine.seat import Seat
from bot.engine.showdown import showdown
from bot.engine.ways import Contest, Way


def play(deal: Deal) -> Script:
    deal.contest = Contest((Way("high", HIGH), Way("low", ACE_TO_FIVE)))
    deal.ante()
    deal.give(down=7)
    deal.stage = "before the passing"
    yield from betting_round(deal, SMALL)
    for count in (3, 2, 1):
        yield from pass_left(deal, count)
    yield from keep_five(deal)
    for turned, bet in enumerate((SMALL, BIG, BIG, BIG)):
        deal.stage = f"card {turned + 1} of 5"
        for seat in deal.live:
            seat.up.add(seat.cards[turned])
        yield from betting_round(deal, bet)
    showdown(deal)


def pass_left(deal: Deal, count: int) -> Script:
    """Nothing moves until all have picked, so the ring closes over anyone who leaves meanwhile."""
    deal.stage = f"passing {count}"
    moves = yield from deal.ask_all({seat: passing(seat, count) for seat in deal.live})
    ring = list(moves)
    for seat, giver in zip(ring, [ring[-1], *ring[:-1]], strict=True):
        kept = [card for card in seat.cards if card not in moves[seat].cards]
        seat.cards, seat.note = [*kept, *moves[giver].cards], f"Passed {count}"
    deal.say(f"Everyone passes {count} to the left")


def keep_five(deal: Deal) -> Script:
    deal.stage = "keeping five"
    moves = yield from deal.ask_all({seat: keeping(seat) for seat in deal.live})
    for seat, move in moves.items():
        seat.threw = [card for card in seat.cards if card not in move.cards]
        seat.cards, seat.note = list(move.cards), ""
        deal.discards += seat.threw
    deal.say("Everyone keeps five")


def passing(seat: Seat, count: int) -> Pick:
    return Pick(
        topic="pass",
        prompt=f"Pick {count} to pass to your left.",
        verb="pass",
        cards=tuple(seat.cards),
        labels={count: f"Pass {count}"},
        default=Move("pass", cards=worst_first(seat)[:count]),
    )


def keeping(seat: Seat) -> Pick:
    best = worst_first(seat)[-5:]
    return Pick(
        topic="keep",
        prompt="Pick five to keep, in the order that you will turn them up.",
        verb="keep",
        cards=tuple(seat.cards),
        labels={5: "Keep these five"},
        keeps=True,
        ordered=True,
        suggested=best,
        default=Move("keep", cards=best),
    )


def worst_first(seat: Seat) -> Cards:
    """Going low with an eight or better, unless the high is a straight or more."""
    high, low = HIGH.best(seat.cards), EIGHT_OR_BETTER.best(seat.cards)
    assert high is not None
    five = low.cards if low and category(high.score) < Category.STRAIGHT else high.cards[::-1]
    return (*sorted(card for card in seat.cards if card not in five), *five)


GAME = Game(id="anaconda", name="Anaconda", players=range(2, 8), play=play)
