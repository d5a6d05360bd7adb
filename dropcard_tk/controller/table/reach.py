"""The cards that a draw or a count can turn up now. The buttons and the row both show these."""

from typing import NamedTuple

from dropcard_tk.engine import counting
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Observation


class Reach(NamedTuple):
    action: Draw | Move
    target: int  # the index of the card that it turns up
    path: range  # the indexes that it counts, which for a draw are none


def reaches(seen: Observation) -> list[Reach]:
    found = []
    for action in legal_actions(seen):
        if isinstance(action, Draw):
            found.append(Reach(action, seen.target(action), range(0)))
        elif isinstance(action, Move):
            found.append(Reach(action, seen.target(action), seen.path(action)))
    return found


def count_after_draw(seen: Observation, end: int) -> list[int]:
    """The indexes that the first count would touch, if that end's card lies face up."""
    card = seen.row[end]
    if card is None or card.is_joker or _ends_round(seen, card):
        return []
    rest = [index for index in range(len(seen.row)) if index != end]
    moves = counting.moves_that_fit(end, card.number, len(rest))
    return [rest[index] for move in moves for index in counting.path(end, card.number, move)]


def _ends_round(seen: Observation, card: Card) -> bool:
    is_last_find = not seen.rules.last_hidden_wins or len(seen.hidden) == 2
    return card in seen.lost and is_last_find
