"""Release 2.0's stars, which belonged to nobody. The game now only reads them, to import them."""

import json
from pathlib import Path

from dropcard_tk.storage.errors import BadSaveError, LoadError, NewerSaveError
from dropcard_tk.storage.home import PUZZLES_FILE
from dropcard_tk.storage.json_file import parse_versioned, whole_number
from dropcard_tk.storage.user_file import Stored, UserFile
from dropcard_tk.text import _

MOST_STARS = 3
Stars = dict[str, int]  # by puzzle: its number, or its date as `YYYY-MM-DD`
_VERSION = 1


class PuzzleStars:
    def __init__(self, home: Path) -> None:
        self.file = UserFile(home / PUZZLES_FILE, _decode, has_backup=True)
        self._won_here: Stars = {}  # kept even if the disk refuses them

    def read(self) -> Stars:
        try:
            stored = self.file.read().value
        except (OSError, NewerSaveError):
            stored = None
        return best_stars(stored or {}, self._won_here)

    def award(self, puzzle: str, stars: int) -> None:
        """A better result stays, even another window's. Raises `OSError` or `LoadError`."""

        def rewrite(stored: Stored[Stars]) -> bytes:
            best = best_stars(stored.value or {}, self._won_here)
            text = json.dumps({"version": _VERSION, "stars": best}, indent=2, sort_keys=True)
            return text.encode() + b"\n"

        self._won_here = best_stars(self._won_here, {puzzle: stars})
        try:
            self.file.update(rewrite)
        except NewerSaveError as cause:
            raise LoadError(self.file.path, cause) from None


def star_count(written: object) -> int | None:
    """1 to 3, with or without quotes. None for all else."""
    is_quoted = isinstance(written, str) and written.strip() in ("1", "2", "3")
    count = int(str(written)) if is_quoted else whole_number(written)
    return count if count in range(1, MOST_STARS + 1) else None


def best_stars(one: Stars, other: Stars) -> Stars:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in one | other}


def _decode(data: bytes) -> Stars:
    if not isinstance(stars := parse_versioned(data, _VERSION).get("stars"), dict):
        raise BadSaveError(_("it holds no stars"))
    return {puzzle: count for puzzle, won in stars.items() if (count := star_count(won))}
