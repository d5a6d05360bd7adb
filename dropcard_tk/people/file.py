"""The format of `people.json`. Release 2.1's `progress.json` has some of the same keys."""

from collections.abc import Callable, Collection
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

from dropcard_tk.engine.actions import Draw, Move, parse_action
from dropcard_tk.engine.cast import ANIMALS, CHALLENGES
from dropcard_tk.engine.players import name_problems, tidy_name
from dropcard_tk.people.hats import HATS
from dropcard_tk.people.person import MOST_STARS, People, Person, Stars, Unfinished, is_id
from dropcard_tk.puzzles.ids import parse_id
from dropcard_tk.storage.errors import BadSaveError
from dropcard_tk.storage.home import PEOPLE_FILE
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.storage.json_file import (
    MEBIBYTE,
    check_version,
    encode_json,
    parse_as_written,
    whole_number,
)
from dropcard_tk.storage.lenient_reader import LenientReader, as_flag, as_object
from dropcard_tk.storage.user_file import Stored, UserFile
from dropcard_tk.text import _
from dropcard_tk.text.people_notices import explain_damage, explain_set_aside

VERSION = 1
# Fifty people who solve the daily puzzle for twenty years fill 11 MiB, or 17 in 2.1's layout.
LARGEST = 32 * MEBIBYTE
_DAYS_CACHED = 10_000  # Everyone has the same days, so each is read once.


class PeopleFile(UserFile[People]):
    """It decodes nothing that it has just read or written, since the file can be large."""

    def __init__(self, home: Path) -> None:
        super().__init__(home / PEOPLE_FILE, self._decode_once, has_backup=True, largest=LARGEST)
        self._last: tuple[bytes, People] | None = None

    def encode(self, people: People) -> bytes:
        data = _encode(people)
        self._last = data, people
        return data

    def _decode_once(self, data: bytes) -> People:
        if self._last is not None:
            last_data, last_people = self._last
            if last_data == data:
                return last_people
        people = _decode(data)
        self._last = data, people
        return people


def notices_for(stored: Stored[People], is_in_memory: bool = False) -> tuple[str, ...]:
    """What the player should be told of one reading of a file."""
    notices = []
    if stored.damage:
        has_earlier_copy = stored.value is not None or is_in_memory
        notices.append(explain_damage(stored.damage, stored.damaged_files, has_earlier_copy))
    if stored.value and stored.value.faults:
        notices.append(explain_set_aside(stored.value.faults, PEOPLE_FILE))
    return tuple(notices)


def open_document(data: bytes, needed_key: str) -> LenientReader:
    """A file of version 1 that has that key. Raises `BadSaveError`."""
    document = parse_as_written(data)
    keys = document if isinstance(document, dict) else {}
    reader = LenientReader(keys, faults=[])
    check_version(reader.one("version", whole_number, None), VERSION)
    if not isinstance(reader.peek(needed_key), list | dict):
        raise BadSaveError(_("it holds no stars"))
    return reader


def read_stars(reader: LenientReader, key: str) -> Stars:
    return reader.by_key(key, _puzzle, _star_count)


def read_people(reader: LenientReader) -> list[Person]:
    """An entry with no name that could be used is set aside whole."""
    return reader.each("people", lambda entry: _person(entry, reader.faults))


def with_leftovers(people: People, reader: LenientReader) -> People:
    return people._replace(
        set_aside=reader.set_aside, unknown_keys=reader.unread, faults=tuple(reader.faults)
    )


