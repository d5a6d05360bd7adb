"""What the solver can teach about a puzzle: which choices win, and how the others fail."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.events import TurnedUp
from dropcard_tk.engine.match import Match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.puzzles.solver import Ending, Turn, best_defence, is_winning, turns_from

SOLVER = 0
RIVAL = 1
_LONGEST_WIN = 5  # in turns. A failing line tries to come as near as this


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
    def has_failed(self) -> bool:
        is_rivals = self.match.round.seen.to_play == RIVAL
        return self.match.winner == RIVAL or (is_rivals and self.turns_taken == self.turns)

    def play(self, action: Draw | Move) -> "Attempt":
        return self._replace(match=self.match.play(action))


class Win(NamedTuple):
    actions: tuple[Draw | Move, ...]  # the rest of this turn
    more_turns: int | None  # the most that can be needed after it. None if it reaches the card


def defence(attempt: Attempt) -> Draw | Move:
    turns_left = attempt.turns - attempt.turns_taken
    turn = best_defence(attempt.match.round, turns_left)
    return turn.actions[0]


def choices(attempt: Attempt) -> dict[Draw | Move, Win | None]:
    """Each action that the solver has, with the quickest win that it starts, if any is in time."""
    wins: dict[Draw | Move, Win | None] = {}
    for turn in sorted(turns_from(attempt.match.round), key=_turns_to_win):
        needed = _turns_to_win(turn)
        is_in_time = attempt.turn + needed - 1 <= attempt.turns
        more_turns = None if isinstance(turn.outcome, Ending) else needed - 1
        win = Win(turn.actions, more_turns) if is_in_time else None
        wins.setdefault(turn.actions[0], win)
    return wins


def failing_line(attempt: Attempt, wrong: Draw | Move) -> list[Attempt]:
    """Every position after that choice, with both sides doing their best, until it has failed."""
    attempt = attempt.play(wrong)
    line = [attempt]
    while not attempt.has_failed:
        if attempt.is_solvers:
            best, *_slower = choices(attempt)
        else:
            best = defence(attempt)
        attempt = attempt.play(best)
        line.append(attempt)
    return line


def slip(history: Sequence[Attempt]) -> tuple[int, Draw | Move] | None:
    """Where in the history the win slipped away, and the choice that was made there."""
    for index, (attempt, after) in enumerate(pairwise(history)):
        chosen = after.actions[-1]
        if attempt.is_solvers and choices(attempt)[chosen] is None:
            return index, chosen
    return None


def _turns_to_win(turn: Turn) -> int:
    """Counting this one. Turning up the rival's card is worst of all."""
    for turns in range(1, _LONGEST_WIN + 1):
        if is_winning(turn, turns):
            return turns
    never = _LONGEST_WIN + 1
    return never + 1 if turn.outcome is Ending.RIVAL_WINS else never
