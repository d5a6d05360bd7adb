"""All that the players can see of a round."""

from enum import Enum, auto
from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move, Pick
from dropcard_tk.engine.cards import DECK, Card

_TRAITS = {
    "classic": (),
    "memory": ("shows_counted", "either_end"),
    "hide": ("last_hidden_wins",),
}


class Rules(Enum):
    """Code asks about a trait, never for a name, so that a new rule set gets what it declares."""

    CLASSIC = "classic"
    MEMORY = "memory"
    HIDE = "hide"

    def __init__(self, word: str) -> None:
        self.shows_counted = "shows_counted" in _TRAITS[word]
        self.either_end = "either_end" in _TRAITS[word]
        self.last_hidden_wins = "last_hidden_wins" in _TRAITS[word]
        # With nothing to remember, no choice changes the odds, and computers have no levels.
        self.is_pure_chance = not self.shows_counted


class Phase(Enum):
    CHOOSE = auto()
    SHUFFLE = auto()
    DRAW = auto()
    MOVE = auto()
    PICK = auto()
    OVER = auto()


MOVES_A_TURN = 2
PICKS_A_JOKER = 2


class Observation(NamedTuple):
    """A named tuple, because a simulation copies millions and a dataclass is slower."""

    rules: Rules
    phase: Phase
    seat: int  # whose turn it is, or will be once a due shuffle is done
    lost: tuple[Card | None, ...]  # by seat; None until chosen
    row: tuple[Card | None, ...] = ()  # top first; None lies face down
    burnt: tuple[Card, ...] = ()
    gap: int = 0  # how many cards lie above the gap, while a move is due
    steps_left: int = 0  # moves, or picks
    winner: int | None = None
    found: tuple[int, ...] = ()  # where the last hidden card wins: the seats found, in order

    @property
    def to_play(self) -> int | None:
        return None if self.phase in (Phase.SHUFFLE, Phase.OVER) else self.seat

    @property
    def number(self) -> int:
        """How far the move that is due must go."""
        return self.burnt[-1].number

    @property
    def face_down(self) -> int:
        return self.row.count(None)

    @property
    def hidden(self) -> list[int]:
        """The seats that can still win the round."""
        return [seat for seat in range(len(self.lost)) if seat not in self.found]

    @property
    def unburnt(self) -> list[Card]:
        burnt = set(self.burnt)
        return [card for card in DECK if card not in burnt]

    def room(self, move: Move) -> int:
        """How many cards lie on that side of the gap."""
        return self.gap if move is Move.UP else len(self.row) - self.gap

    def path(self, move: Move) -> range:
        """The places that a move counts, in order."""
        gap, number = self.gap, self.number
        if move is Move.DOWN:
            return range(gap, gap + number)
        return range(gap - 1, gap - 1 - number, -1)

    def target(self, action: Draw | Move | Pick) -> int:
        """The place that a legal action turns up."""
        if action is Draw.TOP:
            return 0
        if action is Draw.BOTTOM:
            return len(self.row) - 1
        return action.place if isinstance(action, Pick) else self.path(action)[-1]
