"""Reads what releases 2.0 and 2.1 kept about people. It changes none of their files."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.people.combining import as_removed, combined, without_repeats
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.file import (
    LARGEST,
    notices_for,
    open_document,
    read_people,
    read_stars,
    with_leftovers,
)
from dropcard_tk.people.goals import with_hats_earned
from dropcard_tk.people.names import seat_key
from dropcard_tk.people.person import People, Person, Stars
from dropcard_tk.storage.errors import LoadError, NewerSaveError
from dropcard_tk.storage.home import PROGRESS_FILE, PUZZLES_FILE
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.storage.lenient_reader import as_flag
from dropcard_tk.storage.settings import SettingsFile
from dropcard_tk.storage.user_file import Stored, UserFile
from dropcard_tk.text.default_names import is_default


class Migration(NamedTuple):
    people: People  # to be joined to those who are stored
    notices: tuple[str, ...] = ()  # of whatever was wrong with `progress.json`


def progress_file(home: Path) -> UserFile[People]:
    """Release 2.1's people, each of whom gets a fresh id as they are read."""
    return UserFile(home / PROGRESS_FILE, _decode_progress, has_backup=True, largest=LARGEST)


def puzzles_file(home: Path) -> UserFile[Stars]:
    """Release 2.0's stars, which belonged to nobody."""
    return UserFile(home / PUZZLES_FILE, _decode_puzzles, has_backup=True)


def unclaimed_stars(home: Path, people: People) -> Stored[Stars]:
    """Release 2.0's, until someone has said that they are theirs."""
    with suppress(OSError, NewerSaveError):
        if not people.has_old_stars:
            return puzzles_file(home).read()
    return Stored(None)


def with_old_stars_claimed(people: People) -> People:
    return people._replace(has_old_stars=True)


def from_old_files(home: Path, stored: People | None) -> Migration:
    """`stored` is None until `people.json` has been written.

    Release 2.1 may still be in use, so its file is read every time. What is wrong with it is
    reported only the first time, or when it brings something new.
    """
    before = stored or People(old_characters=_read_characters(home))
    file = progress_file(home)
    try:
        progress = file.read()
        notices = notices_for(progress)
    except (OSError, NewerSaveError) as cause:
        progress = Stored(None)
        notices = (str(LoadError(file.path, cause)),)
    people = _with_progress(before, progress.value) if progress.value else before
    if stored is None:
        people = _with_last_setup(people, home)
    is_news = stored is None or people != before
    return Migration(people, notices if is_news else ())


def _with_progress(people: People, progress: People) -> People:
    directory = Directory(people)
    owners = _owners_by_name(people)
    everyone = {person.id: person for person in people.people}
    alone = people.alone
    for entry in progress.people:
        owner = owners.get(seat_key(entry.name)) or directory.named(entry.name)
        if owner is None and (renamed := directory.once_named(entry.name)):
            owner = directory.living(renamed.id)
        if owner is None:
            person = entry._replace(character=directory.usual_animal(entry.name))
        else:
            person = combined(everyone[owner.id], entry._replace(id=owner.id))
        everyone[person.id] = as_removed(person) if person.is_removed else with_hats_earned(person)
        if entry.id == progress.alone:
            alone = alone or person.id
    return people._replace(
        people=tuple(everyone.values()),
        alone=alone,
        has_old_stars=people.has_old_stars or progress.has_old_stars,
        has_old_progress=True,
        set_aside=without_repeats(people.set_aside, progress.set_aside),
        unknown_keys={**progress.unknown_keys, **people.unknown_keys},
    )


def _owners_by_name(people: People) -> dict[str, Person]:
    """Whom each entry of `progress.json` has gone to, whatever they are called today."""
    owners = {}
    for person in people.people:
        owners.update(dict.fromkeys(map(seat_key, person.progress_names), person))
    if owners or not people.has_old_progress:
        return owners
    # Release 2.2 kept no such links, but it gave each entry to the first holder of its name.
    for person in people.people:
        for name in person.earlier_names:
            owners.setdefault(seat_key(name), person)
    return owners


def _with_last_setup(people: People, home: Path) -> People:
    """Their match may not have begun, and then no save lists them."""
    setup = SettingsFile(home).read().last_setup
    everyone = list(people.people)
    directory = Directory(people)
    for player in setup.players if setup else ():
        if player.is_robot or is_default(player.name):
            continue
        animal = player.character if player.character in ANIMALS else ""
        animal = directory.usual_animal(player.name) or animal
        if person := directory.named(player.name):
            index = people.people.index(person)
            everyone[index] = person._replace(character=animal)
        else:
            everyone.append(Person(fresh_id(), player.name, animal))
    return people._replace(people=tuple(everyone))


def _read_characters(home: Path) -> dict[str, str]:
    """The animal that each name last had, from the settings."""
    written = SettingsFile(home).read_keys().get("characters")
    if not isinstance(written, list):
        return {}
    characters = {}
    for pair in written:
        match pair:
            case [str(name), str(animal)] if animal in ANIMALS:
                characters[seat_key(name)] = animal
    return characters


def _decode_progress(data: bytes) -> People:
    reader = open_document(data, "people")
    everyone = list(map(_from_progress_entry, read_people(reader)))
    last = reader.one("last", seat_key, "")
    people = People(
        people=tuple(everyone),
        alone=next((person.id for person in everyone if seat_key(person.name) == last), ""),
        has_old_stars=reader.one("has_old_stars", as_flag, False),
    )
    return with_leftovers(people, reader)


def _from_progress_entry(entry: Person) -> Person:
    """Release 2.1 kept only the hat that was worn, and worked out which had been earned."""
    person = with_hats_earned(entry)
    hat = person.hat if person.hat in person.hats else ""
    names = frozenset([person.name])
    return person._replace(hat=hat, has_chosen_hat=bool(hat), progress_names=names)


def _decode_puzzles(data: bytes) -> Stars:
    return read_stars(open_document(data, "stars"), "stars")
