"""A puzzle's row: one line, in which no card ever moves sideways."""

from dropcard_tk.controller.table.description import places_of
from dropcard_tk.engine.match import Position
from dropcard_tk.view.drawing.geometry import CARD_SHAPE, Box, around
from dropcard_tk.view.table.layout import ROW_CARD
from dropcard_tk.view.table.pieces import CardPiece
from dropcard_tk.view.table.row import FixedRow

_SLIM_HEIGHT = 112
_SLIMMER_THAN = 80
_SPACE = 3


def fixed_row(lane: Box, position: Position) -> FixedRow:
    """The cards stand side by side, slim if need be, and a burnt one leaves a hole."""
    places = places_of(position)
    pitch = min(ROW_CARD + 4 * _SPACE, lane.width / places.dealt)
    width = min(ROW_CARD, pitch - _SPACE)
    slim_height = _SLIM_HEIGHT if width < _SLIMMER_THAN else None
    height = slim_height or width * CARD_SHAPE

    def x_of(place: int) -> float:
        return lane.centre[0] + (place - (places.dealt + 1) / 2) * pitch

    y = lane.y + height / 2
    cards = [
        CardPiece(x_of(place), y, width, face, slim_height=slim_height)
        for place, face in zip(places.numbers, position.seen.row, strict=True)
    ]
    strips = [around(card.x, y, pitch, height) for card in cards]
    gap = x_of(places.last_burnt), y + height / 2 - 2
    return FixedRow(cards, strips, gap)
