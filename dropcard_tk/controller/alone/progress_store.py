"""Keeps everyone's progress on disk, and holds on to what the disk has refused."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.storage.errors import NewerSaveError, describe_os_error
from dropcard_tk.storage.progress import Progress, encode_progress, progress_file
from dropcard_tk.storage.user_file import Stored
from dropcard_tk.text import _
from dropcard_tk.text.names import printable

Change = Callable[[Progress], Progress]
_RETRY_SECONDS = 10.0


class ProgressStore:
    """A change is a function, so that it can be made again on what another window has written."""

    def __init__(self, home: Path, clock: Clock) -> None:
        self.progress = Progress()
        self.error: str | None = None  # why the file cannot be read or written
        self.notice: str | None = None  # of a rescue, until it has been shown
        self._file = progress_file(home)
        self._on_disk: Progress | None = None  # as last read or written
        self._unsaved: list[Change] = []
        self._retry_timer = Timer(clock)
        self._read()

    @property
    def is_safe(self) -> bool:
        return not self._unsaved

    def reload(self) -> None:
        """It repairs a damaged file, so call it only where the `notice` will be shown."""
        if self._unsaved or self._read():
            self.save()

    def change(self, change: Change) -> None:
        self._unsaved.append(change)
        self.progress = change(self.progress)
        self.save()

    def save(self) -> None:
        found: list[Stored[Progress]] = []

        def rewrite(stored: Stored[Progress]) -> bytes:
            found.append(stored)
            # What this window last saw is newer than the previous copy.
            start = self._on_disk if stored.damage and self._on_disk else stored.value
            self.progress = reduce(lambda p, change: change(p), self._unsaved, start or Progress())
            return encode_progress(self.progress)

        try:
            kept = self._file.update(rewrite)
        except (OSError, NewerSaveError) as error:
            self._note(error)
            self._retry_timer.start(_RETRY_SECONDS, self.save)
            return
        if kept:
            self.notice = _explain_rescue(found[0], self._on_disk is not None, kept)
        self._on_disk, self._unsaved, self.error = self.progress, [], None
        self._retry_timer.stop()

    def _read(self) -> bool:
        """Says whether the file is damaged."""
        try:
            stored = self._file.read()
        except (OSError, NewerSaveError) as error:
            self._note(error)
            return False
        if not stored.damage:
            self._on_disk = stored.value or Progress()
        self.progress, self.error = self._on_disk or stored.value or Progress(), None
        return stored.damage is not None

    def _note(self, error: OSError | NewerSaveError) -> None:
        self.error = describe_os_error(error) if isinstance(error, OSError) else str(error)


def _explain_rescue(stored: Stored[Progress], was_in_memory: bool, kept: Path) -> str:
    if was_in_memory:
        outcome = _("Nothing was lost.")
    elif stored.value:
        outcome = _("The copy before it is used, so the very last change may be missing.")
    else:
        outcome = _("There was no earlier copy, so everyone starts again.")
    return _(
        "The file with everyone's stars could not be read: {reason}. {outcome} "
        "The damaged file is kept as {file}."
    ).format(reason=stored.damage, outcome=outcome, file=printable(kept.name))
