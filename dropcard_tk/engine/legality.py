"""Which actions are allowed now, and why the others are not. It needs only what all can see."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, Protocol

from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick, Shuffle
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.counting import moves_that_fit
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.rules import Rules


class Reason(Enum):
    NOT_NOW = auto()
    CARD_TAKEN = auto()
    WRONG_CARDS = auto()
    TOP_ONLY = auto()
    DOES_NOT_FIT = auto()
    NO_SUCH_CARD = auto()
    ALREADY_FACE_UP = auto()


class IllegalActionError(ValueError):
    def __init__(self, reason: Reason, action: Action, seen: Observation) -> None:
        super().__init__(f"{action}: {reason.name}")
        self.reason = reason
        self.action = action
        self.seen = seen


class Visible(Protocol):
    """An `Observation`, or the `Referee` as far as the players can see it."""

    @property
    def rules(self) -> Rules: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def lost(self) -> Sequence[Card | None]: ...
    @property
    def row(self) -> Sequence[Card | None]: ...
    @property
    def burnt(self) -> Sequence[Card]: ...
    @property
    def gap(self) -> int: ...
    @property
    def turned_jokers(self) -> Sequence[Card]: ...


# Looking up an enum's member is slow, and a simulation asks for these at nearly every action.
_MOVE = Phase.MOVE
_DRAW = Phase.DRAW

_ONLY_TOP = (Draw.TOP,)
_EITHER_END = (Draw.TOP, Draw.BOTTOM)
_PICKS = tuple(map(Pick, range(len(DECK))))
_CHOICES = tuple(map(Choose, DECK))


def legal_actions(seen: Observation) -> Sequence[Action]:
    """What the player to act may do. Empty while a shuffle is due and once the round is over."""
    phase = seen.phase
    if phase is _MOVE:
        return _moves(seen)
    if phase is _DRAW:
        return _draws(seen)
    if phase is Phase.PICK:
        cards = zip(_PICKS, seen.row, strict=False)
        return [pick for pick, card in cards if card not in seen.turned_jokers]
    if phase is Phase.CHOOSE:
        return [choice for choice in _CHOICES if choice.card not in seen.lost]
    return ()


def objection(seen: Visible, action: Action) -> Reason | None:
    """Why the action is not allowed, or None if it is."""
    phase, check = _RULE_FOR[type(action)]
    return check(seen, action) if seen.phase is phase else Reason.NOT_NOW


def _draws(seen: Visible) -> Sequence[Draw]:
    return _EITHER_END if seen.rules.either_end else _ONLY_TOP


def _moves(seen: Visible) -> Sequence[Move]:
    """A move is due only when it fits at least one way."""
    return moves_that_fit(seen.gap, seen.burnt[-1].number, len(seen.row))


def _check_choice(seen: Visible, choice: Choose) -> Reason | None:
    return Reason.CARD_TAKEN if choice.card in seen.lost else None


def _check_shuffle(seen: Visible, shuffle: Shuffle) -> Reason | None:
    cards = (*shuffle.order, *seen.burnt)
    is_whole_deck = len(cards) == len(set(cards)) == len(DECK)
    return None if is_whole_deck else Reason.WRONG_CARDS


def _check_draw(seen: Visible, draw: Draw) -> Reason | None:
    return None if draw in _draws(seen) else Reason.TOP_ONLY


def _check_move(seen: Visible, move: Move) -> Reason | None:
    return None if move in _moves(seen) else Reason.DOES_NOT_FIT


def _check_pick(seen: Visible, pick: Pick) -> Reason | None:
    if not 0 <= pick.index < len(seen.row):
        return Reason.NO_SUCH_CARD
    return Reason.ALREADY_FACE_UP if seen.row[pick.index] in seen.turned_jokers else None


_RULE_FOR: dict[type, tuple[Phase, Callable[[Visible, Any], Reason | None]]] = {
    Choose: (Phase.CHOOSE, _check_choice),
    Shuffle: (Phase.SHUFFLE, _check_shuffle),
    Draw: (Phase.DRAW, _check_draw),
    Move: (Phase.MOVE, _check_move),
    Pick: (Phase.PICK, _check_pick),
}


def forced_count(seen: Observation) -> Move | None:
    """The count that is due, if it fits only one way."""
    moves = [action for action in legal_actions(seen) if isinstance(action, Move)]
    return moves[0] if len(moves) == 1 else None
