"""Keeps hasty keys, clicks and phone taps from playing actions that nobody has seen."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from dropcard_tk.controller.clock import Clock

_GLANCE_SECONDS = 0.2
DOUBLE_PRESS_SECONDS = 0.5
_BURST_SECONDS = 0.08  # faster than anyone presses on purpose


class InputGuard:
    """The session has one, so it holds across devices and across a change of screen."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ready_at = -inf
        self._last_play = -inf
        self._last_press = -inf
        self._held_down_seconds = 0.0  # of the click that is being played

    @property
    def wait(self) -> float:
        """The seconds until a key or a click may play."""
        return max(0.0, self._ready_at - self._clock.now())

    @property
    def phones_wait(self) -> float:
        """The seconds until a phone may play. A tap can be on its way when someone else plays."""
        return max(self.wait, self._last_play + DOUBLE_PRESS_SECONDS - self._clock.now())

    def hold(self, seconds: float = _GLANCE_SECONDS) -> None:
        self._ready_at = max(self._ready_at, self._clock.now() + seconds)

    def note_play(self, turn_passed: bool = False, by_phone: bool = False) -> None:
        """Call when something has been played, to hold back the presses that follow it.

        A player at the computer may go on with their own turn after a glance. Once the turn has
        passed, or a phone has played, the second half of a double press must not play too.
        """
        self._last_play = self._clock.now()
        self.hold()
        if turn_passed or by_phone:
            self.hold(DOUBLE_PRESS_SECONDS - self._held_down_seconds)

    def hold_while_tapping(self) -> None:
        """Call when a choice appears, so that taps which were hurrying the count do not make it."""
        if self._clock.now() - self._last_press < DOUBLE_PRESS_SECONDS:
            self.hold(DOUBLE_PRESS_SECONDS)

    @contextmanager
    def following_press(self) -> Iterator[None]:
        """A click plays when the button comes up, but a double click is timed from the press."""
        self._held_down_seconds = self._clock.now() - self._last_press
        try:
            yield
        finally:
            self._held_down_seconds = 0.0

    def note_new_table(self) -> None:
        """A shortcut can leave a result early, and the next table does not inherit its hold."""
        self._ready_at = -inf
        self.note_play(turn_passed=True)

    def admits_press(self) -> bool:
        """Note a click or key, and say whether it may play."""
        now = self._clock.now()
        is_in_burst = now - self._last_press < _BURST_SECONDS
        self._last_press = now
        return not self.wait and not is_in_burst
