"""Makes one entry out of two, which are copies of one person or people who are being merged."""

from collections import Counter
from datetime import date
from functools import partial

from dropcard_tk.people.person import MOST_STARS, Person, best_stars


def combined(kept: Person, other: Person) -> Person:
    """`kept` keeps their id, name and looks, and gains all that `other` has earned."""
    if kept == other:
        return kept
    hat_from = kept if kept.hat or kept.has_chosen_hat else other
    person = kept._replace(
        character=kept.character or other.character,
        hats=kept.hats | other.hats,
        hat=hat_from.hat,
        has_chosen_hat=hat_from.has_chosen_hat,
        stars=best_stars(kept.stars, other.stars),
        guided=kept.guided | other.guided,
        hinted=kept.hinted | other.hinted,
        days=kept.days | other.days,
        beaten=kept.beaten | other.beaten,
        merged_ids=(kept.ids | other.ids) - {kept.id},
        renames=max(kept.renames, other.renames),
        progress_names=kept.progress_names | other.progress_names,
        set_aside=without_repeats(kept.set_aside, other.set_aside),
        unknown_keys={**other.unknown_keys, **kept.unknown_keys},
    )
    for name, match_ids in other.earlier_names.items():
        person = person.also_known_as(name, match_ids)
    person = _with_lowest_limits(person, other)
    if kept.ids & other.ids:
        return _with_latest_puzzles(person, kept, other)
    return _with_all_puzzles(person, other)


def as_removed(person: Person) -> Person:
    return Person(
        person.id,
        person.name,
        merged_ids=person.merged_ids,
        earlier_names=person.earlier_names,
        progress_names=person.progress_names,
        is_removed=True,
    )


def without_repeats(first: tuple[object, ...], second: tuple[object, ...]) -> tuple[object, ...]:
    return first + tuple(value for value in second if value not in first)


def _with_lowest_limits(person: Person, other: Person) -> Person:
    """Limits hold for one day, so the later day's count."""
    if person.limits_day == other.limits_day:
        limits = dict(person.limits)
        for puzzle, stars in other.limits.items():
            limits[puzzle] = min(stars, limits.get(puzzle, MOST_STARS))
        return person._replace(limits=limits)
    latest = max(person, other, key=lambda entry: entry.limits_day or date.min)
    return person._replace(limits=latest.limits, limits_day=latest.limits_day)


def _with_latest_puzzles(person: Person, *copies: Person) -> Person:
    """A copy from before a puzzle was finished or restarted must not bring its position back."""
    puzzles: dict[str, object] = {}
    for copy in copies:
        puzzles.update(copy.unfinished)
        puzzles.update(copy.puzzle_changes)
    unfinished = {}
    changes = {}
    for puzzle in puzzles:
        latest = max(copies, key=partial(_progress_in, puzzle))
        if puzzle in latest.unfinished:
            unfinished[puzzle] = latest.unfinished[puzzle]
        if puzzle in latest.puzzle_changes:
            changes[puzzle] = latest.puzzle_changes[puzzle]
    return person._replace(unfinished=unfinished, puzzle_changes=changes)


def _progress_in(puzzle: str, copy: Person) -> tuple[bool, int, bool]:
    return puzzle in copy.stars, copy.puzzle_changes.get(puzzle, 0), puzzle in copy.unfinished


def _with_all_puzzles(person: Person, other: Person) -> Person:
    """The changes of both are added up, so that the result is later than a copy of either."""
    unfinished = {**other.unfinished, **person.unfinished}
    changes = Counter(person.puzzle_changes) + Counter(other.puzzle_changes)
    return person._replace(unfinished=unfinished, puzzle_changes=dict(changes))
