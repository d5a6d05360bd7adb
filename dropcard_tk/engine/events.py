"""What everyone at the table sees happen. No event holds a card that stayed face down."""

from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move, Pick
from dropcard_tk.engine.cards import Card


class Chose(NamedTuple):
    seat: int
    card: Card


class Shuffled(NamedTuple):
    cards: int
    after_joker: bool


class Counted(NamedTuple):
    """A move's count. The last place is where it lands; Memory shows the cards before it."""

    places: range
    shown: tuple[Card, ...]


class TurnedUp(NamedTuple):
    seat: int
    by: Draw | Move | Pick
    distance: int  # how far a move went, else 0
    place: int
    card: Card


class Burnt(NamedTuple):
    place: int
    card: Card


class PicksGiven(NamedTuple):
    seat: int


class Stuck(NamedTuple):
    """The number fits neither way, so the turn ends early."""

    number: int
    above: int
    below: int


class Won(NamedTuple):
    owner: int
    finder: int
    card: Card


Event = Chose | Shuffled | Counted | TurnedUp | Burnt | PicksGiven | Stuck | Won
