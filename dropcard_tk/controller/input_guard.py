"""Keeps hasty input from playing actions that nobody has seen."""

from dropcard_tk.controller.clock import Clock

_GLANCE_SECONDS = 0.2
DOUBLE_CLICK_SECONDS = 0.5
_BURST_SECONDS = 0.08  # faster than anyone presses on purpose
_SAME_MOMENT_MS = 2


class InputGuard:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ready_at = self._last_press = float("-inf")

    def table_changed(self, turn_passed: bool = False) -> None:
        wait = DOUBLE_CLICK_SECONDS if turn_passed else _GLANCE_SECONDS
        self._ready_at = max(self._ready_at, self._clock.now() + wait)

    def admits_press(self) -> bool:
        """Note a click or key, and say whether it may act."""
        now, last = self._clock.now(), self._last_press
        self._last_press = now
        return now >= self._ready_at and now - last >= _BURST_SECONDS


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
        return was_down or (
            released_at is not None and 0 <= timestamp_ms - released_at <= _SAME_MOMENT_MS
        )

    def release(self, key: str, timestamp_ms: int) -> None:
        self._down.discard(key)
        self._released_at[key] = timestamp_ms

    def forget(self) -> None:
        """Call when the window loses focus, since the release will go elsewhere."""
        self._down.clear()
