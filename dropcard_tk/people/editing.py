"""Changing, renaming, merging and removing people. No save is ever rewritten for these."""

from collections.abc import Callable, Iterable

from dropcard_tk.people.directory import Directory, key_of_name
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.person import People, Person, best_stars

Edit = Callable[[Person], Person]


def edited(people: People, person: Person, edit: Edit) -> People:
    """Someone who is not stored yet is added."""
    stored = Directory(people).find(person)
    if stored is None:
        return people._replace(people=(*people.people, edit(person)))
    everyone = [edit(other) if other is stored else other for other in people.people]
    return people._replace(people=tuple(everyone))


def matches_by_name(people: People, person: Person, files: Iterable[Summary]) -> frozenset[str]:
    """The saved matches that are this person's only because of the name that they have now."""
    directory = Directory(people)
    stored = directory.find(person)
    key = key_of_name(person.name)
    found = set()
    for file in files:
        for player in file.players:
            has_only_the_name = not player.is_robot and not directory.with_id(player.person_id)
            is_theirs = has_only_the_name and key_of_name(player.name) == key
            if is_theirs and directory.in_seat(player, file.match_id) is stored:
                found.add(file.match_id)
    return frozenset(found)


def renamed(people: People, person: Person, name: str, match_ids: frozenset[str]) -> People:
    """`match_ids` comes from `matches_by_name`, here and below."""
    directory = Directory(people)
    if directory.named(name) not in (None, directory.find(person)):
        return people  # Another window has just given someone that name.

    def rename(old: Person) -> Person:
        return _giving_up_name(old, match_ids)._replace(name=name)

    return edited(people, person, rename)


def merged(people: People, person: Person, into: Person, match_ids: frozenset[str]) -> People:
    directory = Directory(people)
    leaving = directory.find(person) or person
    if leaving is directory.find(into):
        return people
    others = tuple(other for other in people.people if other is not leaving)
    leaving = _giving_up_name(leaving, match_ids)

    def take_in(kept: Person) -> Person:
        # Joining two copies of one person must not bring back a puzzle that has been finished.
        unfinished = {**leaving.unfinished, **kept.unfinished}
        return _combined(kept, leaving)._replace(unfinished=unfinished)

    return edited(people._replace(people=others), into, take_in)


def removed(people: People, person: Person, match_ids: frozenset[str]) -> People:
    def keep_only_the_links(old: Person) -> Person:
        names = _giving_up_name(old, match_ids).earlier_names
        return Person(
            old.id, old.name, merged_ids=old.merged_ids, earlier_names=names, is_removed=True
        )

    return edited(people, person, keep_only_the_links)


def united(first: People, second: People) -> People:
    """Everyone and everything earned in either. Where they disagree, `first` is believed.

    Nothing earned is ever taken away, so two copies can always be joined without loss.
    """
    if first == second:
        return first._replace(faults=()) if first.faults else first
    everyone = {person.id: person for person in first.people}
    directory = Directory(first)
    for person in second.people:
        same = directory.with_id(person.id)
        if same is None and not person.is_removed:
            same = directory.named(person.name)
        if same:
            everyone[same.id] = _combined(everyone[same.id], person)
        else:
            everyone[person.id] = person
            directory = Directory(first._replace(people=tuple(everyone.values())))
    return People(
        people=tuple(everyone.values()),
        alone=first.alone or second.alone,
        has_old_stars=first.has_old_stars or second.has_old_stars,
        has_old_progress=first.has_old_progress or second.has_old_progress,
        old_characters={**second.old_characters, **first.old_characters},
        set_aside=_joined(first.set_aside, second.set_aside),
        unknown_keys={**second.unknown_keys, **first.unknown_keys},
    )


def _giving_up_name(person: Person, match_ids: frozenset[str]) -> Person:
    earlier = person.earlier_names.get(person.name, frozenset())
    names = {**person.earlier_names, person.name: earlier | match_ids}
    return person._replace(earlier_names=names)


def _combined(kept: Person, other: Person) -> Person:
    """`kept` keeps their name and looks, and gains all that `other` has earned."""
    names = dict(kept.earlier_names)
    for name, match_ids in other.earlier_names.items():
        names[name] = names.get(name, frozenset()) | match_ids
    ids = (kept.merged_ids | other.merged_ids | {other.id}) - {kept.id}
    kept = kept._replace(merged_ids=ids, earlier_names=names)
    if kept.is_removed:
        return kept
    hat_from = kept if kept.hat or kept.has_chosen_hat else other
    limits_from = kept if kept.limits_day else other
    return kept._replace(
        character=kept.character or other.character,
        hats=kept.hats | other.hats,
        hat=hat_from.hat,
        has_chosen_hat=hat_from.has_chosen_hat,
        stars=best_stars(kept.stars, other.stars),
        limits=limits_from.limits,
        limits_day=limits_from.limits_day,
        guided=kept.guided | other.guided,
        days=kept.days | other.days,
        beaten=kept.beaten | other.beaten,
        set_aside=_joined(kept.set_aside, other.set_aside),
        unknown_keys={**other.unknown_keys, **kept.unknown_keys},
    )


def _joined(first: tuple[object, ...], second: tuple[object, ...]) -> tuple[object, ...]:
    return first + tuple(value for value in second if value not in first)
