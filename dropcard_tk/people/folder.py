"""Reads a per-user folder's people as a window would have them, and writes nothing there."""

from collections.abc import Iterable
from pathlib import Path

from dropcard_tk.people.file import PeopleFile, notices_for
from dropcard_tk.people.goals import earned_in_saves
from dropcard_tk.people.joining import joined
from dropcard_tk.people.old_releases import Migration, from_old_files
from dropcard_tk.people.person import People
from dropcard_tk.people.scoreboard import Scoreboard
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.errors import LoadError, NewerSaveError


def read_people_in(folder: Path) -> Migration:
    """Raises `LoadError`."""
    file = PeopleFile(folder)
    try:
        stored = file.read()
    except (OSError, NewerSaveError) as cause:
        raise LoadError(file.path, cause) from None
    people, notices = from_old_files(folder, stored.value)
    return Migration(people._replace(faults=()), notices_for(stored) + notices)


def caught_up(people: People, matches: Iterable[Summary]) -> People:
    """With everyone who played in those matches, and the hats that they earned there."""
    return joined(people, earned_in_saves(Scoreboard(people, matches)))
