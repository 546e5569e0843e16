"""The draw: each player in turn throws cards away and is dealt others."""

from collections.abc import Callable
from functools import partial

from bot.engine.cards import Card, Cards
from bot.engine.deal import Deal
from bot.engine.decisions import NO_MOVE, Move, Pick
from bot.engine.ranking import HIGH
from bot.engine.script import Script

Veto = Callable[[Cards, Cards], str | None]
"""Given a hand and the discards from it, why they won't do."""


def draw(deal: Deal, discards: range, *, fewer: int = 0, veto: Veto | None = None) -> Script:
    """Each player discards a number of cards from `discards`, and draws `fewer` fewer."""
    deal.stage = "the draw"
    prompt = "Pick the cards to discard." + (f" You draw {fewer} fewer." if fewer else "")
    for seat in deal.turns():
        hand = tuple(seat.cards)
        supply = len(deal.stub) + len(deal.discards) + sum(len(out.cards) for out in deal.folds)
        move = yield from deal.ask(
            seat,
            Pick(
                topic="draw",
                prompt=prompt,
                verb="discard",
                cards=hand,
                labels={n: _label(n, n - fewer) for n in discards if n - fewer <= supply},
                default=Move("discard", cards=_worst(hand, discards[0])),
                veto=partial(veto, hand) if veto else None,
            ),
        )
        if move == NO_MOVE:
            continue
        thrown, drawn = len(move.cards), _replacements(deal, len(move.cards) - fewer)
        seat.cards = [card for card in hand if card not in move.cards] + drawn
        seat.threw += move.cards
        seat.drew = len(drawn)
        deal.discards += move.cards  # only now, so that nobody gets their own back
        seat.note = f"Drew {len(drawn) or 'none'}" if thrown else "Stood pat"
        deal.say(
            f"{seat} discards {thrown} and draws {len(drawn) or 'none'}"
            if thrown
            else f"{seat} stands pat"
        )


def _replacements(deal: Deal, count: int) -> list[Card]:
    if count > len(deal.stub):
        for seat in deal.folds:
            deal.discards += seat.cards
            seat.cards = []
        deal.stub += deal.shuffle(deal.discards)
        deal.discards = []
        deal.say("The deck is short, so the discards are shuffled in")
    return deal.take(count)


def _worst(hand: Cards, count: int) -> Cards:
    best = HIGH.best(hand)
    assert best is not None
    return tuple(sorted(hand, key=lambda card: (card in best.cards, card))[:count])


def _label(thrown: int, drawn: int) -> str:
    return f"Discard {thrown}, draw {drawn or 'none'}" if thrown else "Stand pat"
