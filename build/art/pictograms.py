"""The icons that are little pictures, each drawn in white on a 128-pixel mask."""

from collections.abc import Callable

from art.outlines import box, line, loop
from art.pen import Pen, arc, mirrored, placed
from art.symbols import SUITS, stamp

_CENTRE = 64, 64


def _log(pen: Pen) -> None:
    pen.panel((18, 6, 110, 122), 14, 255)
    for y, end in ((36, 88), (64, 88), (92, 70)):
        pen.stroke([(40, y), (end, y)], 0, 12)


def _flame(pen: Pen) -> None:
    pen.fill(loop("64,124 28,108 18,74 30,38! 43,54! 52,26 74,2! 82,32 108,72 100,108"), 255)
    pen.fill(loop("64,112 47,101 50,82 65,62! 78,83 81,101"), 0)


def _trophy(pen: Pen) -> None:
    handle = line("96,24 118,24! 112,52 88,66")
    for side in (handle, mirrored(handle, 64)):
        pen.stroke(side, 255, 11)
    pen.fill(loop("28,8! 100,8! 94,58 64,86 34,58"), 255)
    pen.panel((55, 78, 73, 108), 0, 255)
    pen.panel((32, 102, 96, 122), 7, 255)


def _home(pen: Pen) -> None:
    pen.shape([(64, 13), (118, 62), (10, 62)], 255, 255, 12)
    pen.panel((22, 56, 106, 120), 8, 255)
    pen.panel((51, 78, 77, 136), 8, 0)


def _power(pen: Pen) -> None:
    pen.stroke(arc((64, 69), 46, 46, -50, 230), 255, 16)
    pen.stroke([(64, 13), (64, 62)], 255, 16)


def _speaker(pen: Pen) -> None:
    pen.shape([(10, 48), (32, 48), (60, 22), (60, 106), (32, 80), (10, 80)], 255, 255, 10)
    for radius in (28, 54):
        pen.stroke(arc(_CENTRE, radius, radius, -45, 45), 255, 12)


def _gear(pen: Pen) -> None:
    for turn in range(0, 360, 45):
        pen.shape(
            placed([(-10, -38), (-7, -56), (7, -56), (10, -38)], _CENTRE, 1, turn), 255, 255, 8
        )
    pen.disc(_CENTRE, 45, 255)
    pen.disc(_CENTRE, 20, 0)


def _folder(pen: Pen) -> None:
    pen.shape([(12, 22), (46, 22), (60, 38), (12, 38)], 255, 255, 12)
    pen.panel((6, 30, 122, 112), 12, 255)
    pen.stroke([(0, 49), (128, 49)], 0, 6)


def _eye(pen: Pen) -> None:
    pen.shape(loop("6,64! 64,26 122,64! 64,102"), 255, 255, 8)
    pen.disc(_CENTRE, 29, 0)
    pen.disc(_CENTRE, 16, 255)


def _dice(pen: Pen) -> None:
    pen.panel((9, 9, 119, 119), 24, 255)
    for pip in ((37, 37), (91, 37), _CENTRE, (37, 91), (91, 91)):
        pen.disc(pip, 11.5, 0)


def _check(pen: Pen) -> None:
    pen.stroke([(18, 68), (49, 99), (110, 31)], 255, 20)


def _rematch(pen: Pen) -> None:
    for _ in range(2):
        pen.stroke(arc(_CENTRE, 46, 46, 195, 320), 255, 15)
        pen.shape([(116, 16), (116, 52), (80, 52)], 255, 255, 6)
        pen.turn_round()


def _bulb(pen: Pen) -> None:
    pen.disc((64, 46), 42, 255)
    pen.shape([(36, 68), (92, 68), (80, 90), (48, 90)], 255, 255, 8)
    pen.stroke([(50, 105), (78, 105)], 255, 10)
    pen.stroke([(57, 119), (71, 119)], 255, 10)
    pen.stroke(arc((64, 46), 25, 25, 185, 260), 0, 8)


def _cards(pen: Pen) -> None:
    card = box(0, 0, 33, 47, 9)
    pen.fill(placed(card, (46, 62), 1, -15), 255)
    pen.shape(placed(card, (82, 67), 1, 13), 0, 0, 14)
    pen.fill(placed(card, (82, 67), 1, 13), 255)
    stamp(pen, SUITS["H"], (82, 68), 20, 0, turn=13)


def _expand(pen: Pen) -> None:
    for turn in range(0, 360, 90):
        pen.stroke(placed([(20, -48), (48, -48), (48, -20)], _CENTRE, 1, turn), 255, 16)


def _export(pen: Pen) -> None:
    pen.stroke([(16, 78), (16, 113), (112, 113), (112, 78)], 255, 15)
    pen.stroke([(64, 82), (64, 16)], 255, 16)
    pen.stroke([(37, 41), (64, 14), (91, 41)], 255, 16)


def _bin(pen: Pen) -> None:
    pen.panel((46, 5, 82, 26), 8, 255)
    pen.stroke([(20, 25), (108, 25)], 255, 14)
    pen.shape([(30, 46), (98, 46), (92, 117), (36, 117)], 255, 255, 12)
    for x in (51, 77):
        pen.stroke([(x, 60), (x, 103)], 0, 10)


def _magnifier(pen: Pen) -> None:
    pen.stroke(arc((53, 53), 38, 38), 255, 15)
    pen.stroke([(85, 85), (112, 112)], 255, 20)


def _globe(pen: Pen) -> None:
    pen.stroke(arc(_CENTRE, 56, 56), 255, 11)
    pen.stroke(arc(_CENTRE, 24, 56), 255, 9)
    for y in (45, 83):
        pen.stroke([(13, y), (115, y)], 255, 9)


def _coin(pen: Pen) -> None:
    pen.disc(_CENTRE, 56, 255)
    pen.fill(loop("64,96 44,86 44,64 64,28! 84,64 84,86"), 0)


def _lock(pen: Pen) -> None:
    pen.stroke([(38, 60), *arc((64, 42), 26, 28, 180, 360), (90, 60)], 255, 15)
    pen.panel((18, 56, 110, 122), 12, 255)
    pen.disc((64, 88), 12, 0)


def _hourglass(pen: Pen) -> None:
    side = line("34,12 38,40 58,64! 38,88 34,116")
    for outline in (side, mirrored(side, 64)):
        pen.stroke(outline, 255, 7)
    for y in (9, 119):
        pen.stroke([(24, y), (104, y)], 255, 11)
    pen.fill([(42, 109), (48, 94), (64, 84), (80, 94), (86, 109)], 255)


PICTOGRAMS: dict[str, Callable[[Pen], None]] = {
    draw.__name__.removeprefix("_"): draw
    for draw in (
        *(_log, _flame, _trophy, _home, _power, _speaker, _gear, _folder, _eye),
        *(_dice, _check, _rematch, _bulb, _cards, _expand, _export, _bin, _magnifier, _globe),
        *(_coin, _lock, _hourglass),
    )
}
