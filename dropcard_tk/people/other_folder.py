"""Another computer's per-user folder: what it holds, and how its people join these."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dropcard_tk.people.directory import Directory
from dropcard_tk.people.file import PeopleFile
from dropcard_tk.people.folder import caught_up, read_people_in
from dropcard_tk.people.joining import joined
from dropcard_tk.people.old_releases import progress_file, puzzles_file, unclaimed_stars
from dropcard_tk.people.person import People, Person, Stars
from dropcard_tk.storage.catalogue import Entry, Summary, Unreadable
from dropcard_tk.storage.errors import LoadError, NewerSaveError
from dropcard_tk.storage.identity import id_from
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.text.people_notices import explain_foreign_folder, explain_left_out


class OtherFolder(NamedTuple):
    path: Path
    people: People
    files: list[Summary]
    matches: list[Summary]  # one file of each, oldest first
    unowned_stars: Stars  # release 2.0's
    warnings: list[str]  # of what could not be read


class Arrival(NamedTuple):
    """What becomes of one of the other folder's people."""

    person: Person
    joins: list[Person]  # who they are here. With nobody, they are new
    is_removed: bool  # on either computer, and so on this one


class FolderError(Exception):
    """The folder cannot be brought in. The message says why."""


def read_folder(path: Path, entries: Sequence[Entry]) -> OtherFolder:
    """`entries` are those of its games folder. Raises `FolderError`."""
    try:
        _check_newest_file(path)
        people, notices = read_people_in(path)
    except LoadError as error:
        raise FolderError(str(error)) from None
    files = [entry for entry in entries if isinstance(entry, Summary) and entry.actions]
    matches = PlayOrder(path).distinct_matches(files)
    people = _with_lasting_ids(caught_up(people, matches), path)
    stars = unclaimed_stars(path, people).value or {}
    unreadable = [entry for entry in entries if isinstance(entry, Unreadable)]
    warnings = [*notices, *(explain_left_out(entry.file, entry.reason) for entry in unreadable)]
    if not (people.known or files or stars):
        raise FolderError(warnings[0] if unreadable else explain_foreign_folder(path))
    return OtherFolder(path, people, files, matches, stars, warnings)


def with_folder(people: People, files: Sequence[Summary], other: OtherFolder) -> People:
    """`files` are this computer's. Every seat of both folders stays with its own person."""
    # The rest of that folder's file is about its own old files, and about who plays there.
    arriving = [person._replace(progress_names=frozenset()) for person in other.people.people]
    both = joined(people, People(tuple(arriving), old_characters=other.people.old_characters))
    own_ids = {file.match_id for file in files}
    new_files = [file for file in other.files if file.match_id not in own_ids]
    both = _keeping_seats(both, people, files)
    return _keeping_seats(both, other.people, new_files)


def arrivals(people: People, other: OtherFolder) -> list[Arrival]:
    """Those who join someone come first."""
    after = Directory(with_folder(people, [], other._replace(files=[])))
    here: defaultdict[str, list[Person]] = defaultdict(list)
    for person in people.known:
        here[_in(after, person).id].append(person)
    found = []
    for person in other.people.people:
        result = _in(after, person)
        joins = here[result.id]
        if person.is_known or (person.is_removed and result.is_removed and joins):
            found.append(Arrival(person, joins, result.is_removed))
    return sorted(found, key=lambda arrival: not arrival.joins)


def _in(directory: Directory, person: Person) -> Person:
    return directory.with_id(person.id) or person


def _check_newest_file(path: Path) -> None:
    """With no people to go by, its stars would be left behind without a word."""
    for file in (PeopleFile(path), progress_file(path), puzzles_file(path)):
        try:
            stored = file.read()
        except (OSError, NewerSaveError) as cause:
            raise LoadError(file.path, cause) from None
        if stored.value is not None:
            return
        if stored.damage:
            raise LoadError(file.path, stored.damage)


def _with_lasting_ids(people: People, path: Path) -> People:
    """Whoever has no stored id gets the same one each time, so a second reading adds nothing."""
    stored = Directory(PeopleFile(path).read().value or People())
    everyone = []
    for person in people.people:
        if not stored.with_id(person.id):
            lasting_id = id_from(ascii((str(path.resolve()), person.name)))
            person = person._replace(id=lasting_id)
        everyone.append(person)
    return people._replace(people=tuple(everyone))


def _keeping_seats(both: People, one_side: People, files: Sequence[Summary]) -> People:
    """A seat with no known id goes by its name, which may now be someone else's."""
    before = Directory(one_side)
    after = Directory(both)
    everyone = {person.id: person for person in both.people}
    for file in files:
        for player in file.players:
            was = before.in_seat(player, file.match_id)
            owner = after.with_id(was.id) if was else None
            if owner and after.in_seat(player, file.match_id) is not owner:
                match_ids = frozenset([file.match_id])
                everyone[owner.id] = everyone[owner.id].also_known_as(player.name, match_ids)
    return both._replace(people=tuple(everyone.values()))
