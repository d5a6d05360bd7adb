"""An animation is a list of beats, and a frame depends only on its beat and the time."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from dropcard_tk.engine.cards import Card
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.tableau import Tableau


class Beat(NamedTuple):
    name: str
    seconds: float  # at normal speed
    tableau: Tableau
    frame: Callable[[float], Sequence[Piece]]
    sound: str = ""
    is_rule: bool = False  # Memory's showing: no setting or click shortens it
    moves: bool = True
    shown: Mapping[int, Card] = MappingProxyType({})  # by place, in Memory's showing


def hold(
    name: str, seconds: float, tableau: Tableau, pieces: Sequence[Piece], is_rule: bool = False
) -> Beat:
    return Beat(name, seconds, tableau, lambda _t: pieces, is_rule=is_rule, moves=False)
