"""The real clock. No other code asks Tk to wait."""

import sys
import time
import tkinter as tk
from collections.abc import Callable
from datetime import date
from math import ceil

from dropcard_tk.controller.clock import Cancel


class TkClock:
    def __init__(self, root: tk.Tk) -> None:
        self._root = root

    def now(self) -> float:
        return time.perf_counter()

    def today(self) -> date:
        _reread_time_zone()
        return date.today()

    def timestamp(self) -> float:
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        # Tk redraws only when no timer is due, so a chain of 0 ms timers would freeze the picture.
        milliseconds = max(1, ceil(seconds * 1000))
        timer = self._root.after(milliseconds, callback)
        return lambda: self._root.after_cancel(timer)


def _reread_time_zone() -> None:
    """The C library keeps the zone that it first read."""
    if sys.platform == "win32":
        import ctypes

        ctypes.cdll.ucrtbase._tzset()
    else:
        time.tzset()
