"""Suits and emblems, each as outlines within a square from -1 to 1."""

from math import cos, pi, sin

from art.pen import Colour, Pen, Point, arc, curve, placed, symmetric

Symbol = list[list[Point]]


def star(points: int = 5, waist: float = 0.45) -> list[Point]:
    radii = [1, waist] * points
    return [(r * sin(i * pi / points), -r * cos(i * pi / points)) for i, r in enumerate(radii)]


_STEM = symmetric(curve((0.05, 0.1), (0.06, 0.6, 0.16, 0.86, 0.4, 1)))
_HEART = curve(
    (0, -0.46),
    (0.1, -0.8, 0.28, -0.94, 0.5, -0.94),
    (0.78, -0.94, 0.95, -0.7, 0.95, -0.42),
    (0.95, 0.1, 0.3, 0.46, 0, 1),
)
_SPADE = curve(
    (0, -1),
    (0.28, -0.54, 0.9, -0.24, 0.9, 0.24),
    (0.9, 0.5, 0.72, 0.68, 0.48, 0.68),
    (0.26, 0.68, 0.08, 0.54, 0, 0.3),
)
_DIAMOND = curve((0, -1.04), (0.24, -0.64, 0.5, -0.3, 0.82, 0), (0.5, 0.3, 0.24, 0.64, 0, 1.04))
_LEAVES = [arc(centre, 0.45, 0.45) for centre in ((0, -0.55), (-0.51, 0.2), (0.51, 0.2))]
_DROP = curve((0, -1), (0.2, -0.55, 0.7, -0.15, 0.7, 0.32), (0.7, 0.72, 0.38, 1, 0, 1))

SUITS: dict[str, Symbol] = {
    "S": [symmetric(_SPADE), _STEM],
    "H": [symmetric(_HEART)],
    "D": [symmetric(_DIAMOND)],
    "C": [*_LEAVES, arc((0, 0), 0.25, 0.25), _STEM],
}
DROP: Symbol = [symmetric(_DROP)]
STAR: Symbol = [star()]
SPARKLE: Symbol = [star(4, 0.28)]


def stamp(
    pen: Pen, symbol: Symbol, centre: Point, size: float, colour: Colour, turn: float = 0
) -> None:
    for outline in symbol:
        pen.fill(placed(outline, centre, size, turn), colour)