def _person(entry: object, faults: list[Any]) -> Person:
    reader = LenientReader(as_object(entry), faults)
    name = _name(reader.peek("name"))
    person = Person(
        id=reader.one("id", _id, "") or fresh_id(),
        name=reader.one("name", _name, name),
        character=reader.one("character", _word_in(("", *ANIMALS)), ""),
        hats=frozenset(reader.each("hats", _word_in(HATS))),
        hat=reader.one("hat", _word_in(("", *HATS)), ""),
        has_chosen_hat=reader.one("has_chosen_hat", as_flag, False),
        stars=read_stars(reader, "stars"),
        limits=read_stars(reader, "limits"),
        limits_day=reader.one("limits_day", _day, None),
        unfinished=reader.by_key("unfinished", _puzzle, _unfinished),
        puzzle_changes=reader.by_key("puzzle_changes", _puzzle, _count),
        guided=frozenset(reader.each("guided", lambda written: _puzzle(str(written)))),
        hinted=frozenset(reader.each("hinted", str.strip)),
        days=frozenset(reader.each("days", _day)),
        beaten=frozenset(reader.each("beaten", _word_in(CHALLENGES))),
        merged_ids=frozenset(reader.each("merged_ids", _id)),
        earlier_names=reader.by_key("earlier_names", _name, _ids),
        renames=reader.one("renames", _count, 0),
        progress_names=frozenset(reader.each("progress_names", _name)),
        is_removed=reader.one("is_removed", as_flag, False),
    )
    return person._replace(set_aside=reader.set_aside, unknown_keys=reader.unread)


def _decode(data: bytes) -> People:
    reader = open_document(data, "people")
    people = People(
        people=tuple(read_people(reader)),
        alone=reader.one("alone", str.strip, ""),
        has_old_stars=reader.one("has_old_stars", as_flag, False),
        has_old_progress=reader.one("has_old_progress", as_flag, False),
        old_characters=reader.by_key("old_characters", str, _word_in(ANIMALS)),
    )
    return with_leftovers(people, reader)


def _encode(people: People) -> bytes:
    others = _keys_of(people._replace(people=(), faults=()))
    entries = list(map(_keys_of, people.people))
    return encode_json({"version": VERSION, **others, "people": entries}, indent=2) + b"\n"


def _keys_of(record: Person | People) -> dict[str, Any]:
    """Those that are empty or false are left out."""
    known = record._asdict()
    unknown = known.pop("unknown_keys")
    filled = {key: _plain(value) for key, value in known.items() if value}
    return filled | dict(unknown)


def _plain(value: Any) -> Any:
    if isinstance(value, frozenset):
        return sorted(map(str, value))
    if isinstance(value, Unfinished):
        return {"actions": list(map(str, value.actions)), "stars": value.stars}
    if isinstance(value, dict):
        return {key: inner if type(inner) is int else _plain(inner) for key, inner in value.items()}
    return str(value) if isinstance(value, date) else value


def _name(written: str) -> str:
    name = tidy_name(written)
    if any(name_problems([name])):
        raise ValueError(written)
    return name


def _id(written: str) -> str:
    if not is_id(written):
        raise ValueError(written)
    return written


def _ids(written: list[str]) -> frozenset[str]:
    if not isinstance(written, list):
        raise TypeError(written)
    return frozenset(map(_id, written))


def _word_in(words: Collection[str]) -> Callable[[str], str]:
    def read(written: str) -> str:
        word = written.strip().lower()
        if word not in words:
            raise ValueError(written)
        return word

    return read


@lru_cache(maxsize=_DAYS_CACHED)
def _puzzle(written: str) -> str:
    return str(parse_id(written.strip()))


@lru_cache(maxsize=_DAYS_CACHED)
def _day(written: str) -> date:
    return date.fromisoformat(written.strip())


def _unfinished(written: object) -> Unfinished:
    keys = as_object(written)
    actions = keys.get("actions")
    if not isinstance(actions, list):
        raise TypeError(written)
    return Unfinished(tuple(map(_draw_or_move, actions)), _star_count(keys.get("stars")))


def _draw_or_move(written: str) -> Draw | Move:
    action = parse_action(written)
    if not isinstance(action, Draw | Move):
        raise TypeError(written)
    return action


def _star_count(written: object) -> int:
    """1 to 3, with or without quotes."""
    count = int(written) if isinstance(written, str) else whole_number(written)
    if count is None or not 1 <= count <= MOST_STARS:
        raise ValueError(written)
    return count


def _count(written: object) -> int:
    count = whole_number(written)
    if count is None or count < 0:
        raise ValueError(written)
    return count
