"""The face of a button that leads along the row. A child who cannot read goes by its arrow."""

from dropcard_tk.controller.table.offers import Offer
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Anchor, Scene

DIRECTIONS = ("left", "right")
_ARROW = 54
_NUMBER = 54
_WORD_BESIDE_NUMBER = 17
_WORD_ALONE = 26
_MARGIN = 6
_GAP = 8


def draw_direction_label(scene: Scene, face: Box, offer: Offer, ink: str) -> None:
    """The arrow is on the side that it points to, and the number and the word follow inwards."""
    inside = face.inset(_MARGIN)
    room = inside.part(0, inside.width - _ARROW - _MARGIN)
    texts = []
    for words, size in _words_and_sizes(offer):
        line = room.middle(room.width, min(face.height, size * 1.4))
        width = scene.width_of(words, line, size)
        texts.append((words, size, line, width))
        room = room.part(width + _GAP)
    total = _ARROW + sum(width for *_rest, width in texts) + _GAP * (len(texts) - 1)
    inwards = 1 if offer.icon == "left" else -1
    anchor: Anchor = "w" if offer.icon == "left" else "e"
    x = inside.centre[0] - inwards * (total + _MARGIN) / 2
    scene.glyph(offer.icon, x + inwards * _ARROW / 2, inside.centre[1], _ARROW, ink)
    x += inwards * _ARROW
    for words, size, line, width in texts:
        left = min(x, x + inwards * line.width)
        scene.text(words, line._replace(x=left), size, ink, bold=True, anchor=anchor)
        x += inwards * (width + _GAP)


def _words_and_sizes(offer: Offer) -> list[tuple[str, int]]:
    if offer.caption is None:
        return [(offer.label, _WORD_ALONE)]
    return [(str(offer.caption.number), _NUMBER), (offer.caption.word, _WORD_BESIDE_NUMBER)]
