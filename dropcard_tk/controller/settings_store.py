"""This window's settings."""

import os
from pathlib import Path
from typing import Any

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.store import Store
from dropcard_tk.storage.settings import Settings, SettingsFile


class SettingsStore(Store[Settings]):
    """Another window's changes stay in the file, but do not reach this window."""

    def __init__(self, home: Path, clock: Clock) -> None:
        self._file = SettingsFile(home)
        super().__init__(clock, self._file.read())

    def set(self, **changes: Any) -> None:
        self.change(lambda settings: settings._replace(**changes))

    def set_tips(self, wanted: bool) -> None:
        """Someone who asks for tips gets them again from the first."""
        tips_seen = frozenset() if wanted else self.value.tips_seen
        self.set(tips=wanted, tips_seen=tips_seen)

    def check(self) -> None:
        """Write the settings again if something has deleted them."""
        if self.value != Settings() and not os.path.lexists(self._file.path):
            self.save()

    def _write(self) -> None:
        self._file.update(self._with_unsaved_changes, self.value)
