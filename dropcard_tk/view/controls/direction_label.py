"""The face of a button that leads along the row. It has no word, since the row lies sideways."""

from dropcard_tk.controller.table.offers import Offer
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.scene import Scene

DIRECTIONS = ("left", "right")
_ARROW = 54
_NUMBER = 54
_NUMBER_WIDTH = 76
_SLIVERS = 5  # the rest of the row, in the picture of one end
_SLIVER_PITCH = 13
_SLIVER_SIZE = 9, 34
_END_CARD = 38
_GAP = 8


def draw_direction_label(scene: Scene, face: Box, offer: Offer, ink: str) -> None:
    """The arrow is on the side that it points to. Inwards follows the number, or the row's end."""
    inwards = 1 if offer.icon == "left" else -1
    width = _NUMBER_WIDTH if offer.caption else _GAP + _END_CARD + _SLIVERS * _SLIVER_PITCH
    middle, y = face.centre
    edge = middle - inwards * (width - _ARROW) / 2  # between the arrow and what follows it
    scene.glyph(offer.icon, edge - inwards * _ARROW / 2, y, _ARROW, ink)
    if offer.caption:
        box = around(edge + inwards * width / 2, y, width, min(face.height, _NUMBER * 1.4))
        scene.text(str(offer.caption.number), box, _NUMBER, ink, bold=True, anchor="center")
        return
    x = edge + inwards * (_GAP + _END_CARD / 2)
    scene.card(offer.card, x, y, _END_CARD)
    for index in range(_SLIVERS):
        across = _END_CARD / 2 + _SLIVER_PITCH * (index + 0.75)
        scene.panel(around(x + inwards * across, y, *_SLIVER_SIZE), ink, 3)
