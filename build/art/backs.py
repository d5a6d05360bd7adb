"""Three card backs, each with its own pattern so that they differ in more than colour."""

from collections.abc import Callable
from itertools import product

from PIL import Image

from art.faces import HEIGHT, MIDDLE, PAPER, WIDTH
from art.pen import Pen, arc, placed
from art.symbols import DROP, SPARKLE, stamp, star

_GOLD = "#f0c866"


def _lattice(pen: Pen) -> None:
    for column, row in product(range(-6, 7), range(-7, 8)):
        centre = MIDDLE[0] + column * 36, MIDDLE[1] + row * 46
        if (column + row) % 2:
            pen.fill(placed([(0, -40), (31, 0), (0, 40), (-31, 0)], centre, 1), "#a82740")
            stamp(pen, SPARKLE, centre, 11, "#dd7a72")


def _waves(pen: Pen) -> None:
    for row, column in product(range(22), range(7)):
        centre = column * 84 - 42 * (row % 2), row * 30
        for radius, colour in ((44, "#5aa2d8"), (40, "#17549a"), (29, "#3c80c0"), (25, "#17549a")):
            pen.disc(centre, radius, colour)


def _stars(pen: Pen) -> None:
    for column, row in product(range(-5, 6), range(-7, 8)):
        centre = MIDDLE[0] + column * 38, MIDDLE[1] + row * 40
        if (column + row) % 2:
            stamp(pen, SPARKLE, centre, 17, "#a48ee0")
        else:
            pen.disc(centre, 3, _GOLD)


BACKS: dict[str, tuple[str, str, Callable[[Pen], None]]] = {
    "ruby": ("#861a30", "#611022", _lattice),
    "ocean": ("#17549a", "#0d3565", _waves),
    "midnight": ("#2e2560", "#1b1540", _stars),
}


def back(name: str) -> Image.Image:
    ground, dark, pattern = BACKS[name]
    pen = Pen(WIDTH, HEIGHT, ground)
    pattern(pen)
    pen.frame((14, 14, WIDTH - 14, HEIGHT - 14), 18, dark, 24)
    pen.frame((-20, -20, WIDTH + 20, HEIGHT + 20), 54, PAPER, 37)
    pen.frame((33, 33, WIDTH - 33, HEIGHT - 33), 8, _GOLD, 5)
    pen.fill(placed(star(16, 0.86), MIDDLE, 118), _GOLD)
    pen.disc(MIDDLE, 96, dark)
    pen.stroke(arc(MIDDLE, 85, 85), _GOLD, 3)
    draw_drop(pen, (MIDDLE[0], MIDDLE[1] - 4), 60, _GOLD, dark)
    return pen.finish()


def draw_drop(pen: Pen, centre: tuple[float, float], size: float, colour: str, glint: str) -> None:
    """The game's emblem."""
    stamp(pen, DROP, centre, size, colour)
    pen.stroke(placed(arc((0, 0.3), 0.46, 0.46, 100, 170), centre, size), glint, size / 9)
