"""The round board: spaces about a hub, the players beside it and the run of play below."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from assets import art, colours
from bot.engine.view import Face, Space, View, with_names
from bot.render import cards, seats, words
from bot.render.hand import draw_hand
from bot.render.lettering import MEDIUM, fit, fit_chips
from bot.render.scene import MARGIN, WIDTH, Box, Scene, Shape, symbol

_RADIUS, _RIM, _HUB = 272, 14, 84
_LABELS = 184
"""How far from the centre a space's words are."""
_BOARD_HEIGHT = 600
_SEATS_X = 2 * _RADIUS + 14


def wheel_scene(view: View, names: Sequence[str]) -> Scene:
    scene = Scene()
    middle = scene.band(58, colours.RAIL).middle
    x = scene.left(fit(view.title, 34, 300), MARGIN, middle, colours.WHITE)
    stage = fit(words.stage(view, names), 26, WIDTH - x - 2 * MARGIN, MEDIUM)
    scene.right(stage, WIDTH - MARGIN, middle + 2, colours.MIST)

    board = scene.band(_BOARD_HEIGHT if len(view.seats) > 7 else 2 * _RADIUS + 16, colours.FELT)
    if view.spaces:
        _draw_wheel(scene, view.spaces, names, 7 + _RADIUS, board.middle)
    pitch = min(100, (board.height - 6) // len(view.seats))
    top = board.middle - pitch * len(view.seats) // 2 + 2
    for seat, name in enumerate(names[: len(view.seats)]):
        box = Box(_SEATS_X, top + seat * pitch, WIDTH - _SEATS_X - 6, pitch - 4)
        _draw_player(scene, view, seat, name, box)

    if view.run:
        _draw_run(scene, view, names)
    if view.caption:
        scene.band(6, colours.RAIL)
        for line, ink in zip(view.caption, (colours.WHITE, colours.GOLD), strict=False):
            text = fit(with_names(line, words.shortened(names, 14)), 28, WIDTH - 2 * MARGIN)
            scene.centre(text, WIDTH // 2, scene.band(36, colours.RAIL).middle, ink)
        scene.band(6, colours.RAIL)
    if view.hand:
        draw_hand(scene, view.hand, height=84)
    return scene


def _draw_wheel(
    scene: Scene, spaces: Sequence[Space], names: Sequence[str], x: int, y: int
) -> None:
    *ring, hub = spaces
    scene.centre(symbol("●", 2 * _RADIUS), x, y, colours.WOOD)
    for place, space in enumerate(ring):
        wedge = _wedge(place, len(ring))
        colour = colours.PARCHMENT if place % 2 else colours.PAPER
        # A space that was won goes dark, so that the chips still to play for stand out.
        colour = colours.RAIL if space.winners else colour
        scene.put(wedge.shape, x + wedge.x, y + wedge.y, colour)
        stud = art.around((x, y), _RADIUS - _RIM / 2, (place + 0.5) / len(ring))
        scene.centre(symbol("●", 8), round(stud[0]), round(stud[1]), colours.GOLD)
        at = art.around((x, y), _LABELS, place / len(ring))
        _draw_space(scene, space, names, round(at[0]), round(at[1]), dark=bool(space.winners))
    scene.centre(symbol("●", 2 * _HUB - 10), x, y, colours.GOLD)
    scene.centre(symbol("●", 2 * _HUB - 18), x, y, colours.RAIL)
    _draw_space(scene, hub, names, x, y, dark=True)


def _draw_space(
    scene: Scene, space: Space, names: Sequence[str], x: int, y: int, dark: bool
) -> None:
    red = space.label.endswith(("♥", "♦"))
    if not space.winners:
        ink = colours.WHITE if dark else colours.RED if red else colours.BLACK
        scene.centre(fit(space.label, 42, 118), x, y - 21, ink)
        line = Box(x - 56, y + 7, 112, 36)
        ink = colours.GOLD if dark else colours.BLACK
        seats.draw_chips(scene, space.chips, line, ink, centred=True)
        return
    first, *others = space.winners
    winners = f"{len(space.winners)} share" if others else names[first]
    scene.centre(fit(space.label, 30, 100), x, y - 32, colours.LOSS if red else colours.MIST)
    scene.centre(fit(winners, 26, 132, least=21), x, y, colours.WHITE)
    if space.chips:
        scene.right(fit_chips(space.won, 24, 52, sign="+"), x - 2, y + 30, colours.GOLD)
        seats.draw_chips(scene, space.chips, Box(x + 2, y + 19, 54, 22), colours.WHITE)
    else:
        scene.centre(fit_chips(space.won, 28, 100, sign="+"), x, y + 31, colours.GOLD)


def _draw_player(scene: Scene, view: View, seat: int, name: str, box: Box) -> None:
    player = view.seats[seat]
    seats.draw_panel(scene, view, seat, box)
    size = 24 if box.height < 72 else 28
    upper, lower = (box.middle + way * (size // 2 + (1 if size == 24 else 4)) for way in (-1, 1))
    left, right = box.x + 10, box.right - 8

    x = right
    if player.cards:
        x = scene.right(fit(str(len(player.cards)), size), right - 2, upper, colours.WHITE)
        back = Box(x - 20, upper - 11, 17, 22)
        scene.panel(back, 4, colours.PAPER)
        scene.panel(back.inset(2), 2, colours.BACK)
        x = back.x - 6
    seats.draw_name(scene, view, seat, name, Box(left, upper - size // 2, x - left, size))

    ink = colours.MIST if words.is_out(player) else colours.GOLD
    x = seats.draw_chips(scene, player.stack, Box(left, lower - 12, 96, 24), ink) + 6
    seats.draw_note(scene, player, Box(x, lower - size // 2 - 1, right - x, size + 2))


def _draw_run(scene: Scene, view: View, names: Sequence[str]) -> None:
    top = scene.band(116, colours.RAIL).y + 10
    pitch = min(104, (WIDTH - 16) // len(view.run))
    size = cards.size_for(1, pitch - 4, 76)
    x = (WIDTH - pitch * len(view.run)) // 2
    for seat, plays in groupby(view.run, key=lambda played: played.seat):
        faces = [Face(played.card, marked=played == view.run[-1]) for played in plays]
        room = pitch * len(faces)
        cards.draw_line(scene, faces, x + (room - size.span(len(faces))) // 2, top, size)
        name = fit(names[seat], 22, room - 2, MEDIUM, least=18)
        scene.centre(name, x + room // 2, top + 92, colours.WHITE)
        x += room


class _Wedge(NamedTuple):
    shape: Shape
    x: int
    y: int
    """Its corner, from the centre of the wheel."""


@lru_cache(maxsize=32)
def _wedge(place: int, count: int) -> _Wedge:
    turns = [(place - 0.5 + step / 32) / count for step in range(33)]
    outline = [art.around((0, 0), _RADIUS - _RIM, turn) for turn in turns]
    outline += [art.around((0, 0), _HUB, turn) for turn in reversed(turns)]
    xs, ys = [round(x) for x, _ in outline], [round(y) for _, y in outline]
    left, top = min(xs) - 1, min(ys) - 1
    points = tuple((x - left, y - top) for x, y in outline)
    return _Wedge(Shape(_tile, max(xs) + 1 - left, max(ys) + 1 - top, (points,)), left, top)


def _tile(width: int, height: int, outline: Sequence[art.Point]) -> Image.Image:
    """A wedge, trimmed along both straight sides so that the wood shows between neighbours."""
    pen = art.Pen(width, height)
    pen.polygon(outline)
    half = len(outline) // 2
    for side in (outline[0], outline[-1]), (outline[half - 1], outline[half]):
        pen.line(side, 5, ink=0)
    return pen.mask()
