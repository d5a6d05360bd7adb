"""Reads the saved matches a slice at a time, so that the window never freezes."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.slices import Slices, Work
from dropcard_tk.storage.autosave import load_or_fall_back
from dropcard_tk.storage.catalogue import Entry, Summary, Unreadable, scan
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.savegame import Save

_SECONDS_BETWEEN_REPORTS = 0.2


class Library:
    """It calls `on_progress` as it learns more, and changes no match and no person."""

    def __init__(
        self, folder: Path, order: PlayOrder, clock: Clock, on_progress: Callable[[], None]
    ) -> None:
        self.folder = folder
        self.entries: list[Entry] = []  # those to list. Once complete, the last played is first
        self.files: list[Summary] = []  # all that could be read, even if nobody has chosen a card
        self.matches: list[Summary] = []  # one file of each, the last played last
        self.unfinished: Summary | None = None  # what Continue offers, of the files read so far
        self.is_complete = False
        self._order = order
        self._clock = clock
        self._on_progress = on_progress
        self._slices = Slices(clock, self._report_progress)
        self._waiting: list[Callable[[], object]] = []
        self._reported_at: float | None = None  # None during a reading's first slice

    @property
    def is_reading(self) -> bool:
        return self._slices.is_running

    def read(self, then: Callable[[], object] = lambda: None) -> None:
        """Read the folder, unless that is under way, and call `then` at the end.

        What was known stays until then. A small folder has been read before this returns.
        """
        self._waiting.append(then)
        if not self.is_reading:
            self._reported_at = None
            self._slices.start(self._gather(), self._finish)

    def stop(self) -> None:
        self._slices.stop()
        self._waiting.clear()

    def load(self, entry: Entry) -> Save:
        """Raises `LoadError`."""
        save, _notice = load_or_fall_back(self.folder / entry.file)
        return save

    def _gather(self) -> Work:
        listed: list[Entry] = []
        files: list[Summary] = []
        if not self.is_complete:
            self.entries = listed
            self.files = files
        with closing(scan(self.folder)) as entries:
            for entry in entries:
                if isinstance(entry, Summary):
                    files.append(entry)
                if isinstance(entry, Unreadable) or (entry and entry.actions):
                    listed.append(entry)
                yield
        self.entries = sorted(listed, key=partial(_recency, self._order.ranks()), reverse=True)
        self.files = files
        self.matches = self._order.distinct_matches(file for file in files if file.actions)
        self.unfinished = self._to_continue()
        self.is_complete = True

    def _report_progress(self) -> None:
        has_found_a_match = False
        if not self.is_complete and self.unfinished is None:
            self.unfinished = self._to_continue()
            has_found_a_match = self.unfinished is not None
        now = self._clock.now()
        if self._reported_at is None:  # Whoever called `read` is about to paint anyway.
            self._reported_at = now
        elif has_found_a_match or now > self._reported_at + _SECONDS_BETWEEN_REPORTS:
            self._reported_at = now
            self._on_progress()

    def _finish(self) -> None:
        took_slices = self._reported_at is not None
        waiting = self._waiting
        self._waiting = []
        for then in waiting:
            then()
        if took_slices:
            self._on_progress()

    def _to_continue(self) -> Summary | None:
        """The last unfinished match. If nobody has chosen a card, it must be the very last."""
        matches = self._order.distinct_matches(self.files)
        for match in reversed(matches):
            if match.winner is None and (match.actions or match is matches[-1]):
                return match
        return None


def _recency(ranks: dict[str, int], entry: Entry) -> tuple[int, float]:
    rank = ranks.get(entry.match_id, 0) if isinstance(entry, Summary) else 0
    return rank, entry.played
