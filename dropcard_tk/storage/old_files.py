"""What releases 2.0 and 2.1 kept about people. The game reads these files, and changes none."""

from pathlib import Path

from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.players import name_key
from dropcard_tk.storage.home import PROGRESS_FILE, PUZZLES_FILE
from dropcard_tk.storage.lenient_reader import as_flag
from dropcard_tk.storage.people_file import (
    LARGEST,
    open_document,
    read_people,
    read_stars,
    with_leftovers,
)
from dropcard_tk.storage.person import People, Stars
from dropcard_tk.storage.settings import SettingsFile
from dropcard_tk.storage.user_file import UserFile


def progress_file(home: Path) -> UserFile[People]:
    """Release 2.1's people, each of whom gets a fresh id as they are read."""
    return UserFile(home / PROGRESS_FILE, _decode_progress, has_backup=True, largest=LARGEST)


def puzzles_file(home: Path) -> UserFile[Stars]:
    """Release 2.0's stars, which belonged to nobody."""
    return UserFile(home / PUZZLES_FILE, _decode_puzzles, has_backup=True)


def read_characters(home: Path) -> dict[str, str]:
    """The animal that each folded name last had, from the settings."""
    written = SettingsFile(home).read_keys().get("characters")
    if not isinstance(written, list):
        return {}
    characters = {}
    for pair in written:
        match pair:
            case [str(name), str(animal)] if animal in ANIMALS:
                characters[name_key(name)] = animal
    return characters


def _decode_progress(data: bytes) -> People:
    reader = open_document(data, "people")
    everyone = read_people(reader)
    last = reader.one("last", name_key, "")
    people = People(
        people=tuple(person._replace(has_chosen_hat=bool(person.hat)) for person in everyone),
        alone=next((person.id for person in everyone if name_key(person.name) == last), ""),
        has_old_stars=reader.one("has_old_stars", as_flag, False),
        has_old_progress=True,
    )
    return with_leftovers(people, reader)


def _decode_puzzles(data: bytes) -> Stars:
    return read_stars(open_document(data, "stars"), "stars")
