"""The parts that one window holds. Each part keeps its own state."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, Final

from dropcard_tk.controller.alone.journey import Journey
from dropcard_tk.controller.big_screen import BigScreen
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.library import Library
from dropcard_tk.controller.matches import Matches
from dropcard_tk.controller.people_editor import PeopleEditor
from dropcard_tk.controller.people_store import PeopleStore
from dropcard_tk.controller.presence import Presence
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.robots.shuffler import Shuffler, shuffle
from dropcard_tk.storage.settings import Settings


class Session:
    def __init__(
        self, home: Path, clock: Clock, seed: int | None = None, shuffler: Shuffler = shuffle
    ) -> None:
        self.home: Final = home
        self.clock: Final = clock
        self.guard: Final = InputGuard(clock)
        self.big_screen: Final = BigScreen()
        self.phones: Final = Presence()
        self.settings_store: Final = SettingsStore(home, clock)
        self.people: Final = PeopleEditor(PeopleStore(home, clock))
        self.journey: Final = Journey(home, clock, self.people, self.settings_store)
        self.matches: Final = Matches(self, seed, shuffler)

    @cached_property
    def setup_form(self) -> SetupForm:
        """It is made when first needed, since it reads the people."""
        return SetupForm(self.people, self.settings_store)

    @property
    def settings(self) -> Settings:
        return self.settings_store.value

    def change_settings(self, **changes: Any) -> None:
        self.settings_store.set(**changes)

    def library(self, on_progress: Callable[[], None] = lambda: None) -> Library:
        """Each reader has its own, so that one can stop without stopping another."""
        return Library(self.home, self.clock, self.people, on_progress)
