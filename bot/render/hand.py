"""The viewer's own cards: under the table, or as a short strip with the board."""

from collections.abc import Sequence

from assets import colours
from bot.engine.view import Face, View
from bot.render import cards, words
from bot.render.lettering import MEDIUM, fit
from bot.render.scene import MARGIN, WIDTH, Box, Scene

_ROOM = WIDTH - 2 * MARGIN
_LINE = 11
"""The most cards in one line."""
_LABEL = 42
"""The height of the words above the cards."""


def draw_hand(scene: Scene, hand: Sequence[Face], room: int = _ROOM, height: int = 96) -> None:
    middle = scene.band(_LABEL, colours.OWN_SEAT).middle
    scene.left(fit("Your cards" if hand else "No cards", 24), MARGIN, middle, colours.WHITE)
    lines = _lines(cards.plain_if_all_down(hand))
    size = cards.size_for(max(map(len, lines)), room, height)
    for line in filter(None, lines):
        top = scene.band(size.height + 8, colours.OWN_SEAT).y
        cards.draw_line(scene, line, MARGIN, top, size)
    scene.band(6, colours.OWN_SEAT)


def hand_scene(view: View) -> Scene:
    scene = Scene()
    if not view.board:
        draw_hand(scene, view.hand, height=120 if len(view.hand) <= _LINE else 96)
        note = fit(view.board_note, 24, 600, MEDIUM)
        scene.right(note, WIDTH - MARGIN, _LABEL // 2, colours.WHITE)
    elif view.layout == "cross":
        _with_cross(scene, view)
    elif view.hand and len(view.hand) + len(view.board) <= _LINE:
        _side_by_side(scene, view)
    else:
        _board_below(scene, view)
    return scene


def _lines(hand: Sequence[Face]) -> list[Sequence[Face]]:
    """A long hand breaks near its middle, and between suits if it can."""
    if len(hand) <= _LINE:
        return [hand]
    suits = [face.card and face.card.suit for face in hand]
    split = min(
        range(len(hand) - _LINE, _LINE + 1),
        key=lambda at: (suits[at - 1] == suits[at], abs(2 * at - len(hand) - 1)),
        default=len(hand) // 2,
    )
    return [hand[:split], hand[split:]]


def _with_cross(scene: Scene, view: View) -> None:
    size = cards.Size(58, 64, 4)
    x = WIDTH - 16 - size.span(3)
    draw_hand(scene, view.hand, x - 16 - 2 * MARGIN, 132)
    scene.band(max(0, 216 - scene.height), colours.OWN_SEAT)
    scene.fill(Box(x - 16, 0, WIDTH - x + 16, scene.height), colours.RAIL)
    cards.draw_cross(scene, view.board, x, 8, size)
    note = fit(view.board_note, 24, x - 200, MEDIUM)
    scene.right(note, x - 16 - MARGIN, _LABEL // 2, colours.WHITE)


def _side_by_side(scene: Scene, view: View) -> None:
    size = cards.size_for(len(view.hand) + len(view.board), _ROOM - 40, 120)
    draw_hand(scene, view.hand, size.span(len(view.hand)) + 8, size.height)
    x = WIDTH - MARGIN - size.span(len(view.board))
    free = _ROOM - max(size.span(len(view.hand)), 140) - 36
    label = fit(words.board_caption(view), 24, free, MEDIUM, least=20)
    x = min(x, WIDTH - MARGIN - label.width)
    scene.fill(Box(x - 14, 0, WIDTH - x + 14, scene.height), colours.RAIL)
    scene.left(label, x, _LABEL // 2, colours.MIST)
    cards.draw_line(scene, view.board, x, _LABEL, size)


def _board_below(scene: Scene, view: View) -> None:
    draw_hand(scene, view.hand)
    band, size = scene.band(112, colours.RAIL), cards.size_for(len(view.board), 420, 96)
    cards.draw_line(scene, view.board, MARGIN, band.y + 8, size)
    x = MARGIN + size.span(len(view.board)) + 14
    label = fit(words.board_caption(view), 24, WIDTH - MARGIN - x, MEDIUM)
    scene.left(label, x, band.middle, colours.MIST)
