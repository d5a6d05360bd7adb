"""The real clock. No other code sets a timer with Tk."""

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
        return date.today()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        # Never 0 ms: a chain of such timers would keep Tk from ever redrawing.
        timer = self._root.after(max(1, ceil(seconds * 1000)), callback)
        return lambda: self._root.after_cancel(timer)
