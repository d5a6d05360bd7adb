"""Plays sounds from a thread, so that a slow or missing device never holds up the game."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from dropcard_tk.view.sound.names import file_of

if TYPE_CHECKING:
    from just_playback import Playback

MOST_VOICES = 6
_TOO_LATE_SECONDS = 0.5  # A sound that has waited this long would mislead, so it is dropped.
_DRAIN_SECONDS = 0.3  # for the device to play out its buffer after a file has ended
_POLL_SECONDS = 0.03
_STDERR = 2
_PULSE_BUFFER_MS = 60
# PulseAudio fetches a quarter of its buffer at a time, and each piece has one volume.
# So a fade must last two buffers, or its steps are large enough to click.
_FADE_SECONDS = 2 * _PULSE_BUFFER_MS / 1000
_FADE_STEPS = 24


class _Request(NamedTuple):
    names: Sequence[str]  # With none, it asks for silence.
    volume: float
    made_at: float


class _Voice(NamedTuple):
    playback: "Playback"
    ends_at: float
    volume: float


class Speaker:
    """Each sound has its own stream, which the library feeds from C and the system mixes."""

    def __init__(self) -> None:
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._voices: list[_Voice] = []
        self._sequels: list[_Request] = []  # each is due at its `made_at`

    def play(self, names: Sequence[str], volume: float) -> None:
        """One after another, over whatever else is playing. `volume` runs from 0 to 1."""
        if self._thread is None:
            _lengthen_pulse_buffer()
            self._thread = Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
        self._requests.put(_Request(names, volume, time.monotonic()))

    def cut(self) -> None:
        if self._thread:
            self._requests.put(_Request((), 0, time.monotonic()))

    def close(self) -> None:
        if self._thread:
            self.cut()
            self._requests.put(None)
            self._thread.join(timeout=0.5)

    @property
    def _audible_voices(self) -> list[_Voice]:
        return [voice for voice in self._voices if voice.ends_at > time.monotonic()]

    def _serve(self) -> None:
        while True:
            # With nothing playing, no device is open and the thread sleeps.
            is_idle = not self._voices and not self._sequels
            with suppress(Empty):
                request = self._requests.get(timeout=None if is_idle else _POLL_SECONDS)
                if request is None:
                    self._release(ended_by=inf)
                    return
                if request.names:
                    self._start(request)
                else:
                    self._fade_out()
            self._start_sequels()
            self._release(ended_by=time.monotonic() - _DRAIN_SECONDS)

    def _start(self, request: _Request) -> None:
        # The library loads with the first sound, so never at launch, nor while sound is off.
        from just_playback import Playback
        from just_playback.ma_result import MiniaudioError

        is_late = time.monotonic() - request.made_at > _TOO_LATE_SECONDS
        if is_late or len(self._audible_voices) >= MOST_VOICES:
            return
        name, *rest = request.names
        try:
            with _drivers_hushed():
                playback = Playback()
                playback.set_volume(request.volume)  # After the file, it would be ignored.
                playback.load_file(str(file_of(name)))
            playback.play()
        except (MiniaudioError, OSError):
            return  # The next sound tries again, in case a device has been plugged in.
        ends_at = time.monotonic() + playback.duration
        self._voices.append(_Voice(playback, ends_at, request.volume))
        if rest:
            self._sequels.append(_Request(rest, request.volume, ends_at))

    def _start_sequels(self) -> None:
        for sequel in list(self._sequels):
            if sequel.made_at <= time.monotonic():
                self._sequels.remove(sequel)
                self._start(sequel)

    def _fade_out(self) -> None:
        """Stopping in the middle of a wave would click."""
        self._sequels.clear()
        # One that has ended keeps its time, or steady cuts would never let its stream close.
        audible = self._audible_voices
        ended = [voice for voice in self._voices if voice not in audible]
        if not audible:
            return
        for step in reversed(range(_FADE_STEPS)):
            for voice in audible:
                voice.playback.set_volume(voice.volume * step / _FADE_STEPS)
            time.sleep(_FADE_SECONDS / _FADE_STEPS)
        now = time.monotonic()
        self._voices = ended + [voice._replace(ends_at=now) for voice in audible]

    def _release(self, ended_by: float) -> None:
        for voice in list(self._voices):
            if voice.ends_at <= ended_by:
                self._voices.remove(voice)
                voice.playback.close()


def _lengthen_pulse_buffer() -> None:
    """The library asks PulseAudio for 25 ms, which runs dry and clicks on a busy computer.

    The library has no setting for this, but PulseAudio has. `putenv` leaves `os.environ` as it is.
    The programs that the game starts get a copy of `os.environ`, so they do not inherit the value.
    """
    if "PULSE_LATENCY_MSEC" not in os.environ:
        os.putenv("PULSE_LATENCY_MSEC", str(_PULSE_BUFFER_MS))


@contextmanager
def _drivers_hushed() -> Iterator[None]:
    """With no sound card, ALSA and JACK would print forty lines to the terminal for each sound."""
    if sys.platform != "linux":
        yield
        return
    terminal = os.dup(_STDERR)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
        os.close(nowhere)
