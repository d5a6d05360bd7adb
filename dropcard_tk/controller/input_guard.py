"""Keeps hasty keys, clicks and phone taps from playing actions that nobody has seen."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import dist, inf

from dropcard_tk.controller.clock import Clock

_GLANCE_SECONDS = 0.2
_DOUBLE_PRESS_SECONDS = 0.5
_RESULT_SECONDS = 2.0
_BURST_SECONDS = 0.08  # faster than anyone presses on purpose
_SAME_MOMENT_MS = 2
_SAME_SPOT_PIXELS = 6


class InputGuard:
    """The session has one, so it holds across devices and across a change of screen."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ready_at = -inf
        self._last_play = -inf
        self._last_press = -inf
        self._held_down_seconds = 0.0  # of the click that is being played
        self._result_at = -inf
        self.held_seconds = _RESULT_SECONDS
        self._screen_changed_at = -inf  # by a click
        self._screen_changed_spot = 0, 0

    @property
    def wait(self) -> float:
        """The seconds until a key or a click may play."""
        return max(0.0, self._ready_at - self._clock.now())

    @property
    def phones_wait(self) -> float:
        """The same for a phone, whose player may not have seen the last play coming."""
        return max(self.wait, self._last_play + _DOUBLE_PRESS_SECONDS - self._clock.now())

    @property
    def result_progress(self) -> float:
        """How much of a result's hold has passed. It is 1 when no result is being held."""
        return min(1.0, (self._clock.now() - self._result_at) / self.held_seconds)

    def hold_result(self, seconds: float = _RESULT_SECONDS) -> None:
        """Also for the start of a showing."""
        self._result_at = self._clock.now()
        self.held_seconds = seconds
        self.hold(seconds)

    def hold(self, seconds: float = _GLANCE_SECONDS) -> None:
        self._ready_at = max(self._ready_at, self._clock.now() + seconds)

    def note_play(self, turn_passed: bool = False, by_phone: bool = False) -> None:
        """Only the keyboard or mouse, within its own turn, may go on sooner than a double press."""
        self._last_play = self._clock.now()
        self.hold()
        if turn_passed or by_phone:
            self.hold(_DOUBLE_PRESS_SECONDS - self._held_down_seconds)

    def hold_while_tapping(self) -> None:
        """A choice has appeared. Someone who has just pressed needs more than a glance to stop."""
        if self._clock.now() - self._last_press < _DOUBLE_PRESS_SECONDS:
            self.hold(_DOUBLE_PRESS_SECONDS)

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
        self._ready_at = self._result_at = -inf
        self.note_play(turn_passed=True)

    def admits_press(self) -> bool:
        """Note a click or key, and say whether it may play."""
        now = self._clock.now()
        is_in_burst = now - self._last_press < _BURST_SECONDS
        self._last_press = now
        return not self.wait and not is_in_burst

    def note_screen_changed_by_click(self, spot: tuple[int, int]) -> None:
        self._screen_changed_at = self._clock.now()
        self._screen_changed_spot = spot

    def is_second_click(self, spot: tuple[int, int]) -> bool:
        """Whether this is the rest of a double-click whose first half opened another screen."""
        is_soon = self._clock.now() - self._screen_changed_at < _DOUBLE_PRESS_SECONDS
        return is_soon and dist(spot, self._screen_changed_spot) <= _SAME_SPOT_PIXELS


class HeldKeys:
    """Tells a key that is held down from one that is pressed again.

    Windows and macOS repeat the press alone. X11 repeats a release and a press with one timestamp.
    """

    def __init__(self) -> None:
        self._down: set[str] = set()
        self._released_at: dict[str, int] = {}

    def is_repeat(self, key: str, timestamp_ms: int) -> bool:
        """Note a press, and say whether it comes from holding the key."""
        was_down = key in self._down
        self._down.add(key)
        released_at = self._released_at.pop(key, None)
        if was_down:
            return True
        return released_at is not None and 0 <= timestamp_ms - released_at <= _SAME_MOMENT_MS

    def release(self, key: str, timestamp_ms: int) -> None:
        self._down.discard(key)
        self._released_at[key] = timestamp_ms

    def forget(self) -> None:
        """Call when the window loses focus, since the release will go elsewhere."""
        self._down.clear()
