"""Outlines written as the few points that a smooth line passes through."""

from math import copysign, cos, dist, radians, sin

from art.pen import Point, arc, curve, mirrored, placed

Outline = list[Point]
_Knot = tuple[Point, bool]


def line(text: str) -> Outline:
    """A curve through points such as "0,0 9,4! 20,0", where "!" marks a corner."""
    knots = _knots(text)
    return _spline([knots[0], *knots, knots[-1]])


def loop(text: str) -> Outline:
    return _closed(_knots(text))


def twin(text: str) -> Outline:
    """A symmetric loop from its right half, which starts and ends on x = 0."""
    half = _knots(text)
    return _closed([*half, *(((-x, y), sharp) for (x, y), sharp in half[-2:0:-1])])


def oval(x: float, y: float, rx: float, ry: float = 0, turn: float = 0) -> Outline:
    return placed(arc((0, 0), rx, ry or rx), (x, y), 1, turn)


def box(x: float, y: float, rx: float, ry: float, radius: float) -> Outline:
    points: Outline = []
    for start in range(0, 360, 90):
        towards = radians(start + 45)
        centre = x + copysign(rx - radius, cos(towards)), y + copysign(ry - radius, sin(towards))
        points += arc(centre, radius, radius, start, start + 90)
    return points


def scalloped(x: float, y: float, rx: float, ry: float, lobes: int, depth: float) -> Outline:
    """An oval with a fluffy edge, and a lobe at the top."""
    points = []
    for step in range(lobes * 16):
        angle = radians(step * 360 / (lobes * 16))
        inset = depth * (1 - abs(cos(angle * lobes / 2)) ** 0.8)
        points.append((x + (rx - inset) * sin(angle), y - (ry - inset) * cos(angle)))
    return points


def both(outline: Outline) -> list[Outline]:
    return [mirrored(outline), outline]


def _knots(text: str) -> list[_Knot]:
    pairs = ((word.rstrip("!").split(","), word.endswith("!")) for word in text.split())
    return [((float(x), float(y)), sharp) for (x, y), sharp in pairs]


def _closed(knots: list[_Knot]) -> Outline:
    return _spline([knots[-1], *knots, *knots[:2]])


def _spline(knots: list[_Knot]) -> Outline:
    segments = []
    for index in range(1, len(knots) - 2):
        before, start, end, after = knots[index - 1 : index + 3]
        first, second = _handle(before[0], start, end[0]), _handle(after[0], end, start[0])
        # A corner aims at its neighbour's handle, so that the curve arrives still bending.
        if first == start[0]:
            first = _halfway(first, second)
        elif second == end[0]:
            second = _halfway(second, first)
        segments.append((*first, *second, *end[0]))
    return curve(knots[1][0], *segments)


def _halfway(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def _handle(behind: Point, knot: _Knot, ahead: Point) -> Point:
    """Handles are as long as their own segment needs, so uneven points make no lumps."""
    (x, y), sharp = knot
    if sharp or behind == (x, y):
        return x, y
    back, forth = dist(behind, (x, y)), dist((x, y), ahead)
    dx = (x - behind[0]) / back + (ahead[0] - x) / forth
    dy = (y - behind[1]) / back + (ahead[1] - y) / forth
    reach = 0.35 * forth / dist((0, 0), (dx, dy))
    return x + dx * reach, y + dy * reach
