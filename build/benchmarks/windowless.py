"""What a table needs in order to be played with no window and no waiting."""

import sched
import time
from collections.abc import Callable
from datetime import date
from typing import cast

from dropcard_tk.controller.clock import Cancel
from dropcard_tk.controller.routes import Navigation


class SimulatedClock:
    """It jumps from one call to the next, so a match is over in a moment."""

    def __init__(self) -> None:
        self._time = 0.0
        self.calls = sched.scheduler(self.now, self._pass_time)

    def now(self) -> float:
        return self._time

    def timestamp(self) -> float:
        return time.time()

    def today(self) -> date:
        return date.today()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        call = self.calls.enter(seconds, 0, callback)
        return lambda: self.calls.cancel(call)

    def _pass_time(self, seconds: float) -> None:
        self._time += seconds


class NoDisplay:
    @property
    def navigation(self) -> Navigation:
        return cast(Navigation, None)  # Play stops before any other screen.

    def is_speaking(self) -> bool:
        return False

    def menu_is_open(self) -> bool:
        return False

    def show_reactions(self) -> None:
        pass

    def show_change(self) -> None:
        pass
