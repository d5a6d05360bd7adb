"""Digits, suits and icons as masks. The game tints them, so it needs no font engine."""

from collections.abc import Iterator

from PIL import Image

from art.pen import Pen, Point, placed
from art.pictograms import PICTOGRAMS
from art.symbols import SPARKLE, STAR, SUITS, stamp

_SIZE = 128
_CENTRE = _SIZE / 2, _SIZE / 2
_TRIANGLE = [(-0.5, -0.68), (0.66, 0.0), (-0.5, 0.68)]
_CHEVRON = [(-0.3, -0.62), (0.34, 0.0), (-0.3, 0.62)]
_BAR = [(-0.7, 0.0), (0.7, 0.0)]

# Each icon is a list of (points, quarter turns, whether it is filled).
_ICONS: dict[str, list[tuple[list[Point], float, bool]]] = {
    "right": [(_TRIANGLE, 0, True)],
    "left": [(_TRIANGLE, 2, True)],
    "last": [(_TRIANGLE, 0, True), ([(0.76, -0.68), (0.76, 0.68)], 0, False)],
    "first": [(_TRIANGLE, 2, True), ([(0.76, -0.68), (0.76, 0.68)], 2, False)],
    "pause": [([(0.3, -0.64), (0.5, -0.64), (0.5, 0.64), (0.3, 0.64)], q, True) for q in (0, 2)],
    "forward": [(_CHEVRON, 0, False)],
    "down": [(_CHEVRON, 1, False)],
    "back": [(_CHEVRON, 2, False)],
    "up": [(_CHEVRON, 3, False)],
    "minus": [(_BAR, 0, False)],
    "plus": [(_BAR, 0, False), (_BAR, 1, False)],
    "cross": [(_BAR, 0.5, False), (_BAR, 1.5, False)],
    "menu": [([(-0.75, y), (0.75, y)], 0, False) for y in (-0.58, 0, 0.58)],
}


def glyphs() -> Iterator[tuple[str, Image.Image]]:
    for label in (*map(str, range(11)), "A", "?"):
        pen = _blank()
        pen.write(label, _CENTRE, 140, 255, widest=124)
        yield {"A": "ace", "?": "question"}.get(label, label), pen.finish()
    for name, symbol in {**SUITS, "star": STAR, "sparkle": SPARKLE}.items():
        pen = _blank()
        stamp(pen, symbol, _CENTRE, 60, 255)
        yield name, pen.finish()
    for name, parts in _ICONS.items():
        pen = _blank()
        for points, quarters, filled in parts:
            outline = placed(points, _CENTRE, 62, 90 * quarters)
            if filled:
                pen.shape(outline, 255, 255, 14)
            else:
                pen.stroke(outline, 255, 19)
        yield name, pen.finish()
    for name, draw in PICTOGRAMS.items():
        pen = _blank()
        draw(pen)
        yield name, pen.finish()
    yield "robot", _robot()
    yield "phone", _phone()


def _blank() -> Pen:
    return Pen(_SIZE, _SIZE, 0, "L")


def _robot() -> Image.Image:
    pen = _blank()
    pen.stroke([(64, 14), (64, 40)], 255, 8)
    pen.disc((64, 14), 10, 255)
    pen.panel((2, 60, 126, 90), 8, 255)
    pen.panel((14, 34, 114, 116), 20, 255)
    for x in (44, 84):
        pen.disc((x, 67), 12, 0)
    pen.stroke([(48, 96), (80, 96)], 0, 8)
    return pen.finish()


def _phone() -> Image.Image:
    pen = _blank()
    pen.panel((26, 2, 102, 126), 16, 255)
    pen.panel((37, 16, 91, 98), 4, 0)
    pen.disc((64, 112), 6, 0)
    return pen.finish()
