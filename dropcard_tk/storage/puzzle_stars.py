"""The stars won for each puzzle, kept as safely as a match."""

import json
from itertools import count
from pathlib import Path

from dropcard_tk.storage.errors import BadSaveError, LoadError, NewerSaveError
from dropcard_tk.storage.home import PUZZLES_FILE
from dropcard_tk.storage.json_file import parse_json, read_small_file, whole_number
from dropcard_tk.storage.safe_files import backup_of, locked, write_atomically
from dropcard_tk.text import _

MOST_STARS = 3
_VERSION = 1


class PuzzleStars:
    """By puzzle: its number, or its date as `YYYY-MM-DD`."""

    def __init__(self, home: Path) -> None:
        self._path = home / PUZZLES_FILE
        self._won_here: dict[str, int] = {}  # kept even if the disk refuses them

    def read(self) -> dict[str, int]:
        try:
            stored = self._read_or_fall_back()[0]
        except (OSError, NewerSaveError):
            stored = {}
        return _best(stored, self._won_here)

    def award(self, puzzle: str, stars: int) -> None:
        """A better result stays, even another window's. Raises `OSError` or `LoadError`."""
        self._won_here = _best(self._won_here, {puzzle: stars})
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self._path.parent):
            try:
                stored, is_damaged = self._read_or_fall_back()
            except NewerSaveError as cause:
                raise LoadError(self._path, cause) from None
            if is_damaged:
                names = (self._path.with_name(f"{PUZZLES_FILE}.damaged-{n}") for n in count(1))
                self._path.rename(next(name for name in names if not name.exists()))
            document = {"version": _VERSION, "stars": _best(stored, self._won_here)}
            text = json.dumps(document, indent=2, sort_keys=True) + "\n"
            write_atomically(self._path, text.encode(), keep_backup=True)

    def _read_or_fall_back(self) -> tuple[dict[str, int], bool]:
        """The stars, and whether the file is there but damaged."""
        is_damaged = False
        for path in (self._path, backup_of(self._path)):
            try:
                return _decode(read_small_file(path)), is_damaged
            except FileNotFoundError:
                continue
            except NewerSaveError:
                raise
            except BadSaveError:
                is_damaged = is_damaged or path == self._path
        return {}, is_damaged


def _decode(data: bytes) -> dict[str, int]:
    document = parse_json(data)
    keys = document if isinstance(document, dict) else {}
    if (whole_number(keys.get("version")) or _VERSION) > _VERSION:
        raise NewerSaveError(_("it was saved by a newer version of Drop Card"))
    if not isinstance(keys.get("stars"), dict):
        raise BadSaveError(_("it holds no stars"))
    stars = ((puzzle, whole_number(won)) for puzzle, won in document["stars"].items())
    return {puzzle: won for puzzle, won in stars if won and 0 < won <= MOST_STARS}


def _best(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in one | other}
