"""The parts that one window holds. Each part keeps its own state."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.guests.big_screen import BigScreen
from dropcard_tk.controller.guests.presence import Presence
from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.match.library import Library
from dropcard_tk.controller.match.matches import Matches
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.robots.shuffler import Shuffler, shuffle
from dropcard_tk.storage.settings import Settings

if TYPE_CHECKING:
    from dropcard_tk.controller.alone.journey import Journey
    from dropcard_tk.controller.people.editor import PeopleEditor
    from dropcard_tk.controller.setup_form import SetupForm


class Session:
    """What the title does not need loads when first asked for, to keep the launch short."""

    def __init__(
        self, home: Path, clock: Clock, seed: int | None = None, shuffler: Shuffler = shuffle
    ) -> None:
        self.home: Final = home
        self.clock: Final = clock
        self.guard: Final = InputGuard(clock)
        self.big_screen: Final = BigScreen()
        self.phones: Final = Presence()
        self.settings_store: Final = SettingsStore(home, clock)
        self.matches: Final = Matches(self, seed, shuffler)
        self._people: PeopleEditor | None = None

    @property
    def people(self) -> PeopleEditor:
        if self._people is None:
            from dropcard_tk.controller.people.editor import PeopleEditor
            from dropcard_tk.controller.people.store import PeopleStore

            self._people = PeopleEditor(PeopleStore(self.home, self.clock))
        return self._people

    @property
    def has_read_people(self) -> bool:
        return self._people is not None

    @cached_property
    def journey(self) -> Journey:
        from dropcard_tk.controller.alone.journey import Journey

        return Journey(self.home, self.clock, self.people, self.settings_store)

    @cached_property
    def setup_form(self) -> SetupForm:
        from dropcard_tk.controller.setup_form import SetupForm

        return SetupForm(self.people, self.settings_store)

    @property
    def settings(self) -> Settings:
        return self.settings_store.value

    def change_settings(self, **changes: Any) -> None:
        self.settings_store.set(**changes)

    def library(self, on_progress: Callable[[], None] = lambda: None) -> Library:
        """Each reader has its own, so that one can stop without stopping another."""
        return Library(self, on_progress)
