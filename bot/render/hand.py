"""The viewer's own cards: under the table, or as a short strip by themselves."""

from collections.abc import Sequence
from math import ceil

from assets import colours
from bot.engine.view import Face, View
from bot.render import cards
from bot.render.lettering import MEDIUM, fit
from bot.render.scene import MARGIN, WIDTH, Scene

_ROOM = WIDTH - 2 * MARGIN
_LINE = 11
"""The most cards in one line."""
_LABEL = 42


def draw_hand(scene: Scene, hand: Sequence[Face], room: int = _ROOM, height: int = 96) -> None:
    top = scene.band(_LABEL, colours.OWN_SEAT).y
    scene.left(fit("Your cards", 24), MARGIN, top + 22, colours.WHITE)
    if all(face.hole for face in hand):
        # Marking hole cards only helps where there are upcards to tell them from.
        hand = [face._replace(hole=False) for face in hand]
    across = max(1, len(hand) if len(hand) <= _LINE else ceil(len(hand) / 2))
    size = cards.size_for(across, room, height)
    for start in range(0, len(hand), across):
        top = scene.band(size.height + 8, colours.OWN_SEAT).y
        cards.draw_line(scene, hand[start : start + across], MARGIN, top, size)
    scene.band(6, colours.OWN_SEAT)


def hand_scene(view: View) -> Scene:
    scene = Scene()
    count = len(view.hand) + len(view.board)
    if not view.board:
        draw_hand(scene, view.hand, height=120 if count < 8 else 96)
        _draw_label(scene, view, WIDTH - MARGIN, 22, 600)
    elif view.layout == "cross":
        size = cards.Size(56, 62, 4)
        x = WIDTH - MARGIN - size.span(3)
        draw_hand(scene, view.hand, x - 2 * MARGIN, 132)
        scene.band(max(0, 210 - scene.height), colours.OWN_SEAT)
        cards.draw_cross(scene, view.board, x, 8, size)
        _draw_label(scene, view, x + size.width - 8, 22, x - 130)
    elif count <= _LINE:
        size = cards.size_for(count, _ROOM - 24, 120)
        draw_hand(scene, view.hand, size.span(len(view.hand)) + 12, size.height)
        x = WIDTH - MARGIN - size.span(len(view.board))
        cards.draw_line(scene, view.board, x, _LABEL, size)
        _draw_label(scene, view, WIDTH - MARGIN, 22, 600)
    else:
        draw_hand(scene, view.hand)
        band, size = scene.band(112, colours.RAIL), cards.size_for(len(view.board), 420, 96)
        x = WIDTH - MARGIN - size.span(len(view.board))
        cards.draw_line(scene, view.board, x, band.y + 8, size)
        _draw_label(scene, view, x - 12, band.middle, x - 12 - MARGIN)
    return scene


def _draw_label(scene: Scene, view: View, right: int, middle: int, room: int) -> None:
    label = " · ".join(filter(None, (view.board and view.board_label, view.board_note)))
    scene.right(fit(label, 24, room, MEDIUM), right, middle, colours.WHITE)
