"""A match's own file in the games folder."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from dropcard_tk.storage.errors import BadSaveError, LoadError
from dropcard_tk.storage.identity import identify
from dropcard_tk.storage.json_file import read_small_file
from dropcard_tk.storage.safe_files import backup_of, keep_damaged, locked, write_atomically
from dropcard_tk.storage.savegame import Save, encode, load


class Autosave:
    """Writes one window's match, and never over actions that the match does not hold.

    If another window has played on in the file, this one carries on in `<id>-2.json`.
    """

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self._folder = folder
        self.path = path
        self._written: bytes | None = None

    def write(self, save: Save) -> None:
        """Raises `OSError`, and then the earlier file is intact."""
        data = encode(save)
        self._folder.mkdir(parents=True, exist_ok=True)
        with locked(self._folder):
            path = self.path
            if path is None or not self._is_as_we_left_it(path):
                path = next(file for file in self._candidates(save) if _may_replace(file, save))
            write_atomically(path, data, keep_backup=True)
        self.path = path
        self._written = data

    def holds(self, save: Save) -> bool:
        """Whether its file still has all of this match, though another window may be further on."""
        try:
            return self.path is not None and load(self.path).match.continues(save.match)
        except LoadError:
            return False

    def earlier_seed(self, save: Save) -> str | None:
        """The seed that this match was given when it was last opened, if it was."""
        try:
            return load(next(self._candidates(save))).seed
        except LoadError:
            return None

    def _is_as_we_left_it(self, path: Path) -> bool:
        try:
            return read_small_file(path) == self._written
        except (OSError, BadSaveError):
            return False

    def _candidates(self, save: Save) -> Iterator[Path]:
        if self.path:
            yield self.path
        match_id = identify(save)
        yield self._folder / f"{match_id}.json"
        for branch in count(2):
            yield self._folder / f"{match_id}-{branch}.json"


def _may_replace(path: Path, save: Save) -> bool:
    if not path.exists():
        return True
    try:
        return save.match.continues(load(path).match)
    except LoadError:
        return False


def load_or_fall_back(path: Path) -> tuple[Save, LoadError | None]:
    """The autosave or, if that is damaged, its previous copy along with what the damage is."""
    try:
        return load(path), None
    except LoadError as error:
        if not error.is_damage:
            raise
        try:
            return load(backup_of(path)), error
        except LoadError:
            raise error from None


def restore_backup(path: Path) -> Path:
    """Replace a damaged autosave with its previous copy. Returns where the damaged one is."""
    with locked(path.parent):
        kept = keep_damaged(path)
        write_atomically(path, backup_of(path).read_bytes())
    return kept


def delete_autosave(path: Path) -> None:
    with locked(path.parent):
        path.unlink(missing_ok=True)
        backup_of(path).unlink(missing_ok=True)


def copy_in(folder: Path, save: Save, known_files: Iterable[Path]) -> None:
    """Add a save from elsewhere, unless one of that match's known files has all of it.

    Raises `OSError`.
    """
    for path in known_files:
        with suppress(LoadError):
            if load(path).match.continues(save.match):
                return
    autosave = Autosave(folder)
    autosave.write(save)
    if autosave.path and save.played:  # The title looks at the newest files first.
        os.utime(autosave.path, (save.played, save.played))
