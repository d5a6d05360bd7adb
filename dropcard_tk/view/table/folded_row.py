"""Memory's row, in two lines of numbered places. Between shuffles, no card leaves its place."""

from itertools import pairwise

from dropcard_tk.controller.table.summary import places_of
from dropcard_tk.engine.cards import DECK
from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import CARD_SHAPE, Box, around
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import CardPiece
from dropcard_tk.view.table.row import FoldedRow

_ACROSS = len(DECK) // 2
_END, _SPACE, _LARGEST_CARD = 58, 3, 56  # the room at a line's ends, and between its cards
_NUMBER, _TRACK = 24, 4


def folded_row(lane: Box, position: Position) -> FoldedRow:
    places, faces = places_of(position), position.seen.row
    strips = [_place(lane, number) for number in places.numbers]
    cards = [
        CardPiece(*strip.centre, strip.height / CARD_SHAPE, face, is_marked=number in places.shown)
        for strip, face, number in zip(strips, faces, places.numbers, strict=True)
    ]
    return FoldedRow(cards, strips, _place(lane, places.last_burnt or 1).centre)


def draw_places(scene: Scene, layout: Layout, position: Position) -> None:
    """What lies beneath the cards: the numbers, the holes, and the way between the lines."""
    lane, places = layout.row, places_of(position)
    if places.dealt > _ACROSS:
        _draw_track(scene, _place(lane, _ACROSS), _place(lane, _ACROSS + 1))
    for number in range(1, places.dealt + 1):
        box, is_empty = _place(lane, number), number not in places.numbers
        if is_empty:
            scene.panel(box.middle(box.height / CARD_SHAPE, box.height), theme.PANEL, 5)
        below = Box(box.x, box.bottom + 2, box.width, _NUMBER)
        size = 16 if is_empty else 19
        scene.text(str(number), below, size, theme.CREAM, bold=not is_empty, anchor="center")
    first, last = _place(lane, 1), _place(lane, places.dealt)
    ends = (_("top"), first.x - _END - 4), (_("bottom"), last.right + 2)
    for (words, x), place in zip(ends, (first, last), strict=True):
        box = Box(x, place.y, _END + 2, place.height)
        scene.text(words, box, 16, theme.GOLD, bold=True, anchor="center")


def _place(lane: Box, number: int) -> Box:
    """Each line has room above it for counts and tokens, and below it for numbers."""
    pitch = min((lane.width - 2 * _END) / _ACROSS, _LARGEST_CARD + 4 * _SPACE)
    height = min(pitch - _SPACE, _LARGEST_CARD) * CARD_SHAPE
    line, column = divmod(number - 1, _ACROSS)
    x = lane.centre[0] + (column - (_ACROSS - 1) / 2) * pitch
    bottom = lane.y + lane.height * (line + 1) / 2 - _NUMBER - 2
    return around(x, bottom - height / 2, pitch, height)


def _draw_track(scene: Scene, end: Box, start: Box) -> None:
    """From the end of the first line, back between the lines, to the start of the second."""
    right, left, middle = end.right + 26, start.x - 30, start.y - 22
    corners = [
        *((end.right, end.centre[1]), (right, end.centre[1]), (right, middle)),
        *((left, middle), (left, start.centre[1]), (start.x - 10, start.centre[1])),
    ]
    for (x, y), (next_x, next_y) in pairwise(corners):
        size = abs(next_x - x) + _TRACK, abs(next_y - y) + _TRACK
        scene.panel(around((x + next_x) / 2, (y + next_y) / 2, *size), theme.TRACK, 2)
    scene.glyph("right", start.x - 11, start.centre[1], 20, theme.TRACK)
    for share in (1 / 6, 1 / 2, 5 / 6):
        scene.glyph("left", left + (right - left) * share, middle, 16, theme.TRACK)
