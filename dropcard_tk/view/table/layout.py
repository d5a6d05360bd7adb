"""Where the table's parts go, for any window shape and number of players."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.cast import in_screen_order
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.drawing.backdrops import rail_drop
from dropcard_tk.view.drawing.geometry import (
    CARD_SHAPE,
    DESIGN_HEIGHT,
    Box,
    action_bar,
    around,
    card_box,
    main_button,
    play_area,
)
from dropcard_tk.view.drawing.portraits import OVERHANG, outfit_of

# These are the cards' widths.
ROW_CARD = 96
GRID_CARD = 78
SLOT_CARD = 164
_PILE_CARD = 96

RAIL = 26  # its width
RAIL_DROP = 120  # how far it curves down at the window's sides

# These are measured from the top of the page. A taller window spreads them apart.
_RAIL_TOP = 108
_GRID_TOP = 226
_TURN_TOP = 212
_ROW_TOP = 522
_FOLDED_ROW_TOP = 386

_MARGIN = 36
_GAP = 12
_GRID_WIDTH, _GRID_HEIGHT = 1060, 468
_GRID_COLUMNS, _GRID_LINES = 11, 4
_SIDE_WIDTH = 210  # of the burnt pile on the left, and the panel on the right
_SLOT_GAP = 46
_SMALL_MIDDLE_HEIGHT = 170
_FOLDED_ROW_HEIGHT = 284
_OPEN_ROW_HEIGHT = 298
_SMALL_MIDDLE_SCALE = 0.68

_SECOND_BUTTON = 208
_RULES_BADGE = 250
_CORNER_BUTTON = 46
_BUTTON_GAP = 16
_TOOL_WIDTH = 264
_TOOL_PITCH = 62
_PUZZLE_STAR = 42

_WIDEST_SEAT = 250
_NARROW_SEAT = 200
_SMALLEST_FACE, _LARGEST_FACE = 70, 100
_LIT_SCALE = 1.16  # how much larger the player to act is
_ABOVE_HATS = 8  # the least room between a hat and the window's edge
_ONE_LINE_NAME = 34
_TWO_LINE_NAME = 48
_COINS_HEIGHT = 22


class RowStyle(Enum):
    SPREAD = auto()  # one line of cards that overlap
    NUMBERED = auto()  # two lines of numbered places, for cards that must be remembered
    OPEN = auto()  # two lines of large cards, for a row that is there to be read and counted
    PUZZLE = auto()  # one short line, in which no card moves sideways


def row_style_for(rules: Rules) -> RowStyle:
    if rules.leaves_counted_up:
        return RowStyle.OPEN
    return RowStyle.NUMBERED if rules.shows_counted else RowStyle.SPREAD


class Seat(NamedTuple):
    face: Box
    lit_face: Box
    card: Box
    name: Box  # the most room that it may take
    coins: Box
    bubble: Box  # for a reaction


class Layout:
    def __init__(
        self,
        bounds: Box,
        players: Sequence[Player],
        row_style: RowStyle = RowStyle.SPREAD,
    ) -> None:
        """The middle gives up room to a row in two lines, and to the markers over a puzzle's."""
        self.bounds = bounds
        self.row_style = row_style
        self.is_puzzle = row_style is RowStyle.PUZZLE
        self.has_small_middle = row_style is not RowStyle.SPREAD
        self.middle_scale = _SMALL_MIDDLE_SCALE if self.has_small_middle else 1.0
        at_full_width = play_area(bounds)
        page = at_full_width.inset(_MARGIN)
        stretch = at_full_width.height / DESIGN_HEIGHT

        def band(top: float, height: float) -> Box:
            return page.strip((top + height / 2) * stretch - height / 2, height)

        self.rail_top = page.y + _RAIL_TOP * stretch
        line = in_screen_order(players)
        room = at_full_width.inset(_GAP + _CORNER_BUTTON + _GAP / 2)
        self.seats = [self._seat(room, line.index(seat), len(line)) for seat in range(len(line))]
        self.outfits = list(map(outfit_of, players))

        turn = band(_TURN_TOP, SLOT_CARD * CARD_SHAPE)
        if self.has_small_middle:
            turn = band(_TURN_TOP, _SMALL_MIDDLE_HEIGHT)
        self.burnt = turn.part(0, _SIDE_WIDTH)
        self.side = turn.part(-_SIDE_WIDTH)
        self.turn = turn.inset(_SIDE_WIDTH)
        self.row = band(_ROW_TOP, ROW_CARD * CARD_SHAPE).inset(4)
        self.under_row = Box(self.row.x, self.row.bottom + 8, self.row.width, 32)
        if row_style is RowStyle.OPEN:
            self.row = band(_FOLDED_ROW_TOP, _OPEN_ROW_HEIGHT).inset(-_MARGIN + _GAP)
            self.under_row = self.under_row._replace(y=self.row.bottom + 1, height=22)
        if row_style is RowStyle.NUMBERED:
            self.row = band(_FOLDED_ROW_TOP, _FOLDED_ROW_HEIGHT).inset(-_MARGIN + _GAP)
            self.under_row = self.under_row._replace(y=self.row.bottom + 2)
        self._grid = band(_GRID_TOP, _GRID_HEIGHT).middle(_GRID_WIDTH, _GRID_HEIGHT)

        self.bar = action_bar(bounds)
        self.rules_badge = self.bar.part(0, _RULES_BADGE)

    def left_corner(self, index: int) -> Box:
        """The buttons there stand one below another."""
        return self._corner_line(index).part(0, _CORNER_BUTTON)

    def right_corner(self, index: int) -> Box:
        return self._corner_line(index).part(-_CORNER_BUTTON)

    def buttons(self, count: int) -> list[Box]:
        """The main one, and then any others to its left. Many of them share the room of two."""
        boxes = [main_button(self.bounds)]
        widest = _SECOND_BUTTON + _BUTTON_GAP
        pitch = min(widest, 2 * widest / max(1, count - 1))
        while len(boxes) < count:
            boxes.append(boxes[-1]._replace(x=boxes[-1].x - pitch, width=pitch - _BUTTON_GAP))
        return boxes[:count]

    def sentence(self, buttons: int) -> Box:
        """The room between the rules' badge and the buttons."""
        left = self.rules_badge.right
        right = self.buttons(max(1, buttons))[-1].x
        return Box(left, self.bar.y, right - left, self.bar.height).inset(_GAP + 4)

    @property
    def pile(self) -> Box:
        x, y = self.burnt.centre
        if self.has_small_middle:
            y -= 8
        return card_box(x, y, _PILE_CARD * self.middle_scale)

    @property
    def puzzle_tools(self) -> list[Box]:
        """They are wider than the side, since each shows its price."""
        column = Box(self.side.right - _TOOL_WIDTH, self.side.y + 8, _TOOL_WIDTH, 3 * _TOOL_PITCH)
        return [cell.inset(0, 5) for cell in column.grid(1, 3)]

    @property
    def puzzle_stars(self) -> list[Box]:
        right = self.right_corner(0).x - _BUTTON_GAP
        line = Box(right - 3 * _PUZZLE_STAR, _GAP + 4, 3 * _PUZZLE_STAR, _PUZZLE_STAR)
        return line.columns(3, 0)

    @property
    def deck(self) -> tuple[float, float]:
        """Where the cards are gathered for a round's first shuffle."""
        return self._grid.centre

    def slots(self, count: int) -> list[Box]:
        card = SLOT_CARD * self.middle_scale
        pitch = min(card + _SLOT_GAP, self.turn.width / count)
        x, y = self.turn.centre
        width = min(card, pitch - _SLOT_GAP * 0.6)
        middle = (count - 1) / 2
        return [card_box(x + (slot - middle) * pitch, y, width) for slot in range(count)]

    def grid_box(self, card: Card) -> Box:
        """A suit to a line, with the jokers at the side."""
        line, column = divmod(DECK.index(card), _GRID_COLUMNS - 1)
        if card.is_joker:
            line = column + 1
            column = _GRID_COLUMNS - 1
        grid = self._grid
        x = grid.x + grid.width * (column + 0.5) / _GRID_COLUMNS
        y = grid.y + grid.height * (line + 0.5) / _GRID_LINES
        return card_box(x, y, GRID_CARD)

    def _corner_line(self, index: int) -> Box:
        return self.bounds.inset(_GAP).strip(_GAP + index * (_CORNER_BUTTON + _GAP), _CORNER_BUTTON)

    def _seat(self, room: Box, screen_order: int, seats: int) -> Seat:
        """A face on the rail, its card in its hand, and its name and coins on the felt below."""
        pitch = min(_WIDEST_SEAT, room.width / seats)
        offset = (screen_order - (seats - 1) / 2) * pitch
        x = room.centre[0] + offset
        rail = self.rail_top + RAIL_DROP * rail_drop(offset / (self.bounds.width / 2))
        face = max(_SMALLEST_FACE, min(pitch * 0.56, _LARGEST_FACE))
        card = face * 0.62
        overlap = max(0.0, face + card - (pitch - _GAP))
        is_narrow = pitch < _NARROW_SEAT
        height = _TWO_LINE_NAME if is_narrow else _ONE_LINE_NAME
        name_top = rail + RAIL + _ONE_LINE_NAME - height
        if is_narrow:
            name_top += 4
        name = Box(x - pitch / 2 + 1.5, name_top, pitch - 3, height)
        head = around(x - (card - overlap) / 2, rail + RAIL / 2 - face / 2, face, face)
        aside = (pitch - face - card) / 2 + 4
        return Seat(
            face=head,
            lit_face=_lit_face(head),
            card=card_box(x + (face - overlap) / 2, rail + RAIL - 6 - card * CARD_SHAPE / 2, card),
            name=name,
            coins=Box(name.x, name.bottom + 1, name.width, _COINS_HEIGHT),
            bubble=around(head.centre[0] - aside, max(face / 2 + 2, head.y - 14), face, face),
        )


def _lit_face(face: Box) -> Box:
    """It grows away from its card, and upwards as far as leaves room for the tallest hat."""
    size = face.width * _LIT_SCALE
    highest = _ABOVE_HATS + size * OVERHANG
    top = max(highest, face.bottom + 4 - size)
    return Box(face.right - size, top, size, size)
