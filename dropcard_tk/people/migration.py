"""Brings in whoever the stored people lack: from release 2.1's files, and from the saves."""

from pathlib import Path
from typing import NamedTuple

from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.players import name_key
from dropcard_tk.people.editing import united
from dropcard_tk.people.hats import with_hats_earned
from dropcard_tk.people.scoreboard import Scoreboard
from dropcard_tk.storage.errors import LoadError, NewerSaveError
from dropcard_tk.storage.home import PEOPLE_FILE
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.storage.old_files import progress_file, read_characters
from dropcard_tk.storage.person import People, Person
from dropcard_tk.storage.settings import SettingsFile
from dropcard_tk.storage.user_file import Stored
from dropcard_tk.text.default_names import is_default
from dropcard_tk.text.people_notices import explain_damage, explain_set_aside


class Migration(NamedTuple):
    people: People  # to be united with those who are stored
    notices: tuple[str, ...] = ()  # of whatever was wrong with `progress.json`


def from_old_files(home: Path, stored: People | None) -> Migration:
    """`stored` is None until `people.json` has been written.

    A `progress.json` that cannot be read is tried again at each launch, but reported only once.
    """
    if stored and stored.has_old_progress:
        return Migration(People())
    progress, notices = _from_progress(home)
    characters = stored.old_characters if stored else read_characters(home)
    people = united(People(old_characters=characters), progress)
    if stored is None:
        people = united(people, _from_last_setup(home))
    dressed = [_in_old_character(person, people) for person in people.people]
    is_news = stored is None or progress.has_old_progress
    return Migration(people._replace(people=tuple(dressed)), notices if is_news else ())


def from_saves(scoreboard: Scoreboard) -> People:
    """Whoever is new in the saves or has earned more, to be united with those who are stored."""
    changed = []
    for standing in scoreboard.of_people():
        person = standing.person
        if standing.stored is None:
            person = _in_old_character(person, scoreboard.people)
        person = with_hats_earned(person, standing)
        if person != standing.stored and person.is_known:
            changed.append(person)
    return People(tuple(changed))


def _from_progress(home: Path) -> Migration:
    file = progress_file(home)
    try:
        stored = file.read()
    except (OSError, NewerSaveError) as cause:
        return Migration(People(), (str(LoadError(file.path, cause)),))
    progress = stored.value or People()
    everyone = []
    for person in map(with_hats_earned, progress.people):
        if person.hat not in person.hats:
            person = person._replace(hat="", has_chosen_hat=False)
        everyone.append(person)
    return Migration(progress._replace(people=tuple(everyone)), notices_for(stored))


def notices_for(stored: Stored[People], is_in_memory: bool = False) -> tuple[str, ...]:
    """What the player should be told of one reading of a file."""
    notices = []
    if stored.damage:
        has_earlier_copy = stored.value is not None or is_in_memory
        notices.append(explain_damage(stored.damage, stored.damaged_files, has_earlier_copy))
    if stored.value and stored.value.faults:
        notices.append(explain_set_aside(stored.value.faults, PEOPLE_FILE))
    return tuple(notices)


def _from_last_setup(home: Path) -> People:
    """Their match may not have begun, and then no save lists them."""
    setup = SettingsFile(home).read().last_setup
    if setup is None:
        return People()
    everyone = []
    for player in setup.players:
        if not player.is_robot and not is_default(player.name):
            animal = player.character if player.character in ANIMALS else ""
            everyone.append(Person(fresh_id(), player.name, animal))
    return People(tuple(everyone))


def _in_old_character(person: Person, people: People) -> Person:
    character = people.old_characters.get(name_key(person.name), person.character)
    return person._replace(character=character)
