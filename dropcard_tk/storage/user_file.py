"""The one guarded way to read and update a file in the per-user folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from dropcard_tk.storage.errors import BadSaveError, NewerSaveError
from dropcard_tk.storage.json_file import LARGEST_FILE, read_small_file
from dropcard_tk.storage.safe_files import backup_of, keep_damaged, locked, write_atomically

_Value = TypeVar("_Value")


class Stored(NamedTuple, Generic[_Value]):
    value: _Value | None  # None if there is no file, or nothing could be rescued
    damage: BadSaveError | None = None  # with damage, any value comes from the previous copy


class UserFile(Generic[_Value]):
    """Its methods raise `OSError` or `NewerSaveError`, and then the file is as it was."""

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
        stored = self._read(self.path)
        if stored.value is None and self._has_backup:
            return stored._replace(value=self._read(backup_of(self.path)).value)
        return stored

    def update(self, rewrite: Callable[[Stored[_Value]], bytes]) -> Path | None:
        """No other window writes between the read and the write. Returns any damaged copy."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self.path.parent):
            data = rewrite(stored := self.read())
            kept = keep_damaged(self.path) if stored.damage else None
            write_atomically(self.path, data, keep_backup=self._has_backup and not stored.damage)
        return kept

    def _read(self, path: Path) -> Stored[_Value]:
        try:
            return Stored(self._decode(read_small_file(path, self._largest)))
        except (FileNotFoundError, NotADirectoryError):
            return Stored(None)
        except NewerSaveError:
            raise
        except BadSaveError as damage:
            return Stored(None, damage)
