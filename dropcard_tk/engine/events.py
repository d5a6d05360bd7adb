"""What everyone at the table sees happen. No event holds a card that stayed face down."""

from typing import NamedTuple, TypeVar

from dropcard_tk.engine.actions import Draw, Move, Pick
from dropcard_tk.engine.cards import Card

_Kind = TypeVar("_Kind", bound=type)


def _own_kind(kind: _Kind) -> _Kind:
    """As bare tuples, `Chose(0, card)` and `Burnt(0, card)` would be equal."""

    def equals(event: tuple[object, ...], other: object) -> bool:
        return type(other) in (kind, tuple) and tuple.__eq__(event, other)

    setattr(kind, "__eq__", equals)  # noqa: B010
    setattr(kind, "__ne__", lambda event, other: not equals(event, other))  # noqa: B010
    return kind


@_own_kind
class Chose(NamedTuple):
    seat: int
    card: Card


@_own_kind
class Shuffled(NamedTuple):
    cards: int
    after_joker: bool


@_own_kind
class Counted(NamedTuple):
    """A move's count. The last place is where it lands; Memory shows the cards before it."""

    places: range
    shown: tuple[Card, ...]


@_own_kind
class TurnedUp(NamedTuple):
    seat: int
    by: Draw | Move | Pick
    distance: int  # how far a move went, else 0
    place: int
    card: Card


@_own_kind
class Burnt(NamedTuple):
    place: int
    card: Card


@_own_kind
class PicksGiven(NamedTuple):
    seat: int


@_own_kind
class Stuck(NamedTuple):
    """The number fits neither way, so the turn ends early."""

    number: int
    above: int
    below: int


@_own_kind
class Won(NamedTuple):
    owner: int
    finder: int
    card: Card


@_own_kind
class Found(NamedTuple):
    """Where the last hidden card wins, the owner is out of the running but plays on."""

    owner: int
    finder: int
    card: Card


@_own_kind
class LastHidden(NamedTuple):
    """It wins the round."""

    owner: int
    card: Card


Event = (
    Chose | Shuffled | Counted | TurnedUp | Burnt | PicksGiven | Stuck | Won | Found | LastHidden
)
