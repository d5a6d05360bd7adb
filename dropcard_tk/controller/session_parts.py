"""The session, as its own parts see it. They cannot import `Session`, which imports them."""

from typing import Any, Protocol

from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.match.library import Library, LibrarySession
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.storage.settings import Settings


class SessionParts(LibrarySession, Protocol):
    @property
    def guard(self) -> InputGuard: ...
    @property
    def settings_store(self) -> SettingsStore: ...
    @property
    def settings(self) -> Settings: ...
    def change_settings(self, **changes: Any) -> None: ...
    def library(self) -> Library: ...
