"""The saved matches, gathered a slice at a time so that the window never waits."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.engine.cast import cast
from dropcard_tk.people.hats import uncrowned
from dropcard_tk.people.scoreboard import Scoreboard
from dropcard_tk.storage.autosave import delete_autosave, load_or_fall_back
from dropcard_tk.storage.catalogue import Entry, Summary, scan
from dropcard_tk.storage.home import GAMES_FOLDER
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.safe_files import clear_abandoned_files
from dropcard_tk.storage.savegame import Save

if TYPE_CHECKING:
    from dropcard_tk.controller.people.editor import PeopleEditor

_STEPS_A_SLICE = 2000  # a limit that also holds under the tests' frozen clock
_SECONDS_A_SLICE = 0.012
_SECONDS_BETWEEN_SLICES = 0.001
_SECONDS_BETWEEN_REPORTS = 0.2
_SECONDS_TO_OPEN = 0.2  # reading sooner would slow the opening of the window


class LibrarySession(Protocol):
    """What a library needs of the session. Asking for `people` loads their code."""

    @property
    def home(self) -> Path: ...
    @property
    def clock(self) -> Clock: ...
    @property
    def people(self) -> PeopleEditor: ...
    @property
    def has_read_people(self) -> bool: ...


class Library:
    """Reads the games folder, and calls `on_progress` as it learns more."""

    def __init__(self, session: LibrarySession, on_progress: Callable[[], None]) -> None:
        self.folder = session.home / GAMES_FOLDER
        self.entries: list[Entry] = []  # once complete, the last played first
        self.matches: list[Summary] = []  # one file of each, the last played last
        self.unfinished: Summary | None = None  # what Continue offers, of the files read so far
        self.is_complete = False
        self._session = session
        self._clock = session.clock
        self._on_progress = on_progress
        self._timer = Timer(session.clock)
        self._steps: Generator[None, None, None] | None = None
        self._reported = 0.0
        self._order = PlayOrder(session.home)
        self._unplayed: list[Summary] = []  # nobody has chosen a card, so they are not listed
        self._scoreboard: Scoreboard | None = None

    @property
    def scoreboard(self) -> Scoreboard:
        people = self._session.people
        if self._scoreboard is None or self._scoreboard.people is not people.store.value:
            self._scoreboard = Scoreboard(people.store.value, self.matches)
        return self._scoreboard

    def read(self, then: Callable[[], None] = lambda: None) -> None:
        """Read the folder again. What was known stays until the new reading is complete."""
        self.stop()
        self._steps = self._gather(then)
        self._reported = 0.0
        self._read_slice()

    def refresh(self) -> None:
        """Read the people and the folder, and store any person or hat that the saves show."""
        self._session.people.store.check()
        self.read(then=self._catch_up)

    def refresh_for_title(self) -> None:
        """Read just enough to offer Continue, and put off the rest until the window is open."""
        self.read(then=self._clear_abandoned_files)
        if self.unfinished is None:
            self._read_slice()
        lacks_people = self.unfinished and not self._session.has_read_people
        if lacks_people or not self.is_complete:
            self._timer.start(_SECONDS_TO_OPEN, self._after_opening)

    def all_files(self) -> list[Summary]:
        """Every file that can be read, as the folder is now."""
        self.refresh()
        self.finish()
        return [entry for entry in (*self.entries, *self._unplayed) if isinstance(entry, Summary)]

    def finish(self) -> None:
        """Read the rest now, for a decision that needs every file."""
        for _ in self._steps or ():
            pass
        self.stop()

    def stop(self) -> None:
        self._timer.stop()
        if self._steps:
            self._steps.close()
            self._steps = None

    def load(self, entry: Entry) -> Save:
        """Raises `LoadError`."""
        save, _notice = load_or_fall_back(self.folder / entry.file)
        return save

    def as_today(self, match: Summary) -> Summary:
        """With its people's present names and looks. The launch does not wait to read those."""
        players = match.players if match.winner is None else uncrowned(match.players)
        if not self._session.has_read_people:
            return match._replace(players=cast(players))
        return match._replace(players=self._session.people.as_today(players, match.match_id))

    def files_of(self, match: Summary) -> list[Entry]:
        self.all_files()
        readable = [entry for entry in self.entries if isinstance(entry, Summary)]
        return [file for file in readable if file.match_id == match.match_id]

    def delete(self, entry: Entry) -> None:
        """Raises `OSError`."""
        delete_autosave(self.folder / entry.file)
        self.entries = [other for other in self.entries if other.file != entry.file]

    def _gather(self, then: Callable[[], None]) -> Generator[None, None, None]:
        found: list[Entry] = []
        self._unplayed = []
        if not self.is_complete:
            self.entries = found
        with closing(scan(self.folder)) as entries:
            for entry in entries:
                if isinstance(entry, Summary) and not entry.actions:
                    self._unplayed.append(entry)
                elif entry:
                    found.append(entry)
                yield
        found.sort(key=partial(_recency, self._order.ranks()), reverse=True)
        self.entries = found
        self.matches = self._matches(found)
        self.unfinished = self._to_continue(found)
        self._scoreboard = None
        self.is_complete = True
        then()

    def _catch_up(self) -> None:
        self._session.people.catch_up(self.matches)

    def _clear_abandoned_files(self) -> None:
        clear_abandoned_files(self._session.home)
        clear_abandoned_files(self.folder)

    def _after_opening(self) -> None:
        if self.unfinished:  # Its line-up is on show.
            self._session.people.store.reload()
        self._go_on()

    def _matches(self, entries: list[Entry]) -> list[Summary]:
        return self._order.distinct_matches(e for e in entries if isinstance(e, Summary))

    def _read_slice(self) -> None:
        deadline = self._clock.now() + _SECONDS_A_SLICE
        for taken, _ in enumerate(self._steps or ()):
            if taken >= _STEPS_A_SLICE or self._clock.now() > deadline:
                self._timer.start(_SECONDS_BETWEEN_SLICES, self._go_on)
                if not self.is_complete and self.unfinished is None:
                    self.unfinished = self._to_continue(self.entries)
                return

    def _go_on(self) -> None:
        self._read_slice()
        now = self._clock.now()
        is_done = not self._timer.is_running
        is_report_due = now > self._reported + _SECONDS_BETWEEN_REPORTS
        if is_done or (self.entries and is_report_due):
            self._reported = now
            self._on_progress()

    def _to_continue(self, entries: list[Entry]) -> Summary | None:
        """A match in which nobody has chosen a card counts only while it is the very last."""
        matches = self._matches([*entries, *self._unplayed])
        for match in reversed(matches):
            if match.winner is None and (match.actions or match is matches[-1]):
                return match
        return None


def _recency(ranks: dict[str, int], entry: Entry) -> tuple[int, float]:
    rank = ranks.get(entry.match_id, 0) if isinstance(entry, Summary) else 0
    return rank, entry.played
