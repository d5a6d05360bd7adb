"""Where the table's parts go, for any window shape and number of players."""

from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.view.drawing.geometry import CARD_SHAPE, DESIGN_HEIGHT, Box, around, card_box

ROW_CARD = 96
GRID_CARD = 80
SLOT_CARD = 140
PILE_CARD = 112
_WIDEST, _TALLEST = 1640, 940
_MOST_LARGE_PLATES = 5


class Layout:
    def __init__(self, bounds: Box, seats: int) -> None:
        width, height = min(bounds.width, _WIDEST), min(bounds.height, _TALLEST)
        page = bounds.middle(width, height).inset(32)
        spare = (height - DESIGN_HEIGHT) / 5

        self.header = page.strip(8, 32)
        self.plates = _plates(page.strip(48 + spare, 106), seats)
        middle = page.strip(166 + 2 * spare, 238)
        side = 300 + (page.width - 1216) / 3
        self.burnt = middle.part(0, side)
        self.log = middle.part(-side)
        self._slots = middle.inset(side + 8)
        self.band = page.strip(412 + 2.5 * spare, 44)
        self.row = page.strip(516 + 4 * spare, ROW_CARD * CARD_SHAPE).inset(8)
        self.under_row = Box(self.row.x, self.row.bottom + 6, self.row.width, 34)
        self.low_band = page.strip(654 + 4.5 * spare, 40)
        self.bar = Box(0, page.bottom - 100, bounds.width, bounds.bottom - page.bottom + 101)
        self.bar_content = page.strip(-100, 100).inset(16)
        self._grid = page.strip(164 + 1.5 * spare, 484 + 2.5 * spare).middle(1078, 484 + spare)

    @property
    def pile(self) -> tuple[float, float]:
        x, y = self.burnt.centre
        return x, y + 4

    @property
    def deck(self) -> tuple[float, float]:
        """Where the cards are gathered for a round's first shuffle."""
        return self._grid.centre

    def slots(self, count: int) -> list[Box]:
        pitch = min(SLOT_CARD + 34, self._slots.width / count)
        x, y = self._slots.centre
        width = min(SLOT_CARD, pitch - 12)
        return [card_box(x + (i - (count - 1) / 2) * pitch, y + 19, width) for i in range(count)]

    def grid_place(self, card: Card) -> Box:
        """A suit to a line, with the jokers at the side."""
        line, column = divmod(DECK.index(card), 10)
        if card.is_joker:
            line, column = column + 1, 10
        grid = self._grid
        x, y = grid.x + grid.width * (column + 0.5) / 11, grid.y + grid.height * (line + 0.5) / 4
        return card_box(x, y, GRID_CARD)

    def lost_card(self, seat: int) -> Box:
        plate = self.plates[seat]
        width = (plate.height - (16 if plate.height > 60 else 6)) / CARD_SHAPE
        return card_box(plate.x + width / 2 + plate.height / 11 + 1, plate.centre[1], width)


def _plates(area: Box, seats: int) -> list[Box]:
    if seats <= _MOST_LARGE_PLATES:
        return area.middle(min(area.width, 312 * seats), area.height).columns(seats, 12)
    across = (seats + 1) // 2
    pitch = min(300, (area.width + 8) / across)
    plates = []
    for seat in range(seats):
        line, column = divmod(seat, across)
        in_line = seats - across if line else across
        x = area.centre[0] + (column - (in_line - 1) / 2) * pitch
        plates.append(around(x, area.y + 25 + 56 * line, pitch - 8, 50))
    return plates
