"""Changing, renaming, merging and removing people. No save is ever rewritten for these.

Each change names its person by id. If it no longer makes sense, it raises `OutdatedError`.
"""

from collections.abc import Callable, Iterable

from dropcard_tk.engine.players import NameProblem
from dropcard_tk.people.combining import as_removed, combined
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.goals import wearing_hats_earned
from dropcard_tk.people.names import name_key
from dropcard_tk.people.person import OutdatedError, People, Person
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.text.people_notices import explain_changed, explain_removed
from dropcard_tk.text.refusals import explain_name_problem

Edit = Callable[[Person], Person]


def added(people: People, newcomers: Iterable[Person]) -> People:
    """Another window may have just added someone of the same name, who is then the same person."""
    for person in newcomers:
        directory = Directory(people)
        if directory.with_id(person.id):
            continue
        if namesake := directory.named(person.name):
            linked = namesake._replace(merged_ids=namesake.merged_ids | {person.id})
            people = _replacing(people, linked)
        else:
            people = people._replace(people=(*people.people, person))
    return people


def edited(people: People, person: Person, edit: Edit) -> People:
    """It follows the person through a rename or a merge."""
    return _replacing(people, edit(_now(people, person)))


def playing_alone(people: People, person: Person) -> People:
    return people._replace(alone=_now(people, person).id)


def matches_by_name(people: People, person: Person, files: Iterable[Summary]) -> frozenset[str]:
    """The saved matches that are this person's only because of the name that they have now."""
    directory = Directory(people)
    stored = _now(people, person)
    key = name_key(stored.name)
    found = set()
    for file in files:
        for player in file.players:
            has_only_the_name = not player.is_robot and not directory.with_id(player.person_id)
            is_theirs = has_only_the_name and name_key(player.name) == key
            if is_theirs and directory.in_seat(player, file.match_id) is stored:
                found.add(file.match_id)
    return frozenset(found)


def renamed(people: People, person: Person, name: str, match_ids: frozenset[str]) -> People:
    """`match_ids` comes from `matches_by_name`, here and below."""
    stored = _unmerged(people, person)
    if name == stored.name:
        return people
    if Directory(people).named(name) not in (None, stored):
        raise OutdatedError(explain_name_problem(NameProblem.REPEATED))
    return _replacing(people, stored.giving_up_name(match_ids)._replace(name=name))


def merged(people: People, person: Person, into: Person, match_ids: frozenset[str]) -> People:
    leaving = _unmerged(people, person)
    kept = _unmerged(people, into)
    both = combined(kept, leaving.giving_up_name(match_ids))
    others = tuple(other for other in people.people if other.id != leaving.id)
    return _replacing(people._replace(people=others), wearing_hats_earned(both))


def removed(people: People, person: Person, match_ids: frozenset[str]) -> People:
    """Only the links stay, which keep their saves and old files from bringing them back."""
    stored = _unmerged(people, person)
    if stored.total_stars != person.total_stars:  # The question said how many would go.
        raise OutdatedError(explain_changed(person.name))
    return _replacing(people, as_removed(stored.giving_up_name(match_ids)))


def _now(people: People, person: Person) -> Person:
    stored = Directory(people).living(person.id)
    if stored is None:
        raise OutdatedError(explain_removed(person.name))
    return stored


def _unmerged(people: People, person: Person) -> Person:
    """What was agreed about one person does not hold for two who have since become one."""
    stored = _now(people, person)
    if stored.ids != person.ids:
        raise OutdatedError(explain_changed(person.name))
    return stored


def _replacing(people: People, changed: Person) -> People:
    everyone = [changed if person.id == changed.id else person for person in people.people]
    return people._replace(people=tuple(everyone))
