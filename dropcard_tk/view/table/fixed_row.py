"""The row under rules that reward memory: between shuffles, no card ever moves sideways."""

from typing import NamedTuple

from dropcard_tk.engine.events import Burnt, Shuffled
from dropcard_tk.engine.match import Position
from dropcard_tk.view.drawing.geometry import CARD_SHAPE, Box, around
from dropcard_tk.view.table.layout import ROW_CARD
from dropcard_tk.view.table.pieces import CardPiece
from dropcard_tk.view.table.row import Row

_SLIM_HEIGHT, _SLIMMER_THAN, _SPACE = 112, 80, 3


class Deal(NamedTuple):
    cards: int
    places: list[int]  # where each card that is left was dealt
    last_burnt: int


def dealt_places(position: Position) -> Deal:
    dealt, places, last_burnt = 0, [], 0
    for event in position.events:
        if isinstance(event, Shuffled):
            dealt, places = event.cards, list(range(event.cards))
        elif isinstance(event, Burnt):
            last_burnt = places.pop(event.place)
    return Deal(dealt, places, last_burnt)


def fixed_row(lane: Box, position: Position) -> Row:
    """Side by side, and slim if need be, so that each can be read and a burnt one leaves a hole."""
    dealt, places, last_burnt = dealt_places(position)
    pitch = min(ROW_CARD + 4 * _SPACE, lane.width / dealt)
    width = min(ROW_CARD, pitch - _SPACE)
    slim_height = _SLIM_HEIGHT if width < _SLIMMER_THAN else None
    height = slim_height or width * CARD_SHAPE

    def x_of(place: int) -> float:
        return lane.centre[0] + (place - (dealt - 1) / 2) * pitch

    y = lane.y + height / 2
    cards = [
        CardPiece(x_of(place), y, width, face, slim_height=slim_height)
        for place, face in zip(places, position.seen.row, strict=True)
    ]
    strips = [around(card.x, y, pitch, height) for card in cards]
    return Row(cards, strips, x_of(last_burnt), is_fixed=True)
