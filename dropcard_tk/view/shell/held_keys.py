"""Keeps a key that is held down from pressing again and again."""

_SAME_MOMENT_MS = 2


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
