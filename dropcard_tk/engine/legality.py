"""Which actions are allowed now, and why the others are not. It needs only what all can see."""

from collections.abc import Sequence
from enum import Enum, auto

from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick, Shuffle
from dropcard_tk.engine.cards import DECK
from dropcard_tk.engine.observation import Observation, Phase


class Reason(Enum):
    NOT_NOW = auto()
    CARD_TAKEN = auto()
    WRONG_CARDS = auto()
    BOTTOM_NEEDS_MEMORY = auto()
    DOES_NOT_FIT = auto()
    NO_SUCH_PLACE = auto()
    ALREADY_FACE_UP = auto()


class IllegalActionError(ValueError):
    def __init__(self, reason: Reason, action: Action, seen: Observation) -> None:
        super().__init__(f"{action}: {reason.name}")
        self.reason = reason
        self.action = action
        self.seen = seen


# Each kind of action's phase, and the usual reason to refuse it in that phase.
_RULE_FOR = {
    Choose: (Phase.CHOOSE, Reason.CARD_TAKEN),
    Shuffle: (Phase.SHUFFLE, Reason.WRONG_CARDS),
    Draw: (Phase.DRAW, Reason.BOTTOM_NEEDS_MEMORY),
    Move: (Phase.MOVE, Reason.DOES_NOT_FIT),
    Pick: (Phase.PICK, Reason.ALREADY_FACE_UP),
}
_ONLY_DOWN, _ONLY_UP, _EITHER_WAY = (Move.DOWN,), (Move.UP,), (Move.DOWN, Move.UP)
_ONLY_TOP, _EITHER_END = (Draw.TOP,), (Draw.TOP, Draw.BOTTOM)
_PICKS = tuple(map(Pick, range(len(DECK))))
_CHOICES = tuple(map(Choose, DECK))


def legal_actions(seen: Observation) -> Sequence[Action]:
    """What the player to act may do. Empty while a shuffle is due and once the round is over."""
    phase = seen.phase
    if phase is Phase.MOVE:
        number = seen.number
        if number > seen.gap:
            return _ONLY_DOWN
        return _ONLY_UP if number > len(seen.row) - seen.gap else _EITHER_WAY
    if phase is Phase.DRAW:
        return _EITHER_END if seen.rules.either_end else _ONLY_TOP
    if phase is Phase.PICK:
        return [pick for pick, card in zip(_PICKS, seen.row, strict=False) if card is None]
    if phase is Phase.CHOOSE:
        return [choice for choice in _CHOICES if choice.card not in seen.lost]
    return ()


def objection(seen: Observation, action: Action) -> Reason | None:
    """Why the action is not allowed, or None if it is."""
    phase, reason = _RULE_FOR[type(action)]
    if seen.phase is not phase:
        return Reason.NOT_NOW
    if type(action) is Choose:
        return reason if action.card in seen.lost else None
    if type(action) is Shuffle:
        cards = action.order + seen.burnt
        return None if len(cards) == len(set(cards)) == len(DECK) else reason
    if type(action) is Pick:
        if not 0 <= action.place < len(seen.row):
            return Reason.NO_SUCH_PLACE
        return reason if seen.row[action.place] else None
    return None if action in legal_actions(seen) else reason
