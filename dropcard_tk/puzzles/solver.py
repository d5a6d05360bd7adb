"""Perfect play on a face-up row.

A row is a tuple of numbers, with the two lost cards marked, because making a puzzle searches
thousands of them. The tests check every answer against the real engine.
"""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.counting import end_card, landings
from dropcard_tk.engine.observation import MOVES_A_TURN, Phase
from dropcard_tk.engine.round import Round

Row = tuple[int, ...]
SOLVERS_CARD = -1
RIVALS_CARD = -2


class Ending(Enum):
    SOLVER_WINS = SOLVERS_CARD
    RIVAL_WINS = RIVALS_CARD


class Turn(NamedTuple):
    actions: tuple[Draw | Move, ...]
    outcome: Row | Ending


def row_of(state: Round) -> Row:
    solvers, rivals = state.seen.lost
    marks = {solvers: SOLVERS_CARD, rivals: RIVALS_CARD}
    return tuple(marks.get(card, card.number) for card in state.order)


def turns(row: Row) -> Iterator[Turn]:
    """Every way that a whole turn can go."""
    for draw in (Draw.TOP, Draw.BOTTOM):
        yield from _turn_up(row, end_card(draw, len(row)), (draw,), MOVES_A_TURN)


def turns_from(state: Round) -> list[Turn]:
    """Every way to play the rest of the turn that is under way."""
    seen = state.seen
    row = row_of(state)
    if seen.phase is Phase.DRAW:
        return list(turns(row))
    return list(_count(row, seen.gap, seen.number, (), seen.steps_left))


def wins_in(row: Row, turns_left: int) -> bool:
    """Whether the solver, who is to draw, wins by that many turns whatever the rival does."""
    return turns_left > 0 and any(is_winning(turn, turns_left) for turn in turns(row))


def is_winning(turn: Turn, turns_left: int) -> bool:
    """Of one of the solver's turns, which is itself one of `turns_left`."""
    if isinstance(turn.outcome, Ending):
        return turn.outcome is Ending.SOLVER_WINS
    return turns_left > 1 and all(
        _solver_wins(reply.outcome, turns_left - 1) for reply in turns(turn.outcome)
    )


def best_defence(state: Round, turns_left: int) -> Turn:
    """The rival wins if it can, and otherwise makes the solver need as many turns as it can."""

    def turns_needed(reply: Turn) -> int:
        if reply.outcome is Ending.RIVAL_WINS:
            return turns_left + 2
        for needed in range(turns_left + 1):
            if _solver_wins(reply.outcome, needed):
                return needed
        return turns_left + 1

    return max(turns_from(state), key=turns_needed)


def _solver_wins(outcome: Row | Ending, turns_left: int) -> bool:
    if isinstance(outcome, Ending):
        return outcome is Ending.SOLVER_WINS
    return wins_in(outcome, turns_left)


def _turn_up(row: Row, index: int, done: tuple[Draw | Move, ...], moves: int) -> Iterator[Turn]:
    number = row[index]
    if number < 0:
        yield Turn(done, Ending(number))
    else:
        rest = row[:index] + row[index + 1 :]
        yield from _count(rest, index, number, done, moves)


def _count(
    row: Row, gap: int, number: int, done: tuple[Draw | Move, ...], moves: int
) -> Iterator[Turn]:
    ways = landings(gap, number, len(row)) if moves else ()
    if not ways:
        yield Turn(done, row)
    for move, index in ways:
        yield from _turn_up(row, index, (*done, move), moves - 1)
