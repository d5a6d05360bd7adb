"""Joins two copies of the people: a file and a window's memory, or two computers' folders."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import count

from dropcard_tk.engine.players import LONGEST_NAME
from dropcard_tk.people.combining import as_removed, combined, without_repeats
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.goals import with_hats_earned
from dropcard_tk.people.names import seat_key
from dropcard_tk.people.person import People, Person


def joined(first: People, second: People) -> People:
    """All that was earned, renamed, merged or removed in either. In a tie, `first` is believed."""
    if first == second:
        return first._replace(faults=()) if first.faults else first
    everyone = list(map(_one_person, _grouped_by_id(first.people + second.people)))
    everyone = _with_namesakes_joined(everyone, first, second)
    return People(
        people=tuple(_with_distinct_names(everyone)),
        alone=first.alone or second.alone,
        has_old_stars=first.has_old_stars or second.has_old_stars,
        has_old_progress=first.has_old_progress or second.has_old_progress,
        old_characters={**second.old_characters, **first.old_characters},
        set_aside=without_repeats(first.set_aside, second.set_aside),
        unknown_keys={**second.unknown_keys, **first.unknown_keys},
    )


def _grouped_by_id(entries: Sequence[Person]) -> list[list[Person]]:
    """Entries that share an id, even through a chain of merges, are one person."""
    stands_for: dict[str, str] = {}

    def group_of(person_id: str) -> str:
        while person_id in stands_for:
            person_id = stands_for[person_id]
        return person_id

    for entry in entries:
        group = group_of(entry.id)
        for other_group in set(map(group_of, entry.merged_ids)) - {group}:
            stands_for[other_group] = group
    groups: dict[str, list[Person]] = {}
    for entry in entries:
        groups.setdefault(group_of(entry.id), []).append(entry)
    return list(groups.values())


def _one_person(entries: list[Person]) -> Person:
    """A removal holds only if it covers everyone who has been merged into this person."""
    if len(entries) == 1:
        return entries[0]
    removed_ids = _ids_of(entry for entry in entries if entry.is_removed)
    living = [entry for entry in entries if not entry.is_removed]
    if _ids_of(living) <= removed_ids:
        return as_removed(reduce(combined, entries))
    unmerged = [entry for entry in living if not _was_merged_away(entry, living)]
    kept = (unmerged or living)[0]
    name = reduce(_with_later_name, living, kept).name
    person = reduce(combined, entries, kept)._replace(name=name)
    return person if person in entries else with_hats_earned(person)


def _was_merged_away(entry: Person, others: list[Person]) -> bool:
    takers = [other for other in others if entry.id in other.merged_ids]
    return any(taker.id not in entry.merged_ids for taker in takers)


def _with_later_name(one: Person, other: Person) -> Person:
    if one.name not in other.earlier_names:
        return one
    has_come_back = other.name in one.earlier_names and one.renames >= other.renames
    return one if has_come_back else other


def _with_namesakes_joined(everyone: list[Person], first: People, second: People) -> list[Person]:
    """Only people whom the other copy lacks are joined, so two who were known apart stay apart."""
    only_first = _missing_from(second, everyone)
    only_second = _missing_from(first, everyone)
    partners: dict[str, Person] = {}  # by the id of someone in `first`
    taken: set[str] = set()
    for one, other in _namesakes(Directory(only_first), Directory(only_second)):
        is_free = one.id not in partners and other.id not in taken
        if is_free:
            partners[one.id] = other
            taken.add(other.id)
    result = []
    for person in everyone:
        if person.id in partners:
            result.append(_one_person([person, partners[person.id]]))
        elif person.id not in taken:
            result.append(person)
    return result


def _namesakes(first: Directory, second: Directory) -> Iterator[tuple[Person, Person]]:
    """Today's names come first, and then those that one side has given up."""
    for find in (first.named, first.once_named):
        for other in second.people.people:
            if one := find(other.name):
                yield one, other
    for one in first.people.people:
        if renamed := second.once_named(one.name):
            yield one, renamed


def _missing_from(copy: People, everyone: list[Person]) -> People:
    ids = _ids_of(copy.people)
    living = [person for person in everyone if not person.is_removed]
    return People(tuple(person for person in living if not person.ids & ids))


def _with_distinct_names(everyone: list[Person]) -> Iterator[Person]:
    """If each copy has given one name to a different person, the second gets a number after it."""
    in_use = {seat_key(person.name) for person in everyone if not person.is_removed}
    seen = set()
    for person in everyone:
        if not person.is_removed:
            if seat_key(person.name) in seen:
                numbered = (f"{person.name[: LONGEST_NAME - 5]} ({number})" for number in count(2))
                name = next(name for name in numbered if seat_key(name) not in in_use)
                in_use.add(seat_key(name))
                person = person.giving_up_name()._replace(name=name)
            seen.add(seat_key(person.name))
        yield person


def _ids_of(entries: Iterable[Person]) -> set[str]:
    return {person_id for entry in entries for person_id in entry.ids}
