"""A value that is kept in a file, with the changes that the disk has so far refused."""

from collections.abc import Callable
from typing import Generic, TypeVar

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.storage.errors import NewerSaveError, describe_os_error

_Value = TypeVar("_Value")
_RETRY_SECONDS = 10.0


class Store(Generic[_Value]):
    """A change is a function, so that it can be made again on what another window has written."""

    def __init__(self, clock: Clock, value: _Value) -> None:
        self.error: str | None = None  # why the file cannot be read or written
        self._value = value
        self._unsaved: list[Callable[[_Value], _Value]] = []
        self._retry_timer = Timer(clock)

    @property
    def value(self) -> _Value:
        return self._value

    def change(self, change: Callable[[_Value], _Value]) -> None:
        changed = change(self.value)
        if changed != self._value:
            self._value = changed
            self._unsaved.append(change)
            self.save()

    def save(self) -> None:
        """If the disk refuses, `error` says why, and this is tried again later."""
        try:
            self._write()
        except (OSError, NewerSaveError) as error:
            self._note_error(error)
            self._retry_timer.start(_RETRY_SECONDS, self.save)
        else:
            self.error = None
            self._unsaved.clear()
            self._retry_timer.stop()

    def _write(self) -> None:
        """Write what `_with_unsaved_changes` makes of the file's value."""
        raise NotImplementedError

    def _with_unsaved_changes(self, value: _Value) -> _Value:
        for change in self._unsaved:
            value = change(value)
        return value

    def _note_error(self, error: OSError | NewerSaveError) -> None:
        self.error = describe_os_error(error) if isinstance(error, OSError) else str(error)
