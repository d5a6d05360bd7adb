"""The one guarded way to read and update a file in the per-user folder."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from dropcard_tk.storage.errors import BadSaveError, NewerSaveError
from dropcard_tk.storage.json_file import LARGEST_FILE, read_small_file
from dropcard_tk.storage.safe_files import backup_of, keep_damaged, locked, write_atomically
from dropcard_tk.text import _

_Value = TypeVar("_Value")


class Stored(NamedTuple, Generic[_Value]):
    value: _Value | None  # None if there is no file, or nothing could be rescued
    damage: BadSaveError | None = None  # with damage, any value comes from the previous copy
    damaged_files: tuple[Path, ...] = ()  # where they are now: the file, its previous copy or both
    is_previous_copy: bool = False


class UserFile(Generic[_Value]):
    """Its methods raise `OSError` or `NewerSaveError`, and then nothing in the file is lost."""

    def __init__(
        self,
        path: Path,
        decode: Callable[[bytes], _Value],
        has_backup: bool = False,
        largest: int = LARGEST_FILE,
    ) -> None:
        """`decode` raises `BadSaveError`."""
        self.path = path
        self._decode = decode
        self._has_backup = has_backup
        self._largest = largest

    def read(self) -> Stored[_Value]:
        """A pipe or a huge file counts as damage, and is not read."""
        newest = self._read(self.path)
        if newest.value is not None or not self._has_backup:
            return newest
        previous = self._read(backup_of(self.path))
        damaged_files = newest.damaged_files + previous.damaged_files
        damage = newest.damage or previous.damage
        return Stored(previous.value, damage, damaged_files, is_previous_copy=True)

    def update(self, rewrite: Callable[[Stored[_Value]], bytes]) -> None:
        """No other window writes between the read and the write. Damaged files are kept first."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self.path.parent):
            stored = self.read()
            kept = tuple(map(keep_damaged, stored.damaged_files))
            data = rewrite(stored._replace(damaged_files=kept))
            if len(data) > self._largest:  # The next reading would call it damaged.
                raise OSError(errno.EFBIG, _("the file would be too large"), str(self.path))
            write_atomically(self.path, data, keep_backup=self._has_backup and not stored.damage)

    def _read(self, path: Path) -> Stored[_Value]:
        try:
            data = read_small_file(path, self._largest)
            return Stored(self._decode(data))
        except (FileNotFoundError, NotADirectoryError):
            return Stored(None)
        except NewerSaveError:
            raise
        except BadSaveError as damage:
            return Stored(None, damage, (path,))
