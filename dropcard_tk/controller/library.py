"""The saved games, gathered a slice at a time so that the window never waits."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeGuard

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.storage.autosave import delete_autosave, load_or_fall_back
from dropcard_tk.storage.catalogue import Entry, Summary, scan
from dropcard_tk.storage.safe_files import write_atomically
from dropcard_tk.storage.savegame import Save, encode
from dropcard_tk.storage.scoreboard import Scoreboard, distinct_matches

_STEPS_A_SLICE = 2000  # a bound that holds under any clock
_SECONDS_A_SLICE = 0.012
_SECONDS_BETWEEN_REPORTS = 0.2


class Library:
    """Reads the games folder, newest file first, and calls `on_progress` as it learns more."""

    def __init__(self, folder: Path, clock: Clock, on_progress: Callable[[], None]) -> None:
        self._folder = folder
        self._clock = clock
        self._on_progress = on_progress
        self._timer = Timer(clock)
        self._steps: Iterator[object] = iter(())
        self._reported = 0.0
        self.entries: list[Entry] = []
        self.scoreboard = Scoreboard()
        self.is_complete = False

    @property
    def unfinished(self) -> Summary | None:
        """The match that Continue offers."""
        return next((e for e in self.entries if _is_unfinished(e)), None)

    def find_unfinished(self) -> None:
        self._begin(self._gather(enough=_is_unfinished))

    def list_all(self) -> None:
        self._begin(self._gather())

    def count_scores(self) -> None:
        self._begin(self._count())

    def stop(self) -> None:
        self._timer.stop()

    def load(self, entry: Entry) -> Save:
        """Raises `LoadError`."""
        return load_or_fall_back(self._folder / entry.file)[0]

    def export(self, entry: Entry, path: Path) -> None:
        """Raises `LoadError` or `OSError`."""
        write_atomically(path, encode(self.load(entry)))

    def delete(self, entry: Entry) -> None:
        """Raises `OSError`."""
        delete_autosave(self._folder / entry.file)
        self.entries = [other for other in self.entries if other.file != entry.file]
        if not self.is_complete:  # the listing under way may still hold the file
            self.list_all()

    def _gather(self, enough: Callable[[Entry], bool] = lambda _entry: False) -> Iterator[None]:
        for entry in scan(self._folder):
            if entry:
                self.entries.append(entry)
                if enough(entry):
                    return
            yield
        self.entries.sort(key=lambda entry: entry.played, reverse=True)

    def _count(self) -> Iterator[None]:
        yield from self._gather()
        for match in distinct_matches(e for e in self.entries if isinstance(e, Summary)):
            self.scoreboard.add(match)
            yield

    def _begin(self, steps: Iterator[object]) -> None:
        self.entries, self.scoreboard, self.is_complete = [], Scoreboard(), False
        self._steps, self._reported = steps, 0.0
        self._take_slice()

    def _take_slice(self) -> None:
        deadline = self._clock.now() + _SECONDS_A_SLICE
        for taken, _ in enumerate(self._steps):
            if taken >= _STEPS_A_SLICE or self._clock.now() > deadline:
                self._timer.start(0.001, self._go_on)
                return
        self.is_complete = True

    def _go_on(self) -> None:
        self._take_slice()
        now = self._clock.now()
        if self.is_complete or (self.entries and now > self._reported + _SECONDS_BETWEEN_REPORTS):
            self._reported = now
            self._on_progress()


def _is_unfinished(entry: Entry) -> TypeGuard[Summary]:
    return isinstance(entry, Summary) and entry.winner is None
