"""How fast things happen, and the timeline that runs an animation's steps against the clock."""

from collections.abc import Callable, Sequence
from math import ceil, inf
from typing import NamedTuple

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.settings import Speed

_STRETCH = {Speed.RELAXED: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.OFF: 0.0}
_THINKING = {Speed.RELAXED: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.6, Speed.OFF: 1.0}
_PAUSE_SECONDS = {Phase.CHOOSE: 0.5, Phase.DRAW: 0.7, Phase.SHUFFLE: 1.2, Phase.OVER: 4.0}
_CHOICE_SECONDS = 0.5
_NO_CHOICE_SECONDS = 0.25
_UNANIMATED_SECONDS = 0.8
READING_SECONDS = 4.0  # for a sentence that nobody was expecting
_POLL_SECONDS = 0.1


class Countdown(NamedTuple):
    """In whole seconds."""

    left: int
    total: int
    next_change: float  # the seconds until `left` falls


class Timeline:
    """Goes through steps, each given as its seconds at normal speed and its least seconds."""

    def __init__(
        self,
        clock: Clock,
        steps: Sequence[tuple[float, float]],
        speed: Speed,
        on_change: Callable[[], object],
        is_being_read: Callable[[], bool] = lambda: False,
    ) -> None:
        self.index = 0
        self.stretch = _STRETCH[speed]
        self._clock = clock
        self._steps = steps
        self._on_change = on_change
        self._is_being_read = is_being_read
        self._timer = Timer(clock)
        self._elapsed = 0.0
        self._started_at = 0.0

    @property
    def is_done(self) -> bool:
        return self.index == len(self._steps)

    @property
    def progress(self) -> float:
        """How much of the current step has passed, from 0 to 1."""
        return min(1.0, self._elapsed_now / self._seconds) if self.stretch else 1.0

    @property
    def countdown(self) -> Countdown | None:
        """None for a step that waits for a press, or is only staying while speech reads it."""
        left = self._seconds - self._elapsed_now
        if not 0 < left < inf:
            return None
        return Countdown(ceil(left), ceil(self._seconds), left - ceil(left) + 1)

    def run(self) -> None:
        """Start, or go on after `pause`."""
        while not self.is_done and not self._seconds:
            self.index += 1
            self._elapsed = 0.0
        self._timer.stop()
        if not self.is_done and self._seconds < inf:
            self._started_at = self._clock.now() - self._elapsed
            self._timer.start(self._seconds - self._elapsed, self._time_out)
        self._on_change()

    def pause(self) -> None:
        if self._timer.is_running:
            self._timer.stop()
            self._elapsed = min(self._clock.now() - self._started_at, self._seconds)

    def skip(self) -> None:
        """Drop the animation. A step with a least time still stays for that long."""
        self.stretch = 0
        if not self._seconds:
            self.run()

    def end_step(self) -> None:
        self.index += 1
        self._elapsed = 0.0
        self.run()

    @property
    def _elapsed_now(self) -> float:
        return self._clock.now() - self._started_at if self._timer.is_running else self._elapsed

    @property
    def _seconds(self) -> float:
        usual, least = self._steps[self.index]
        return max(usual * self.stretch, least)

    def _time_out(self) -> None:
        _usual, least = self._steps[self.index]
        if least and self._is_being_read():
            self._timer.start(_POLL_SECONDS, self._time_out)
        else:
            self.end_step()


def pause_before_acting(position: Position, speed: Speed) -> float:
    """How long a still table waits for people to take it in."""
    seen = position.seen
    usual = _CHOICE_SECONDS if len(legal_actions(seen)) > 1 else _NO_CHOICE_SECONDS
    seconds = _PAUSE_SECONDS.get(seen.phase, usual) * _THINKING[speed]
    # With no animation, the pause is all the time there is to see what happened.
    return max(seconds, _UNANIMATED_SECONDS) if speed is Speed.OFF else seconds
