"""Opens and closes the sound library's streams, any call into which may never return."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

from dropcard_tk.view.sound.names import file_of

if TYPE_CHECKING:
    from just_playback import Playback

PULSE_BUFFER_MS = 60
_PATIENCE_SECONDS = 0.25  # A call that has taken this long is taken to be stuck.
_STDERR = 2


class Device:
    def __init__(self) -> None:
        self._turn = Lock()
        _lengthen_pulse_buffer()

    def open(self, name: str, volume: float) -> "Playback | None":
        """A stream that is loaded but not yet started. There is none if there is no device."""
        # The library loads with the first sound, so never at launch, nor while sound is off.
        from just_playback import Playback
        from just_playback.ma_result import MiniaudioError

        with suppress(MiniaudioError, OSError), self._in_turn(), _drivers_hushed():
            playback = Playback()
            playback.set_volume(volume)  # After the file, it would be ignored.
            playback.load_file(str(file_of(name)))
            return playback
        return None

    def close(self, playback: "Playback") -> None:
        with self._in_turn():
            playback.close()

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """The library opens or closes one stream at a time. A stuck call forfeits its turn."""
        turn = self._turn
        if not turn.acquire(timeout=_PATIENCE_SECONDS):
            turn = Lock()
            turn.acquire()
            self._turn = turn
        try:
            yield
        finally:
            turn.release()


def _lengthen_pulse_buffer() -> None:
    """The library asks PulseAudio for 25 ms, which runs dry and clicks on a busy computer.

    The library has no setting for this, but PulseAudio has. `putenv` leaves `os.environ` as it is.
    The programs that the game starts get a copy of `os.environ`, so they do not inherit the value.
    """
    if "PULSE_LATENCY_MSEC" not in os.environ:
        os.putenv("PULSE_LATENCY_MSEC", str(PULSE_BUFFER_MS))


@cache
def _terminal() -> int:
    """It is copied once, since a stuck call may have left the real one hushed."""
    return os.dup(_STDERR)


@contextmanager
def _drivers_hushed() -> Iterator[None]:
    """With no sound card, ALSA and JACK would print forty lines to the terminal for each sound."""
    if sys.platform != "linux":
        yield
        return
    terminal = _terminal()
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(nowhere)
