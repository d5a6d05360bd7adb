"""Writes the match to its autosave and to the player's own file, and knows whether it is there."""

from pathlib import Path

from dropcard_tk.storage.autosave import Autosave
from dropcard_tk.storage.errors import BadSaveError, describe_os_error
from dropcard_tk.storage.identity import identify
from dropcard_tk.storage.json_file import read_small_file
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.safe_files import write_atomically
from dropcard_tk.storage.savegame import Save, encode


class Saver:
    def __init__(self, autosave: Autosave, order: PlayOrder, file: Path | None = None) -> None:
        self._autosave = autosave
        self._order = order
        self._save: Save | None = None
        self._file_bytes = _contents(file) if file else None  # as we read or wrote them
        self.file = file  # where Save writes
        self.is_in_file = file is not None  # whether that holds the match as it stands
        self.autosave_error: str | None = None

    @property
    def autosave_path(self) -> Path | None:
        return self._autosave.path

    @property
    def is_safe(self) -> bool:
        """Whether the match as it stands is on disk somewhere."""
        return self.autosave_error is None or self.is_in_file

    @property
    def file_was_changed(self) -> bool:
        """Whether Save would destroy what another program has put in the file."""
        return bool(self.file and self.file.exists() and _contents(self.file) != self._file_bytes)

    def write(self, save: Save) -> None:
        """Autosave the match. Call when it is opened, and after each change."""
        is_arriving = self._save is None
        self._save = save
        if not is_arriving:
            self.is_in_file = False
        self._write_autosave(save)
        is_finished = save.match.winner is not None
        if not (is_finished and is_arriving):  # Viewing a result is not playing.
            self._order.note_play(identify(save))
        if is_finished:
            self._order.note_ending(identify(save), save.match.wins)

    def check(self) -> None:
        """Check the files again: one may have been deleted, or a full disk may have room."""
        assert self._save
        if self.file and _contents(self.file) != self._file_bytes:
            self.is_in_file = False
        if self.autosave_error or not self._autosave.holds(self._save):
            self._write_autosave(self._save)

    def save_as(self, path: Path, save: Save) -> None:
        """Raises `OSError`."""
        data = encode(save)
        write_atomically(path, data)
        self.file = path
        self._file_bytes = data
        self.is_in_file = True

    def _write_autosave(self, save: Save) -> None:
        try:
            self._autosave.write(save)
        except OSError as error:
            self.autosave_error = describe_os_error(error)
        else:
            self.autosave_error = None


def _contents(path: Path) -> bytes | None:
    try:
        return read_small_file(path)
    except (OSError, BadSaveError):
        return None
