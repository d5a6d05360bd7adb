"""Keeps the second half of a double-click from pressing what the first half brought up."""

from math import dist, inf

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.input_guard import DOUBLE_PRESS_SECONDS

_SAME_SPOT_PIXELS = 6


class DoubleClick:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._changed_at = -inf
        self._spot = 0, 0

    def note_change(self, spot: tuple[int, int]) -> None:
        """A click there has changed what lies under the pointer."""
        self._changed_at = self._clock.now()
        self._spot = spot

    def is_second_half(self, spot: tuple[int, int]) -> bool:
        is_soon = self._clock.now() - self._changed_at < DOUBLE_PRESS_SECONDS
        return is_soon and dist(spot, self._spot) <= _SAME_SPOT_PIXELS
