"""Memory's row, in two lines of numbered places. Between shuffles, no card leaves its place."""

from itertools import pairwise

from dropcard_tk.controller.table.description import places_of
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
_END = 58  # the room at a line's ends
_SPACE = 3  # between its cards
_WIDEST_PLACE = 68
_NUMBER = 24
_TRACK = 4


def folded_row(lane: Box, position: Position) -> FoldedRow:
    places = places_of(position)
    strips = []
    cards = []
    for place, face in zip(places.numbers, position.seen.row, strict=True):
        strip = _box_of(lane, place)
        width = strip.height / CARD_SHAPE
        strips.append(strip)
        cards.append(CardPiece(*strip.centre, width, face, is_marked=place in places.shown))
    gap = _box_of(lane, places.last_burnt or 1)
    return FoldedRow(cards, strips, gap.centre)


def draw_places(scene: Scene, layout: Layout, position: Position) -> None:
    """What lies beneath the cards: the numbers, the holes, and the way between the lines."""
    lane = layout.row
    places = places_of(position)
    if places.dealt > _ACROSS:
        draw_track(scene, _box_of(lane, _ACROSS), _box_of(lane, _ACROSS + 1))
    for place in range(1, places.dealt + 1):
        box = _box_of(lane, place)
        is_empty = place not in places.numbers
        if is_empty:
            scene.panel(box.middle(box.height / CARD_SHAPE, box.height), theme.PANEL, 5)
        below = Box(box.x, box.bottom + 2, box.width, _NUMBER)
        size = 16 if is_empty else 19
        scene.text(str(place), below, size, theme.CREAM, bold=not is_empty, anchor="center")
    first = _box_of(lane, 1)
    last = _box_of(lane, places.dealt)
    before_first = Box(first.x - _END - 4, first.y, _END + 2, first.height)
    after_last = Box(last.right + 2, last.y, _END + 2, last.height)
    scene.text(_("top"), before_first, 16, theme.GOLD, bold=True, anchor="center")
    scene.text(_("bottom"), after_last, 16, theme.GOLD, bold=True, anchor="center")


def _box_of(lane: Box, place: int) -> Box:
    """Each line has room above it for counts and tokens, and below it for numbers."""
    pitch = min((lane.width - 2 * _END) / _ACROSS, _WIDEST_PLACE)
    tallest = lane.height / 2 - FoldedRow.headroom - _NUMBER - 2
    height = min((pitch - _SPACE) * CARD_SHAPE, tallest)
    line, column = divmod(place - 1, _ACROSS)
    x = lane.centre[0] + (column - (_ACROSS - 1) / 2) * pitch
    bottom = lane.y + lane.height * (line + 1) / 2 - _NUMBER - 2
    return around(x, bottom - height / 2, pitch, height)


def draw_track(scene: Scene, end: Box, start: Box) -> None:
    """From the end of the first line, back between the lines, to the start of the second."""
    right = end.right + 26
    left = start.x - 30
    middle = start.y - FoldedRow.lane_rise
    corners = [
        (end.right, end.centre[1]),
        (right, end.centre[1]),
        (right, middle),
        (left, middle),
        (left, start.centre[1]),
        (start.x - 10, start.centre[1]),
    ]
    for (x, y), (next_x, next_y) in pairwise(corners):
        width = abs(next_x - x) + _TRACK
        height = abs(next_y - y) + _TRACK
        stretch = around((x + next_x) / 2, (y + next_y) / 2, width, height)
        scene.panel(stretch, theme.TRACK, 2)
    scene.glyph("right", start.x - 11, start.centre[1], 20, theme.TRACK)
    for share in (1 / 6, 1 / 2, 5 / 6):
        scene.glyph("left", left + (right - left) * share, middle, 16, theme.TRACK)
