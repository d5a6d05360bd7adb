"""What playing a puzzle does to a person. A puzzle is named as in `Person.stars`."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypeVar

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.people.goals import wearing_hats_earned
from dropcard_tk.people.person import MOST_STARS, Person, Stars, Unfinished, best_stars
from dropcard_tk.people.streaks import counts_for_streak
from dropcard_tk.puzzles.ids import PuzzleId

_Value = TypeVar("_Value")


def position_key(puzzle: str, actions: Sequence[Draw | Move]) -> str:
    return " ".join([puzzle, *map(str, actions)])


def limit_on(person: Person, puzzle: str, today: date) -> int:
    """The most stars that the puzzle can still earn today."""
    return _limits(person, today).get(puzzle, MOST_STARS)


def with_position(person: Person, puzzle: str, position: Unfinished, today: date) -> Person:
    """Remember where the puzzle stands, and what it can still earn. No actions is its start."""
    if position.stars < limit_on(person, puzzle, today):
        limits = {**_limits(person, today), puzzle: position.stars}
        person = person._replace(limits=limits, limits_day=today)
    unfinished = _without(person.unfinished, puzzle)
    if position.actions:
        unfinished[puzzle] = position
    if unfinished == person.unfinished:
        return person
    return _counting_a_change(person, puzzle)._replace(unfinished=unfinished)


def with_solved(person: Person, puzzle_id: PuzzleId, stars: int, today: date) -> Person:
    puzzle = str(puzzle_id)
    if puzzle in person.stars:
        person = _counting_a_change(person, puzzle)
    else:  # Its first stars show that this copy is the later one, so no count is needed.
        person = person._replace(puzzle_changes=_without(person.puzzle_changes, puzzle))
    if isinstance(puzzle_id, date) and counts_for_streak(puzzle_id, today):
        person = person._replace(days=person.days | {puzzle_id})
    hinted = frozenset(key for key in person.hinted if key.partition(" ")[0] != puzzle)
    person = person._replace(unfinished=_without(person.unfinished, puzzle), hinted=hinted)
    return with_stars(person, {puzzle: stars})


def with_stars(person: Person, stars: Stars) -> Person:
    return wearing_hats_earned(person._replace(stars=best_stars(person.stars, stars)))


def _counting_a_change(person: Person, puzzle: str) -> Person:
    changes = person.puzzle_changes.get(puzzle, 0) + 1
    return person._replace(puzzle_changes={**person.puzzle_changes, puzzle: changes})


def _without(by_puzzle: Mapping[str, _Value], puzzle: str) -> dict[str, _Value]:
    return {other: value for other, value in by_puzzle.items() if other != puzzle}


def _limits(person: Person, today: date) -> Stars:
    return person.limits if person.limits_day == today else {}
