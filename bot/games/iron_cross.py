"""Iron Cross: five cards each, and one line of a cross of common cards."""

from collections.abc import Iterable, Sequence

from bot.engine.betting import BIG, SMALL, betting_round
from bot.engine.cards import Card
from bot.engine.deal import Deal
from bot.engine.game import Game
from bot.engine.ranking import HIGH
from bot.engine.script import Script
from bot.engine.showdown import showdown
from bot.engine.ways import Contest, Way

TOP, LEFT, RIGHT, BOTTOM, CENTRE = range(5)  # as they are turned
LINES = ((TOP, CENTRE, BOTTOM), (LEFT, CENTRE, RIGHT))


def one_line(own: Sequence[Card], board: Sequence[Card]) -> Iterable[Sequence[Card]]:
    return [(*own, *(board[place] for place in line if place < len(board))) for line in LINES]


def play(deal: Deal) -> Script:
    deal.contest = Contest((Way("high", HIGH, one_line),), board_size=5)
    deal.layout, deal.board_label, deal.board_note = "cross", "Cross", "use one line"
    deal.ante()
    deal.give(down=5)
    deal.face_down = deal.take(5)
    for number, bet in enumerate((SMALL, SMALL, BIG, BIG, BIG), start=1):
        deal.stage = f"card {number} of 5"
        deal.board.append(deal.face_down.pop(0))
        yield from betting_round(deal, bet)
    showdown(deal)


GAME = Game(id="iron-cross", name="Iron Cross", players=range(2, 10), play=play)
