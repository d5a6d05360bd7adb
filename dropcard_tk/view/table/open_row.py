"""A row that is there to be read and counted: two lines of large cards, with no holes.

Each card stays on the line that it was dealt to. The lines close up towards the fold, so the
track that joins them never moves.
"""

from math import ceil

from dropcard_tk.controller.table.description import places_as_dealt
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.folded_row import draw_track
from dropcard_tk.view.table.pieces import CardPiece
from dropcard_tk.view.table.row import OpenRow

_END = 30  # the room for the track at a line's ends
_SPACE = 3
_WIDEST_PITCH = 76
_GAP = -1  # among the indexes of a line, where the gap is


def open_row(lane: Box, position: Position) -> OpenRow:
    seen = position.seen
    places = places_as_dealt(position)
    across = _across(places.dealt)
    in_first_line = sum(place <= across for place in places.numbers)
    first = list(range(in_first_line))
    second = list(range(in_first_line, len(seen.row)))
    if seen.phase is Phase.MOVE and places.last_burnt <= across:
        first.insert(seen.gap, _GAP)
    elif seen.phase is Phase.MOVE:
        second.insert(seen.gap - in_first_line, _GAP)
    boxes = {}
    for column, index in enumerate(first, across - len(first)):
        boxes[index] = _box_at(lane, across, 0, column)
    for column, index in enumerate(second):
        boxes[index] = _box_at(lane, across, 1, column)
    strips = [boxes[index] for index in range(len(seen.row))]
    cards = [
        CardPiece(*strip.centre, strip.width - _SPACE, face, slim_height=strip.height)
        for strip, face in zip(strips, seen.row, strict=True)
    ]
    return OpenRow(cards, strips, boxes.get(_GAP, strips[0]).centre)


def draw_fold(scene: Scene, lane: Box, position: Position) -> None:
    across = _across(places_as_dealt(position).dealt)
    draw_track(scene, _box_at(lane, across, 0, across - 1), _box_at(lane, across, 1, 0))


def _across(dealt: int) -> int:
    return ceil(dealt / 2)


def _box_at(lane: Box, across: int, line: int, column: int) -> Box:
    pitch = min((lane.width - 2 * _END) / across, _WIDEST_PITCH)
    height = lane.height / 2 - OpenRow.headroom
    x = lane.centre[0] + (column - (across - 1) / 2) * pitch
    bottom = lane.y + lane.height * (line + 1) / 2
    return around(x, bottom - height / 2, pitch, height)
