"""The saved games, gathered a slice at a time so that the window never waits."""

from collections.abc import Callable, Generator
from contextlib import closing

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.session import Session
from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import Player
from dropcard_tk.storage.autosave import delete_autosave, load_or_fall_back
from dropcard_tk.storage.catalogue import Entry, Summary, scan
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.savegame import Save
from dropcard_tk.storage.scoreboard import Scoreboard, distinct_matches

_RECENT = 200  # matches
_STEPS_A_SLICE = 2000  # a limit that also holds under the tests' frozen clock
_SECONDS_A_SLICE = 0.012
_SECONDS_BETWEEN_REPORTS = 0.2
_SECONDS_TO_OPEN = 0.2  # reading sooner would slow the opening of the window


class Library:
    """Reads the games folder, and calls `on_progress` as it learns more."""

    def __init__(self, session: Session, on_progress: Callable[[], None]) -> None:
        self.folder = session.games_folder
        self._session = session
        self._clock = session.clock
        self._on_progress = on_progress
        self._timer = Timer(session.clock)
        self._steps: Generator[None, None, None] | None = None
        self._reported = 0.0
        self._order: dict[str, int] = {}
        self._unplayed: list[Summary] = []  # nobody has chosen a card, so they are not listed
        self.entries: list[Entry] = []  # once complete, the last played first
        self.matches: list[Summary] = []  # one file of each, the last played last
        self.scoreboards: dict[Rules, Scoreboard] = {}
        self.unfinished: Summary | None = None  # what Continue offers, of the files read so far
        self.is_complete = False

    def refresh(self, with_scores: bool = False) -> None:
        """Read the folder again. What was known stays until the new reading is complete."""
        self.stop()
        self._steps, self._reported = self._gather(with_scores), 0.0
        self._read_slice()

    def refresh_for_title(self) -> None:
        """Read just enough to offer Continue, and put off the rest until the window is open."""
        self.refresh()
        if self.unfinished is None:
            self._read_slice()
        if not self.is_complete:
            self._timer.start(_SECONDS_TO_OPEN, self._go_on)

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
        return load_or_fall_back(self.folder / entry.file)[0]

    def players_of(self, match: Summary) -> tuple[Player, ...]:
        return self._session.cast(match.lineup)

    def as_usual(self, player: Player) -> Player:
        return self._session.cast([player])[0]

    def recent_players(self) -> list[Player]:
        """The last to play first."""
        return [player for match in self.matches[: -_RECENT - 1 : -1] for player in match.lineup]

    def files_of(self, match: Summary) -> list[Entry]:
        self.refresh()
        self.finish()
        return [e for e in self.entries if isinstance(e, Summary) and e.match_id == match.match_id]

    def delete(self, entry: Entry) -> None:
        """Raises `OSError`."""
        delete_autosave(self.folder / entry.file)
        self.entries = [other for other in self.entries if other.file != entry.file]

    def _gather(self, with_scores: bool) -> Generator[None, None, None]:
        found: list[Entry] = []
        self._unplayed = []
        if not self.is_complete:
            self.entries = found
        self._order = PlayOrder(self._session.home).ranks()
        with closing(scan(self.folder)) as entries:
            for entry in entries:
                if isinstance(entry, Summary) and not entry.actions:
                    self._unplayed.append(entry)
                elif entry:
                    found.append(entry)
                yield
        found.sort(key=self._recency, reverse=True)
        matches, scoreboards = self._matches(found), {rules: Scoreboard() for rules in Rules}
        for match in matches if with_scores else ():
            scoreboards[match.rules].add(match)
            yield
        self.entries, self.matches, self.scoreboards = found, matches, scoreboards
        self.is_complete = True
        self.unfinished = self._to_continue(found)

    def _recency(self, entry: Entry) -> tuple[int, float]:
        rank = self._order.get(entry.match_id, 0) if isinstance(entry, Summary) else 0
        return rank, entry.played

    def _matches(self, entries: list[Entry]) -> list[Summary]:
        return distinct_matches((e for e in entries if isinstance(e, Summary)), self._order)

    def _read_slice(self) -> None:
        deadline = self._clock.now() + _SECONDS_A_SLICE
        for taken, _ in enumerate(self._steps or ()):
            if taken >= _STEPS_A_SLICE or self._clock.now() > deadline:
                self._timer.start(0.001, self._go_on)
                if not self.is_complete and self.unfinished is None:
                    self.unfinished = self._to_continue(self.entries)
                return

    def _go_on(self) -> None:
        self._read_slice()
        now, is_done = self._clock.now(), not self._timer.is_running
        if is_done or (self.entries and now > self._reported + _SECONDS_BETWEEN_REPORTS):
            self._reported = now
            self._on_progress()

    def _to_continue(self, entries: list[Entry]) -> Summary | None:
        """A match in which nobody has chosen a card counts only while it is the very last."""
        matches = self._matches([*entries, *self._unplayed])
        unfinished = (m for m in reversed(matches) if m.winner is None)
        return next((match for match in unfinished if match.actions or match is matches[-1]), None)
