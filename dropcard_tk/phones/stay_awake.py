"""Keeps the big screen on while phones are playing, since nobody touches the keyboard."""

from threading import Event, Thread

from dropcard_tk.controller.clock import Clock, Timer

# Everyone's phone may lock during a long round, and the screen must not go dark just then.
_LINGER_SECONDS = 300.0


class StayAwake:
    def __init__(self, clock: Clock) -> None:
        self._release: Event | None = None
        self._timer = Timer(clock)

    def follow(self, is_any_phone_online: bool) -> None:
        if is_any_phone_online:
            self._timer.stop()
            self._start()
        elif self._release and not self._timer.is_running:
            self._timer.start(_LINGER_SECONDS, self.stop)

    def stop(self) -> None:
        self._timer.stop()
        if self._release:
            self._release.set()
        self._release = None

    def _start(self) -> None:
        if self._release is None:
            self._release = Event()
            Thread(target=_hold, args=(self._release,), name="awake", daemon=True).start()


def _hold(release: Event) -> None:
    """It has a thread of its own, since the desktop may take seconds to answer."""
    from wakepy import keep  # It takes longer to load than a frame lasts.

    with keep.presenting(on_fail="pass"):
        release.wait()
