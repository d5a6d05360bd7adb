"""The two jokers: a laughing jester by day, and a cat by night."""

from collections.abc import Callable

from PIL import Image

from art.faces import BLACK, HEIGHT, INDEX_X, MIDDLE, PAPER, RED, WIDTH
from art.pen import Pen, Point, arc, curve, mirrored, placed, symmetric
from art.symbols import SPARKLE, STAR, stamp

_X = MIDDLE[0]
_INK, _GOLD, _SKIN, _ROSE = "#2a1c24", "#f5c44e", "#ffdfbd", "#f59a94"
_NIGHT, _VIOLET, _MOON = "#39407a", "#8f6fd6", "#fff0b8"


def red_joker() -> Image.Image:
    pen = _joker_card(RED)
    pen.disc((_X, 310), 128, "#ffe9ae")
    for turn in range(0, 360, 20):
        pen.fill(placed([(0, 0), (-0.085, -1), (0.085, -1)], (_X, 310), 127, turn), "#ffd673")
    _collar(pen, 378, (RED, _GOLD))
    for side in _sides():
        pen.shape(side(arc((_X + 72, 326), 15, 20)), _SKIN, _INK)
    pen.shape(arc((_X, 322), 72, 82), _SKIN, _INK)
    _jester_hat(pen)
    for side in _sides():
        pen.stroke(side(arc((_X + 29, 316), 14, 13, 195, 345)), _INK, 5.5)
        pen.fill(side(arc((_X + 48, 340), 14, 11)), _ROSE)
    pen.shape(
        symmetric(
            curve((_X, 354), (222, 354, 238, 352, 248, 346), (244, 376, 228, 388, _X, 388)), _X
        ),
        "#7a1226",
        _INK,
    )
    pen.fill(
        symmetric(curve((_X, 356), (222, 356, 236, 354, 244, 351), (239, 363), (_X, 366)), _X),
        "white",
    )
    pen.fill(arc((_X, 380), 15, 6), _ROSE)
    pen.shape(arc((_X, 333), 12, 11), RED, _INK, 3)
    pen.disc((_X - 4, 329), 3, "white")
    return pen.finish()


def _jester_hat(pen: Pen) -> None:
    crest = curve((170, 262), (160, 190, 186, 110, 252, 92), (228, 140, 246, 200, 250, 262))
    pen.shape(crest, _GOLD, _INK)
    _woken(pen, (262, 88), RED)
    horn = curve(
        (_X, 268),
        (214, 200, 262, 156, 310, 170),
        (342, 180, 354, 212, 352, 244),
        (326, 208, 288, 222, 280, 286),
    )
    for side, colour in zip(_sides(), (RED, "#ea6a3a"), strict=True):
        pen.shape(side(horn), colour, _INK)
        _woken(pen, side([(352, 256)])[0], _GOLD)
    band = curve(
        (_X, 254), (240, 254, 268, 262, 286, 274), (282, 298), (262, 286, 238, 280, _X, 280)
    )
    pen.fill(symmetric(band, _X), PAPER)
    for side in _sides():
        pen.stroke(side(band), _INK, 4)
    for x, y in ((-56, 276), (-28, 269), (0, 267), (28, 269), (56, 276)):
        stamp(pen, SPARKLE, (_X + x, y), 9, RED)


def black_joker() -> Image.Image:
    pen = _joker_card(BLACK)
    pen.disc((_X, 300), 132, _NIGHT)
    pen.disc((_X, 300), 116, _MOON)
    pen.disc((318, 104), 44, _GOLD)
    pen.disc((300, 92), 39, PAPER)
    for x, y, size in ((366, 186, 15), (140, 96, 14), (52, 420, 17), (96, 500, 12), (258, 52, 9)):
        stamp(pen, SPARKLE, (x, y), size, _VIOLET)
    _collar(pen, 374, (_VIOLET, PAPER))
    for side in _sides():
        pen.shape(
            side(curve((232, 256), (252, 226, 276, 206, 298, 198), (308, 232, 304, 272, 292, 304))),
            BLACK,
            BLACK,
        )
        pen.fill(
            side(curve((256, 256), (266, 240, 278, 228, 289, 222), (293, 240, 291, 260, 286, 276))),
            _ROSE,
        )
    pen.fill(arc((_X, 322), 96, 78), BLACK)
    _cat_hat(pen)
    _cat_face(pen)
    return pen.finish()


def _cat_hat(pen: Pen) -> None:
    cone = curve(
        (172, 256),
        (180, 210, 196, 170, 214, 138),
        (228, 174, 242, 214, 248, 256),
        (226, 268, 194, 268, 172, 256),
    )
    pen.shape(cone, _VIOLET, _INK)
    for x, y, size in ((198, 238, 12), (226, 222, 9), (210, 192, 9)):
        stamp(pen, STAR, (x, y), size, _MOON)
    _woken(pen, (215, 128), _GOLD)


def _cat_face(pen: Pen) -> None:
    pen.fill(arc((_X - 38, 312), 23, 24), "#c9ec6a")
    pen.fill(arc((_X - 36, 312), 9, 20), BLACK)
    pen.disc((_X - 44, 302), 5, "white")
    pen.stroke(arc((_X + 38, 320), 21, 16, 195, 345), "#c9ec6a", 7)  # the wink
    pen.shape([(_X - 9, 340), (_X + 9, 340), (_X, 350)], _ROSE, _ROSE, 5)
    for side in _sides():
        pen.stroke(side(curve((_X, 354), (212, 374, 238, 378, 246, 358))), PAPER, 4)
        for y, tip in ((344, 332), (352, 352), (360, 372)):
            pen.stroke(side([(260, y), (298, tip)]), PAPER, 2.5)


def _joker_card(ink: str) -> Pen:
    pen = Pen(WIDTH, HEIGHT, PAPER)
    for _ in range(2):
        stamp(pen, STAR, (INDEX_X - 4, 58), 40, ink)
        for row, letter in enumerate("JOKER"):
            pen.write(letter, (34, 124 + 39 * row), 45, ink)
        pen.turn_round()
    return pen


def _collar(pen: Pen, top: float, colours: tuple[str, str]) -> None:
    petal = symmetric(curve((0, 0), (26, 16, 34, 56, 0, 104)))
    for turn, colour in ((-62, 0), (62, 0), (-31, 1), (31, 1), (0, 0)):
        pen.shape(placed(petal, (_X, top), 1, turn), colours[colour], _INK)
        _woken(pen, placed([(0, 112)], (_X, top), 1, turn)[0], _GOLD, 10)


def _woken(pen: Pen, centre: Point, colour: str, radius: float = 14) -> None:
    pen.shape(arc(centre, radius, radius), colour, _INK, 3.5)
    pen.disc((centre[0] - radius / 3, centre[1] - radius / 3), radius / 4, "white")


def _sides() -> tuple[Callable[[list[Point]], list[Point]], ...]:
    """The right side as drawn, and its mirror image."""
    return list, lambda points: mirrored(points, _X)
