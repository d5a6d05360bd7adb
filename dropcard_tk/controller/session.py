"""Makes the parts that one window holds, and hands each what it needs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from dropcard_tk.controller.alone.journey import Journey
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.guests.big_screen import BigScreen
from dropcard_tk.controller.guests.presence import Presence
from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.match.library import Library
from dropcard_tk.controller.match.live_match import LiveMatch
from dropcard_tk.controller.match.matches import Matches
from dropcard_tk.controller.people.awards import Awards
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.people.store import PeopleStore
from dropcard_tk.controller.result_hold import ResultHold
from dropcard_tk.controller.routes import Navigation
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.controller.table.pacing import Pacing
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.robots.shuffler import Shuffler, shuffle
from dropcard_tk.storage.home import GAMES_FOLDER
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.safe_files import clear_abandoned_files
from dropcard_tk.storage.settings import Settings


class Session:
    def __init__(
        self, home: Path, clock: Clock, seed: int | None = None, shuffler: Shuffler = shuffle
    ) -> None:
        clear_abandoned_files(home)
        clear_abandoned_files(home / GAMES_FOLDER)
        self.home: Final = home
        self.clock: Final = clock
        self.guard: Final = InputGuard(clock)
        self.result_hold: Final = ResultHold(clock, self.guard)
        self.big_screen: Final = BigScreen()
        self.presence: Final = Presence()
        self.settings_store: Final = SettingsStore(home, clock)
        self.pacing: Final = Pacing(clock, self.guard, self.result_hold, self.settings_store)
        self.people_store: Final = PeopleStore(home, clock)
        self.people: Final = PeopleEditor(self.people_store)
        self.play_order: Final = PlayOrder(home)
        self.journey: Final = Journey(home, clock, self.people, self.settings_store)
        self.setup_form: Final = SetupForm(self.people, self.settings_store)
        self.matches: Final = Matches(
            home / GAMES_FOLDER, self.play_order, self.people, self._new_table, seed, shuffler
        )

    @property
    def settings(self) -> Settings:
        return self.settings_store.value

    def change_settings(self, **changes: Any) -> None:
        self.settings_store.set(**changes)

    def library(self, on_progress: Callable[[], None] = lambda: None) -> Library:
        """Each reader has its own, so that one can stop without stopping another."""
        return Library(self.home / GAMES_FOLDER, self.play_order, self.clock, on_progress)

    def documents(self, navigation: Navigation) -> Documents:
        return Documents(
            self.home,
            self.matches,
            self.library(),
            self.setup_form,
            self.people,
            self.settings_store,
            navigation,
        )

    def _new_table(self, match: LiveMatch) -> LiveTable:
        self.result_hold.cancel()
        self.guard.note_new_table()
        return LiveTable(match, self.pacing, self.people, Awards(self.people, self.library()))
