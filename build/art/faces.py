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

# Each number's rows of pips, the distance between rows, and a pip's half height. Rows of three
# keep to the middle of the card, where there is no corner to crowd.
_LAYOUTS: dict[int, tuple[tuple[int, ...], float, float]] = {
    2: ((1, 1), 230, 76),
    3: ((1, 1, 1), 166, 66),
    4: ((2, 2), 200, 57),
    5: ((2, 1, 2), 122, 54),
    6: ((2, 2, 2), 134, 52),
    7: ((2, 3, 2), 132, 50),
    8: ((2, 2, 2, 2), 116, 47),
    9: ((1, 2, 3, 2, 1), 102, 46),
    10: ((2, 3, 3, 2), 116, 46),
}
_PIP_GAP = 22


def number_card(number: int, suit: str, ink: str) -> Image.Image:
    pen = Pen(WIDTH, HEIGHT, PAPER)
    for _ in range(2):
        pen.write("A" if number == 1 else str(number), (_RANK_X, 64), 122, ink, widest=84)
        stamp(pen, SUITS[suit], (_RANK_X, 138), _CORNER_SUIT, ink)
        pen.turn_round()
    if number == 1:
        _draw_ace(pen, suit, ink)
    else:
        _draw_pips(pen, number, suit, ink)
    return pen.finish()


def _draw_pips(pen: Pen, number: int, suit: str, ink: str) -> None:
    """All upright, so that a child sees so many of the same thing."""
    rows, pitch, size = _LAYOUTS[number]
    for row, count in enumerate(rows):
        y = MIDDLE[1] + pitch * (row - (len(rows) - 1) / 2)
        for column in range(count):
            x = MIDDLE[0] + (2 * size + _PIP_GAP) * (column - (count - 1) / 2)
            stamp(pen, SUITS[suit], (x, y), size, ink)


def _draw_ace(pen: Pen, suit: str, ink: str) -> None:
    x, y = MIDDLE
    stamp(pen, SUITS[suit], MIDDLE, 112, ink)
    for side in (-1, 1):
        stamp(pen, SPARKLE, (x, y + side * 160), 22, GOLD)
        pen.disc((x, y + side * 198), 5, GOLD)
