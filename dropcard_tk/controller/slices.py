"""Long work, done a slice at a time between the window's events."""

from collections.abc import Callable, Generator

from dropcard_tk.controller.clock import Clock, Timer

Work = Generator[None, None, None]  # It yields whenever it could be put off.

_STEPS_A_SLICE = 2000  # The tests' clock stands still, so time alone would end no slice.
_SECONDS_A_SLICE = 0.012
_SECONDS_BETWEEN_SLICES = 0.001


class Slices:
    def __init__(self, clock: Clock, after_slice: Callable[[], None] = lambda: None) -> None:
        self._clock = clock
        self._after_slice = after_slice
        self._timer = Timer(clock)
        self._work: Work | None = None

    @property
    def is_running(self) -> bool:
        return self._work is not None

    def start(self, work: Work, then: Callable[[], None]) -> None:
        """The first slice is done at once, so small work is over before this returns."""

        def go_on() -> None:
            if self._has_finished(work):
                self._work = None
                then()
            else:
                self._timer.start(_SECONDS_BETWEEN_SLICES, go_on)
                self._after_slice()

        self.stop()
        self._work = work
        go_on()

    def stop(self) -> None:
        self._timer.stop()
        if self._work:
            self._work.close()
            self._work = None

    def _has_finished(self, work: Work) -> bool:
        deadline = self._clock.now() + _SECONDS_A_SLICE
        for taken, _step in enumerate(work):
            if taken >= _STEPS_A_SLICE or self._clock.now() > deadline:
                return False
        return True
