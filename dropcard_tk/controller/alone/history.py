"""One person's way through one puzzle, which is kept so that they can leave it and come back."""

from dropcard_tk.controller.alone.chapters import Chapter
from dropcard_tk.controller.alone.hints import Attempt
from dropcard_tk.controller.alone.solver import Solver
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cast import cast, new_robot
from dropcard_tk.engine.events import Shuffled
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Match, Setup
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.puzzles.book import Puzzle, puzzle_for
from dropcard_tk.puzzles.ids import PuzzleId

STARS_AFTER_A_RETRY = 2
STARS_AFTER_A_HINT = 1


class History:
    def __init__(self, puzzle_id: PuzzleId, solver: Solver) -> None:
        self.puzzle = puzzle_for(puzzle_id)
        self.attempts = [_opening(self.puzzle, solver.player)]
        self.stars = solver.limit_on(puzzle_id)  # what solving it would now earn
        self._puzzle_id = puzzle_id
        self._solver = solver
        if left := solver.person.unfinished.get(str(puzzle_id)):
            self.stars = min(self.stars, left.stars)
            self._replay(left.actions)

    @property
    def latest(self) -> Attempt:
        return self.attempts[-1]

    @property
    def has_begun(self) -> bool:
        return len(self.attempts) > 1

    def price_of(self, stars_after: int) -> int:
        """How many stars would be lost by something that leaves at most that many."""
        return max(0, self.stars - stars_after)

    def add(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        if attempt.is_solved:
            self._solver.award(self._puzzle_id, self.stars)
        elif attempt.has_failed:
            self.limit_stars(STARS_AFTER_A_RETRY)
        else:
            self._keep()

    def go_back_to(self, index: int) -> None:
        del self.attempts[index + 1 :]
        self.limit_stars(STARS_AFTER_A_RETRY)

    def limit_stars(self, most: int) -> None:
        self.stars = min(self.stars, most)
        self._keep()

    def _keep(self) -> None:
        """A lost puzzle is not half done, so it opens at its start."""
        actions = () if self.latest.has_failed else self.latest.actions
        self._solver.keep(self._puzzle_id, actions, self.stars)

    def _replay(self, actions: tuple[Draw | Move, ...]) -> None:
        """The file may have been edited, so this stops where the actions stop making sense."""
        for action in actions:
            if action not in legal_actions(self.latest.match.round.seen):
                return
            after = self.latest.play(action)
            if after.is_solved or after.has_failed:
                return
            self.attempts.append(after)


def _opening(puzzle: Puzzle, solver: Player) -> Attempt:
    rival = new_robot(Chapter(puzzle.turns).rival, [solver])
    setup = Setup(cast([solver, rival]), Rules.MEMORY)
    dealt = (Shuffled(len(puzzle.row), after_joker=False),)
    match = Match(setup, wins=(0, 0), record=((),), round=puzzle.opening, events=dealt)
    return Attempt(match, puzzle.turns)
