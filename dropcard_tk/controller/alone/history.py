"""One person's way through one puzzle, which is kept so that they can leave it and come back."""

from dropcard_tk.controller.alone.chapters import Chapter
from dropcard_tk.controller.alone.hints import Attempt, Hint, hint_at, slip
from dropcard_tk.controller.alone.solver import Solver
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cast import cast, new_robot
from dropcard_tk.engine.events import Shuffled
from dropcard_tk.engine.legality import forced_count, legal_actions
from dropcard_tk.engine.match import Match, Setup
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.puzzles.book import Puzzle, puzzle_for
from dropcard_tk.puzzles.ids import PuzzleId

_FEWEST_STARS = 1


class History:
    def __init__(self, puzzle_id: PuzzleId, solver: Solver) -> None:
        self.puzzle = puzzle_for(puzzle_id)
        self.attempts = [_opening(self.puzzle, solver.player)]
        self.stars = solver.limit_on(puzzle_id)  # what solving it would now earn
        self._puzzle_id = puzzle_id
        self._solver = solver
        self._is_leaving_a_loss = False  # from a loss until the next action
        if left := solver.person.unfinished.get(str(puzzle_id)):
            self.stars = min(self.stars, left.stars)
            self._replay(left.actions)

    @property
    def latest(self) -> Attempt:
        return self.attempts[-1]

    @property
    def has_begun(self) -> bool:
        return len(self.attempts) > 1

    @property
    def price_of_going_back(self) -> int:
        return 0 if self._is_leaving_a_loss else self._price

    @property
    def price_of_hint(self) -> int:
        """A hint that has been seen is free, and so is one where there is nothing to choose."""
        is_forced = forced_count(self.latest.match.round.seen) is not None
        is_obvious = is_forced and slip(self.attempts) is None
        has_been_seen = self._solver.has_seen_hint(self._puzzle_id, self.latest.actions)
        return 0 if is_obvious or has_been_seen else self.price_of_going_back

    def add(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        self._is_leaving_a_loss = attempt.has_failed
        if attempt.is_solved:
            self._solver.award(self._puzzle_id, self.stars)
        elif attempt.has_failed:
            self._pay(self._price)
        else:
            self._keep()

    def go_back_to(self, index: int) -> None:
        del self.attempts[index + 1 :]
        self._pay(self.price_of_going_back)

    def take_hint(self) -> Hint:
        """Where no move wins any more, it goes back to the last choice at which one did."""
        price = self.price_of_hint
        if (index := slip(self.attempts)) is not None:
            del self.attempts[index + 1 :]
        self._pay(price)
        self._solver.note_hint(self._puzzle_id, self.latest.actions)
        return hint_at(self.latest)

    @property
    def _price(self) -> int:
        return 1 if self.stars > _FEWEST_STARS else 0

    def _pay(self, stars: int) -> None:
        self.stars -= stars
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
