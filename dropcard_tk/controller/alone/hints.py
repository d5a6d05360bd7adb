"""What the solver can teach about a puzzle: which choices win, and where a win was lost."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from dropcard_tk.controller.table.reach import count_after_draw
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.events import TurnedUp
from dropcard_tk.engine.match import Match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.puzzles.solver import best_defence, is_winning, turns_from

SOLVER = 0
RIVAL = 1


class Attempt(NamedTuple):
    """A position in a puzzle."""

    match: Match
    turns: int  # in which it must be won

    @property
    def actions(self) -> tuple[Draw | Move, ...]:
        """All that led here, the rival's too."""
        return tuple(action for action in self.match.record[-1] if isinstance(action, Draw | Move))

    @property
    def turns_taken(self) -> int:
        """By the solver, including one that is under way."""
        turned = (event for event in self.match.events if isinstance(event, TurnedUp))
        return sum(event.seat == SOLVER and isinstance(event.by, Draw) for event in turned)

    @property
    def turn(self) -> int:
        """The number of the solver's turn that is about to start, or else of their latest."""
        is_about_to_start = self.is_solvers and self.match.round.seen.phase is Phase.DRAW
        return self.turns_taken + 1 if is_about_to_start else self.turns_taken

    @property
    def is_solvers(self) -> bool:
        return self.match.round.seen.to_play == SOLVER

    @property
    def is_solved(self) -> bool:
        return self.match.winner == SOLVER

    @property
    def is_out_of_turns(self) -> bool:
        return self.match.round.seen.to_play == RIVAL and self.turns_taken == self.turns

    @property
    def has_failed(self) -> bool:
        return self.match.winner == RIVAL or self.is_out_of_turns

    def play(self, action: Draw | Move) -> "Attempt":
        return self._replace(match=self.match.play(action))


class Hint(NamedTuple):
    action: Draw | Move
    target: int  # the index in the row of the card that it turns up
    path: list[int]  # the indexes of its count or, for a draw, of the count that follows
    counted: int = 0  # how far along the path the hint has got


def defence(attempt: Attempt) -> Draw | Move:
    turns_left = attempt.turns - attempt.turns_taken
    turn = best_defence(attempt.match.round, turns_left)
    return turn.actions[0]


def winning_actions(attempt: Attempt) -> list[Draw | Move]:
    """The solver's actions that still win in time, the quickest first."""
    turns_left = attempt.turns - attempt.turn + 1
    turns = list(turns_from(attempt.match.round))
    actions = [
        turn.actions[0]
        for needed in range(1, turns_left + 1)
        for turn in turns
        if is_winning(turn, needed)
    ]
    return list(dict.fromkeys(actions))


def slip(history: Sequence[Attempt]) -> int | None:
    """The index in the history of the choice at which the win slipped away."""
    for index, (attempt, after) in enumerate(pairwise(history)):
        if attempt.is_solvers and after.actions[-1] not in winning_actions(attempt):
            return index
    return None


def hint_at(attempt: Attempt) -> Hint:
    """The attempt must still be winnable."""
    seen = attempt.match.round.seen
    action = winning_actions(attempt)[0]
    if isinstance(action, Move):
        return Hint(action, seen.target(action), list(seen.path(action)))
    end = seen.target(action)
    face_up = seen._replace(row=attempt.match.round.order)
    return Hint(action, end, count_after_draw(face_up, end))
