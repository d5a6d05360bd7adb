"""All that the players can see of a round."""

from enum import Enum, auto
from typing import NamedTuple

from dropcard_tk.engine import counting
from dropcard_tk.engine.actions import Draw, Move, Pick
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.rules import Rules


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
    """A named tuple, because a simulation copies millions and a dataclass is slower.

    A card's index counts from 0 at the top of the row as it is now, so it falls as cards burn.
    """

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
    turned_jokers: tuple[Card, ...] = ()  # since the last shuffle. They cannot be picked again.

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
    def exposed(self) -> list[int]:
        """The seats that are still hidden, though a count has left their cards face up."""
        if not self.rules.leaves_counted_up or self.winner is not None:
            return []
        return [seat for seat in self.hidden if self.lost[seat] and self.lost[seat] in self.row]

    @property
    def unburnt(self) -> list[Card]:
        burnt = set(self.burnt)
        return [card for card in DECK if card not in burnt]

    def room(self, move: Move) -> int:
        """How many cards lie on that side of the gap."""
        return self.gap if move is Move.UP else len(self.row) - self.gap

    def path(self, move: Move) -> range:
        """The indexes that a move counts, in order."""
        return counting.path(self.gap, self.number, move)

    def target(self, action: Draw | Move | Pick) -> int:
        """The index that a legal action turns up."""
        if isinstance(action, Draw):
            return counting.end_card(action, len(self.row))
        if isinstance(action, Move):
            return counting.landing(self.gap, self.number, action)
        return action.index
