"""What each person has earned by playing alone, and the file that holds it."""

import json
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from dropcard_tk.engine.players import name_key, name_problems, tidy_name
from dropcard_tk.storage.errors import BadSaveError
from dropcard_tk.storage.home import PROGRESS_FILE
from dropcard_tk.storage.json_file import parse_versioned
from dropcard_tk.storage.puzzle_stars import Stars, star_count
from dropcard_tk.storage.user_file import UserFile
from dropcard_tk.text import _
from dropcard_tk.text.names import quoted

_VERSION = 1


class Person(NamedTuple):
    name: str
    stars: Stars
    limits: Stars  # the most that each puzzle can still earn on `limits_day`
    limits_day: date | None = None
    days: frozenset[date] = frozenset()  # whose puzzle they solved on the day itself
    beaten: frozenset[str] = frozenset()  # a robot's level, or "all" for the three together
    hat: str = ""


class Progress(NamedTuple):
    people: tuple[Person, ...] = ()
    last: str = ""  # the name of whoever played last
    has_old_stars: bool = False  # whether release 2.0's have been given to someone

    def find(self, name: str) -> Person | None:
        return next((p for p in self.people if name_key(p.name) == name_key(name)), None)

    def replacing(self, name: str, person: Person | None) -> "Progress":
        """With that person added, changed or removed."""
        old = self.find(name)
        people = [person if p is old else p for p in self.people] if old else [*self.people, person]
        return self._replace(people=tuple(filter(None, people)))


def progress_file(home: Path) -> UserFile[Progress]:
    return UserFile(home / PROGRESS_FILE, _decode, has_backup=True)


def encode_progress(progress: Progress) -> bytes:
    people = [
        person._asdict() | {"days": sorted(person.days), "beaten": sorted(person.beaten)}
        for person in progress.people
    ]
    document = {"version": _VERSION, **progress._asdict(), "people": people}
    return json.dumps(document, ensure_ascii=False, indent=2, default=str).encode() + b"\n"


def _decode(data: bytes) -> Progress:
    """A value that cannot be read counts as damage. Skipping it would lose it at the next write."""
    document = parse_versioned(data, _VERSION)
    if not isinstance(entries := document.get("people"), list):
        raise BadSaveError(_("it holds no stars"))
    people = tuple(map(_person, entries))
    for person, problem in zip(people, name_problems([p.name for p in people]), strict=True):
        if problem:
            raise _unreadable(person.name)
    last = Progress(people).find(str(document.get("last")))
    return Progress(people, last.name if last else "", document.get("has_old_stars") is True)


def _person(entry: Any) -> Person:
    try:
        day = entry.get("limits_day")
        return Person(
            tidy_name(entry["name"]),
            _stars(entry.get("stars", {})),
            _stars(entry.get("limits", {})),
            date.fromisoformat(day) if day else None,
            frozenset(map(date.fromisoformat, entry.get("days", []))),
            frozenset(map(_word, entry.get("beaten", []))),
            _word(entry.get("hat") or ""),
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        raise _unreadable(entry.get("name") if isinstance(entry, dict) else entry) from None


def _stars(written: dict[str, object]) -> Stars:
    stars = {_word(puzzle): count for puzzle, won in written.items() if (count := star_count(won))}
    if len(stars) < len(written):
        raise ValueError(written)
    return stars


def _word(written: str) -> str:
    """Raises `ValueError` unless it is ASCII."""
    return written.strip().lower().encode("ascii").decode()


def _unreadable(name: object) -> BadSaveError:
    return BadSaveError(_("the entry for {name} makes no sense").format(name=quoted(str(name))))
