"""How often a phone may act, and how often an address may guess at the code."""

from collections import deque
from time import monotonic

_MOST_WRONG_CODES = 5
_WRONG_CODE_SECONDS = 60.0


class RateLimit:
    def __init__(self, most: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=most)
        self._seconds = seconds

    @property
    def is_reached(self) -> bool:
        is_full = len(self._times) == self._times.maxlen
        return is_full and monotonic() - self._times[0] < self._seconds

    def count(self) -> None:
        self._times.append(monotonic())


class WrongCodes:
    """One address's. The same code counts once, since reloading an old link is no guess."""

    def __init__(self) -> None:
        self._first_tried: dict[bytes, float] = {}

    @property
    def are_too_many(self) -> bool:
        return len(self._recent) >= _MOST_WRONG_CODES

    def count(self, code: bytes) -> None:
        self._first_tried = {code: monotonic()} | self._recent

    @property
    def _recent(self) -> dict[bytes, float]:
        since = monotonic() - _WRONG_CODE_SECONDS
        return {code: tried for code, tried in self._first_tried.items() if tried > since}
