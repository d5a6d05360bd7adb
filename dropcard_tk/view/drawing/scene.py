"""One frame of the window, as data. Screens describe it in design units; it holds pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, NamedTuple

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cards import Card
from dropcard_tk.people.hats import CROWN
from dropcard_tk.storage.settings import Settings
from dropcard_tk.text import language
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing import backdrops, cards, portraits, shapes, theme
from dropcard_tk.view.drawing.control import Control, TextBox
from dropcard_tk.view.drawing.fonts import Font
from dropcard_tk.view.drawing.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Box, around
from dropcard_tk.view.drawing.picture import Picture
from dropcard_tk.view.drawing.portraits import Outfit
from dropcard_tk.view.drawing.typesetter import LINE_HEIGHT, Block, Room, Typesetter

Anchor = Literal["w", "center", "e"]
GAUGE_STEPS = 25
_LARGE_TEXT = 1.2
_SMALLEST_TEXT = 15.7
_SMALLEST_TEXT_PIXELS = 11  # in a small window, even text must shrink
_SMALLEST_CARD_WITH_PIPS = 76
_SCRIM_TILE = 256
_OTHER_ANCHOR: dict[Anchor, Anchor] = {"w": "e", "center": "center", "e": "w"}
_OTHER_ARROW = {"back": "forward", "forward": "back", "left": "right", "right": "left"}


class Sprite(NamedTuple):
    picture: Picture
    x: int  # of its centre
    y: int


class Label(NamedTuple):
    text: str
    x: int
    y: int
    font: Font
    colour: str
    anchor: Anchor
    shadow: int  # how far it falls
    width: int  # at most


class Scene:
    """Layers from the backdrop up: static sprites, labels, moving sprites, and then a dialog's."""

    def __init__(self, size: tuple[int, int], settings: Settings, typesetter: Typesetter) -> None:
        self.size = size
        self.settings = settings
        self.cloth = theme.CLOTH[settings.felt]
        width, height = size
        self.unit = min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT)
        self.bounds = Box(0, 0, width / self.unit, height / self.unit)
        self.page = self.bounds.middle(DESIGN_WIDTH, DESIGN_HEIGHT)
        self.focus: str | None = None  # the one highlight, which pointer and keys both move
        self.names: tuple[str, ...] = ()  # kept distinct from each other when shortened

        self.backdrop = [backdrops.felt(self.cloth, size)]  # from the bottom up
        # How much of the window's area the cached pictures may take, once this is painted. With
        # too little, one that rests is drawn again for every new patch that it lies under.
        self.cache_share = 1.0
        self.static: list[Sprite] = []
        self.labels: list[Label] = []
        self.moving: list[Sprite] = []
        self.reactions: list[Sprite] = []  # beneath what moves
        self.dialog_sprites: list[Sprite] = []
        self.dialog_labels: list[Label] = []
        self.controls: list[Control] = []
        self.text_box: TextBox | None = None
        self.cut_text: list[str] = []
        self.spoken: list[str] = []  # each is said when it first appears
        self._topic = ""
        self._mirror: float | None = None  # the mirror line's x, doubled
        self._typesetter = typesetter
        self._sprites = self.static
        self._labels = self.labels

    @property
    def area(self) -> int:
        width, height = self.size
        return width * height

    def px(self, units: float) -> int:
        return round(units * self.unit)

    @contextmanager
    def mirrored(self, box: Box | None) -> Iterator[None]:
        """In a language that runs from right to left, reflect what is drawn within that box."""
        outer = self._mirror
        self._mirror = box.x + box.right if box and language().is_right_to_left else None
        yield
        self._mirror = outer

    @property
    def is_mirrored(self) -> bool:
        return self._mirror is not None

    def reflected(self, box: Box) -> Box:
        """Where that box is on the screen, after any mirroring."""
        return box._replace(x=min(self._x(box.x), self._x(box.right)))

    @contextmanager
    def about(self, topic: str) -> Iterator[None]:
        """Give the controls that are added a topic."""
        outer, self._topic = self._topic, topic
        yield
        self._topic = outer

    def cover(self) -> None:
        """Dim and disable all that is there, ready for a dialog."""
        self._sprites = self.dialog_sprites = []
        self._labels = self.dialog_labels = []
        self.controls = []
        self.text_box = None
        self.spoken = []
        tile = shapes.panel(_SCRIM_TILE, _SCRIM_TILE, 0, theme.SCRIM, theme.CLEAR, 0)
        width, height = self.size
        across = range(_SCRIM_TILE // 2, width + _SCRIM_TILE, _SCRIM_TILE)
        down = range(_SCRIM_TILE // 2, height + _SCRIM_TILE, _SCRIM_TILE)
        self._sprites += [Sprite(tile, x, y) for x in across for y in down]

    def put(self, picture: Picture, x: float, y: float) -> None:
        self._sprites.append(Sprite(picture, self.px(self._x(x)), self.px(y)))

    def put_beneath(self, picture: Picture, x: float, y: float) -> None:
        """Lay it under all the sprites that are there already."""
        self.put(picture, x, y)
        self._sprites.insert(0, self._sprites.pop())

    def panel(
        self,
        box: Box,
        fill: str = theme.PANEL,
        radius: float = 14,
        line: str | None = None,
        thick: float = 2,
    ) -> None:
        thickness = max(1, self.px(thick)) if line else 0
        width = max(3, self.px(box.width))
        height = max(3, self.px(box.height))
        picture = shapes.panel(width, height, self.px(radius), fill, line or fill, thickness)
        self.put(picture, *box.centre)

    def gauge(self, box: Box, radius: float, filled: float) -> None:
        """It fills column by column, so that each of its steps redraws only that column."""
        width = self.px(box.width)
        height = self.px(box.height)
        empty = shapes.gauge(width, height, self.px(radius), False)
        full = shapes.gauge(width, height, self.px(radius), True)
        self.put(empty, *box.centre)
        _empty, x, y = self._sprites[-1]
        edges = [width * step // GAUGE_STEPS for step in range(round(filled * GAUGE_STEPS) + 1)]
        for left, right in pairwise(edges):
            middle = x - width // 2 + (left + right) // 2
            self._sprites.append(Sprite(shapes.column_of(full, left, right), middle, y))

    def glyph(self, name: str, x: float, y: float, size: float, colour: str = theme.CREAM) -> None:
        name = _OTHER_ARROW.get(name, name) if self.is_mirrored else name
        self.put(shapes.glyph(name, max(1, self.px(size)), colour), x, y)

    def glow(self, x: float, y: float, size: float, colour: str = theme.GLOW) -> None:
        self.put(shapes.glow(self.px(size), colour), x, y)

    def face(
        self,
        outfit: Outfit,
        x: float,
        y: float,
        size: float,
        mood: Mood = Mood.CALM,
        ring: str = theme.CREAM,
    ) -> None:
        self.put(portraits.portrait(outfit, mood, self.px(size), ring), x, y)

    def badge(self, words: str, x: float, y: float, height: float, fill: str = theme.CREAM) -> None:
        """A few dark letters on a pill that fits them."""
        size = height * 0.62
        widest = around(x, y, 12 * height, height)
        width = self.width_of(words, widest, size) + height * 0.6
        box = around(x, y, width, height)
        self.panel(box, fill, height / 2, theme.DARK, 1)
        self.text(
            words, box.middle(12 * height, height), size, theme.DARK, bold=True, anchor="center"
        )

    def name(
        self, name: str, box: Box, size: float, colour: str = theme.CREAM, anchor: Anchor = "center"
    ) -> None:
        """A player's name, on two lines if it needs them and the box has room."""
        name = bidi_isolated(name)
        on_one_line = self.typeset(name, 4000, size, True, 1, box.height)
        size_on_two = min(size, box.height / 2 / 1.2)
        lines = 1
        if on_one_line.width > self.px(box.width) and size_on_two >= _SMALLEST_TEXT:
            size = size_on_two
            lines = 2
        self.text(name, box, size, colour, bold=True, anchor=anchor, lines=lines)

    def crown(self, outfit: Outfit, x: float, y: float, face_size: float) -> None:
        """Crown a face of that size and with that centre. Over headwear, it floats clear."""
        if outfit.hat == CROWN:
            return
        if portraits.has_headwear(outfit):
            self.put(portraits.crown(self.px(face_size * 0.36)), x, y - face_size * 0.72)
        else:
            crown = self._tilted(portraits.crown(self.px(face_size * 0.56)), 14)
            self.put(crown, x - face_size * 0.16, y - face_size * 0.54)

    def hat(self, hat: str, box: Box) -> None:
        picture = portraits.hat_alone(hat, max(1, self.px(box.width)), max(1, self.px(box.height)))
        self.put(picture, *box.centre)

    def padlock(self, x: float, y: float, size: float) -> None:
        self.put(shapes.disc(self.px(size), theme.DARK, theme.CREAM, "lock", theme.CREAM), x, y)

    def stars(self, won: int, most: int, x: float, y: float, size: float) -> None:
        """Only puzzles give stars."""
        self.put(shapes.score("star", won, most, max(2, self.px(size))), x, y)

    def coins(self, won: int, needed: int, x: float, y: float, size: float) -> None:
        """Each is a round that has been won."""
        self.put(shapes.score("coin", won, needed, max(2, self.px(size))), x, y)

    def card(self, face: Card | None, x: float, y: float, width: float, tilt: float = 0) -> None:
        self.lay(self.card_picture(face, width), x, y, width, tilt)

    def lay(self, card: Picture, x: float, y: float, width: float, tilt: float = 0) -> None:
        picture = shapes.shadowed(card, max(1, self.px(width / 36)))
        self.put(self._tilted(picture, tilt) if tilt else picture, x, y)

    def card_picture(self, face: Card | None, width: float) -> Picture:
        if face and width < _SMALLEST_CARD_WITH_PIPS:
            return cards.index_card(face, cards.ink_for(face, self.settings), self.px(width))
        return cards.card(cards.file_for(face, self.settings), self.px(width))

    def text(
        self,
        text: str,
        box: Box,
        size: float = 18,
        colour: str = theme.CREAM,
        *,
        bold: bool = False,
        anchor: Anchor = "w",
        lines: int = 1,
        shadow: float = 0,
        spoken: bool = False,
    ) -> None:
        """Draw the text in the middle of the box's height, on at most that many lines."""
        block = self.typeset(text, box.width, size, bold, lines, box.height)
        if block.is_cut:
            self.cut_text.append(text)
        if spoken:
            self.spoken.append(text)
        centre_x, centre_y = box.centre
        anchor_x = {"w": box.x, "center": centre_x, "e": box.right}[anchor]
        x = self.px(self._x(anchor_x))
        anchor = _OTHER_ANCHOR[anchor] if self.is_mirrored else anchor
        pitch = block.pixels * LINE_HEIGHT
        first = centre_y * self.unit - pitch * (len(block.lines) - 1) / 2
        for index, line in enumerate(block.lines):
            y = round(first + index * pitch)
            label = Label(line, x, y, block.font, colour, anchor, self.px(shadow), block.width)
            self._labels.append(label)

    def typeset(
        self, text: str, width: float, size: float, bold: bool, lines: int, height: float
    ) -> Block:
        if self.settings.large_text:
            size = max(size, min(size * _LARGE_TEXT, height / lines / 1.15))
        smallest = min(_SMALLEST_TEXT_PIXELS, int(_SMALLEST_TEXT * self.unit))
        room = Room(self.px(width), lines, smallest)
        return self._typesetter.fit(text, self.px(size), bold, room, self.names)

    def width_of(self, text: str, box: Box, size: float) -> float:
        """The width of one bold line, as it would be drawn in that box."""
        return self.typeset(text, box.width, size, True, 1, box.height).width / self.unit

    def height_of(self, text: str, width: float, size: float, most_lines: int) -> tuple[int, float]:
        """How many lines the text needs, and their height."""
        block = self.typeset(text, width, size, False, most_lines, height=DESIGN_HEIGHT)
        return len(block.lines), len(block.lines) * block.pixels * LINE_HEIGHT / self.unit

    def add(self, control: Control) -> None:
        self.controls.append(control._replace(box=self.reflected(control.box), topic=self._topic))

    def find(self, key: str | None) -> Control | None:
        """A card in the row may share its key with the button that makes the same move."""
        namesakes = (control for control in self.controls if control.key == key)
        return max(namesakes, key=lambda control: control.focusable, default=None)

    def focus_ring(self, key: str, box: Box, radius: float) -> None:
        if key == self.focus:
            ring = around(*box.centre, box.width + 12, box.height + 12)
            self.panel(ring, theme.CLEAR, radius + 6, theme.WHITE, 3)

    def _x(self, x: float) -> float:
        return x if self._mirror is None else self._mirror - x

    def _tilted(self, picture: Picture, degrees: float) -> Picture:
        return shapes.tilted(picture, -degrees if self.is_mirrored else degrees)
