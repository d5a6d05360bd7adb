"""Keeps a result on the screen for a moment, while its button fills like a gauge."""

from math import inf

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.input_guard import InputGuard

_RESULT_SECONDS = 2.0
_PAUSE_SECONDS = 1.5


class ResultHold:
    def __init__(self, clock: Clock, guard: InputGuard) -> None:
        self.seconds = _RESULT_SECONDS
        self._clock = clock
        self._guard = guard
        self._started_at = -inf

    @property
    def progress(self) -> float:
        """How much of the hold has passed. It is 1 when nothing is being held."""
        return min(1.0, (self._clock.now() - self._started_at) / self.seconds)

    def start(self, seconds: float = _RESULT_SECONDS) -> None:
        self._started_at = self._clock.now()
        self.seconds = seconds
        self._guard.hold(seconds)

    def wait_for_a_pause(self) -> None:
        """Call on a press during the hold, so that steady tapping cannot outlast it."""
        elapsed = self._clock.now() - self._started_at
        self.seconds = max(self.seconds, elapsed + _PAUSE_SECONDS)
        self._guard.hold(_PAUSE_SECONDS)

    def cancel(self) -> None:
        self._started_at = -inf
