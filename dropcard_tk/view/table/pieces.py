"""The things that move on the table, and the ways they move. `t` runs from 0 to 1."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cards import Card
from dropcard_tk.view.drawing.geometry import CARD_SHAPE
from dropcard_tk.view.drawing.portraits import Outfit


class CardPiece(NamedTuple):
    x: float
    y: float
    width: float
    face: Card | None = None
    ring: str | None = None  # a highlight's colour
    overlaps_previous: bool = False  # whether its left edge lies on another card
    turn: float = 1.0  # how much of its width shows, while it flips
    source_width: float | None = None  # in flight: the width it is scaled from
    scorch: int = 0
    is_dim: bool = False
    is_marked: bool = False  # whether its back says that it has been shown
    slim_height: float | None = None  # set if it is narrower than a card's own shape

    owner: tuple[Outfit, Mood] | None = None  # the face that a slim card wears while it is face up

    @property
    def bottom(self) -> float:
        return self.y + (self.slim_height or self.width * CARD_SHAPE) / 2


class Token(NamedTuple):
    x: float
    y: float
    outfit: Outfit
    size: float = 54
    mood: Mood = Mood.HOPEFUL
    ground: str | None = None  # the colour that it lies on, if that is not the felt's


class Badge(NamedTuple):
    x: float
    y: float
    mark: str
    is_bright: bool


class Confetto(NamedTuple):
    x: float
    y: float
    colour: str
    pose: int


class Spark(NamedTuple):
    x: float
    y: float
    colour: str
    size: int
    glyph: str = "sparkle"


class Flame(NamedTuple):
    x: float
    y: float
    pose: int
    height: int


Piece = CardPiece | Token | Badge | Confetto | Spark | Flame


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def sub_progress(t: float, start: float, length: float) -> float:
    """The progress of a motion that takes only part of the time."""
    return max(0.0, min(1.0, (t - start) / length))


def slide(start: CardPiece, end: CardPiece, t: float, arch: float = 0) -> CardPiece:
    if t <= 0:
        return start
    x = lerp(start.x, end.x, t)
    y = lerp(start.y, end.y, t) - arch * sin(pi * t)
    return start._replace(x=x, y=y)


def slide_all(starts: Sequence[CardPiece], ends: Sequence[CardPiece], t: float) -> list[CardPiece]:
    t = ease(t)
    return [slide(start, end, t) for start, end in zip(starts, ends, strict=True)]


def slide_in_turn(
    starts: Sequence[CardPiece], ends: Sequence[CardPiece], t: float, each: float, arch: float = 0
) -> list[CardPiece]:
    """One card after another, each moving for that share of the time."""
    lag = (1 - each) / max(1, len(starts) - 1)
    return [
        slide(start, end, ease(sub_progress(t, index * lag, each)), arch)
        for index, (start, end) in enumerate(zip(starts, ends, strict=True))
    ]


def flip(card: CardPiece, face: Card | None, t: float) -> CardPiece:
    if card.face == face:
        return card
    return card._replace(face=card.face if t < 0.5 else face, turn=abs(cos(pi * t)))


def at_full_width(card: CardPiece) -> CardPiece:
    """A slim card takes its own shape again to fly."""
    width = card.slim_height / CARD_SHAPE if card.slim_height else card.width
    return card._replace(width=width, slim_height=None)


def fly(start: CardPiece, end: CardPiece, t: float, arch: float = 0) -> CardPiece:
    """Through the air, changing size, and turning over on the way if the faces differ."""
    if t >= 1 and end.slim_height:
        return end
    start = at_full_width(start)
    end = at_full_width(end)
    eased = ease(t)
    at = slide(start, end, eased, arch)
    width = lerp(start.width, end.width, eased)
    largest = max(start.width, end.width)
    in_flight = CardPiece(at.x, at.y, width, start.face, source_width=largest, scorch=start.scorch)
    return flip(in_flight, end.face, ease(sub_progress(t, 0.2, 0.7)))


def glide(start: Token, end: Token, t: float, arch: float = 0) -> Token:
    y = lerp(start.y, end.y, t) - arch * sin(pi * t)
    return start._replace(x=lerp(start.x, end.x, t), y=y)


def hop(start: Token, end: Token, t: float, height: float) -> Token:
    """The token rests at the end of each hop, so that the counts can be told apart."""
    return glide(start, end, ease(sub_progress(t, 0, 0.8)), arch=height)
