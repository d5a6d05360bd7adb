"""The person who has begun a puzzle. All that it earns goes to them, or to nobody."""

from contextlib import suppress

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.players import Player
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.editing import Edit
from dropcard_tk.people.hats import in_order
from dropcard_tk.people.person import OutdatedError, Person, Stars, Unfinished
from dropcard_tk.people.puzzles import (
    limit_on,
    position_key,
    with_position,
    with_solved,
    with_stars,
)
from dropcard_tk.puzzles.ids import PuzzleId


class Solver:
    def __init__(self, person: Person, people: PeopleEditor, clock: Clock) -> None:
        self.new_hat: str | None = None  # earned, and not yet shown to them
        self._person = people.stored(person)
        self._people = people
        self._clock = clock

    @property
    def person(self) -> Person:
        """As they are now, after any rename or merge."""
        return self._people.current(self._person)

    @property
    def player(self) -> Player:
        return as_player(self._person if self.person.is_removed else self.person)

    @property
    def unsaved_reason(self) -> str | None:
        return self._people.unsaved_reason

    def limit_on(self, puzzle_id: PuzzleId) -> int:
        return limit_on(self.person, str(puzzle_id), self._clock.today())

    def keep(self, puzzle_id: PuzzleId, actions: tuple[Draw | Move, ...], stars: int) -> None:
        position = Unfinished(actions, stars)
        today = self._clock.today()
        self._edit(lambda person: with_position(person, str(puzzle_id), position, today))

    def has_seen_hint(self, puzzle_id: PuzzleId, actions: tuple[Draw | Move, ...]) -> bool:
        return position_key(str(puzzle_id), actions) in self.person.hinted

    def note_hint(self, puzzle_id: PuzzleId, actions: tuple[Draw | Move, ...]) -> None:
        key = position_key(str(puzzle_id), actions)
        self._edit(lambda person: person._replace(hinted=person.hinted | {key}))

    def note_guided(self, puzzle_id: PuzzleId) -> None:
        self._edit(lambda person: person._replace(guided=person.guided | {str(puzzle_id)}))

    def award(self, puzzle_id: PuzzleId, stars: int) -> None:
        today = self._clock.today()
        self._edit(lambda person: with_solved(person, puzzle_id, stars, today))

    def take_stars(self, stars: Stars) -> None:
        self._edit(lambda person: with_stars(person, stars))

    def _edit(self, edit: Edit) -> None:
        self._people.reload()
        hats = self.person.hats
        with suppress(OutdatedError):  # The table sees that they are removed, and says so.
            self._people.edit(self._person, edit)
        for hat in in_order(self.person.hats - hats):
            self.new_hat = hat
