"""The guide through a chapter's first puzzle, which each person gets once."""

from dropcard_tk.controller.alone.history import History
from dropcard_tk.controller.alone.solver import Solver
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.text.guides import GuideStep, guide_steps


class Guide:
    def __init__(self, puzzle_id: PuzzleId, history: History, solver: Solver) -> None:
        self._puzzle_id = puzzle_id
        self._history = history
        self._solver = solver
        self._read = 0  # the steps up to the last one that was passed with Next
        person = solver.person
        is_new = str(puzzle_id) not in person.guided | person.stars.keys()
        played = history.latest.actions
        is_on_its_way = played == history.puzzle.solution[: len(played)]
        self._is_wanted = is_new and is_on_its_way

    @property
    def is_running(self) -> bool:
        return self._next_index is not None

    @property
    def step(self) -> GuideStep | None:
        """There is none while a forced count comes first."""
        index = self._next_index
        if index is None:
            return None
        step = self._steps[index]
        return step if step.played == len(self._history.latest.actions) else None

    @property
    def is_at_last_step(self) -> bool:
        return self._next_index == len(self._steps) - 1

    def go_on(self) -> None:
        """Pass a step that only has to be read."""
        index = self._next_index
        if self.is_at_last_step:
            self.end()
        elif index is not None:
            self._read = index + 1

    def end(self) -> None:
        self._is_wanted = False
        self._solver.note_guided(self._puzzle_id)

    @property
    def _steps(self) -> list[GuideStep]:
        """They are made each time, since the language may change."""
        return guide_steps(self._puzzle_id) if self._is_wanted else []

    @property
    def _next_index(self) -> int | None:
        played = len(self._history.latest.actions)
        for index, step in enumerate(self._steps):
            if index >= self._read and step.played >= played:
                return index
        return None
