"""What everyone at the table sees happen. No event holds a card that stayed face down."""

from dataclasses import dataclass

from dropcard_tk.engine.actions import Draw, Move, Pick
from dropcard_tk.engine.cards import Card


@dataclass(frozen=True)
class Chose:
    seat: int
    card: Card


@dataclass(frozen=True)
class Shuffled:
    cards: int
    after_joker: bool


@dataclass(frozen=True)
class Counted:
    """A move's count. The last index is where it lands; some rules show the cards before it."""

    path: range
    shown: tuple[Card, ...]


@dataclass(frozen=True)
class TurnedUp:
    seat: int
    by: Draw | Move | Pick
    distance: int  # how far a move went, else 0
    index: int
    card: Card


@dataclass(frozen=True)
class Burnt:
    index: int
    card: Card


@dataclass(frozen=True)
class PicksGiven:
    seat: int


@dataclass(frozen=True)
class Stuck:
    """The number fits neither way, so the turn ends early."""

    number: int
    above: int
    below: int


@dataclass(frozen=True)
class Won:
    owner: int
    finder: int
    card: Card


@dataclass(frozen=True)
class Found:
    """Where the last hidden card wins, the owner is out of the running but plays on."""

    owner: int
    finder: int
    card: Card


@dataclass(frozen=True)
class LastHidden:
    """It wins the round."""

    owner: int
    card: Card


Event = (
    Chose | Shuffled | Counted | TurnedUp | Burnt | PicksGiven | Stuck | Won | Found | LastHidden
)
