"""The number cards. They are plain rectangles: the game rounds the corners at each size."""

from PIL import Image

from art.pen import Pen
from art.symbols import SPARKLE, SUITS, stamp

WIDTH, HEIGHT = 420, 588
MIDDLE = WIDTH / 2, HEIGHT / 2
INDEX_X = 58
_RANK_X = 53
_CORNER_SUIT = 18  # Tiny, so that a child who counts the pips does not count it.
PAPER, RED, BLACK, GOLD = "#fdfaf2", "#c41e32", "#1b1d26", "#e0b04c"
INK = {"S": BLACK, "H": RED, "D": RED, "C": BLACK}
FOUR_COLOUR_INK = {"D": "#1558c8", "C": "#0e7436"}

# Pips as (column, row), from -1 to 1. Those below the middle are upside down.
_CORNERS = [(column, row) for column in (-1, 1) for row in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0.0), (1, 0.0)]
_EIGHT = [*_CORNERS, *((column, row / 3) for column, row in _CORNERS)]
_PIPS: dict[int, list[tuple[int, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def number_card(number: int, suit: str, ink: str) -> Image.Image:
    pen = Pen(WIDTH, HEIGHT, PAPER)
    for _ in range(2):
        pen.write("A" if number == 1 else str(number), (_RANK_X, 64), 122, ink, widest=84)
        stamp(pen, SUITS[suit], (_RANK_X, 138), _CORNER_SUIT, ink)
        pen.turn_round()
    if number == 1:
        _draw_ace(pen, suit, ink)
    size = 66 if number <= 3 else 54 if number <= 6 else 47 if number <= 8 else 45
    for column, row in _PIPS.get(number, ()):
        centre = MIDDLE[0] + 66 * column, MIDDLE[1] + 172 * row
        stamp(pen, SUITS[suit], centre, size, ink, turn=180 if row > 0 else 0)
    return pen.finish()


def _draw_ace(pen: Pen, suit: str, ink: str) -> None:
    x, y = MIDDLE
    stamp(pen, SUITS[suit], MIDDLE, 112, ink)
    for side in (-1, 1):
        stamp(pen, SPARKLE, (x, y + side * 160), 22, GOLD)
        pen.disc((x, y + side * 198), 5, GOLD)
