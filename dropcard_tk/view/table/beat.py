"""An animation is a list of beats, and a frame depends only on its beat and the time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil
from types import MappingProxyType
from typing import NamedTuple

from dropcard_tk.engine.cards import Card
from dropcard_tk.view.table.pieces import CardPiece, Piece
from dropcard_tk.view.table.tableau import Tableau

_SAMPLE_SECONDS, _WHOLE_EVERY = 0.015, 3


class Beat(NamedTuple):
    name: str
    seconds: float  # at normal speed
    tableau: Tableau
    frame: Callable[[float], Sequence[Piece]]
    sound: str = ""
    is_rule: bool = False  # Memory's showing: no setting or click shortens it
    moves: bool = True
    shown: Mapping[int, Card] = MappingProxyType({})  # by place, in Memory's showing

    def samples(self) -> Iterator[Sequence[Piece]]:
        """Enough of its frames to meet most images, and every size of a card that flies flat."""
        steps = ceil(self.seconds / _SAMPLE_SECONDS) if self.moves else 1
        for step in range(steps):
            pieces = self.frame(step / steps)
            yield [*filter(_flies_flat, pieces)] if step % _WHOLE_EVERY else pieces


def _flies_flat(piece: Piece) -> bool:
    return isinstance(piece, CardPiece) and bool(piece.source_width) and piece.turn == 1


def hold(
    name: str, seconds: float, tableau: Tableau, pieces: Sequence[Piece], is_rule: bool = False
) -> Beat:
    return Beat(name, seconds, tableau, lambda _t: pieces, is_rule=is_rule, moves=False)
