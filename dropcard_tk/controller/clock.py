"""Time, as the controller needs it. The window supplies the real clock, and tests a fake one."""

from collections.abc import Callable
from datetime import date
from typing import Protocol

Cancel = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, from any start, never going back."""

    def today(self) -> date:
        """The computer's local date."""

    def timestamp(self) -> float:
        """Seconds since 1970, by the computer's clock."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...


class Timer:
    """At most one pending call. Starting it again replaces the call."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cancel: Cancel | None = None

    @property
    def is_running(self) -> bool:
        return self._cancel is not None

    def start(self, seconds: float, callback: Callable[[], None]) -> None:
        def ring() -> None:
            self._cancel = None
            callback()

        self.stop()
        self._cancel = self._clock.call_later(seconds, ring)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None
