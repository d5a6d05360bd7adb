"""Plays each sound from a thread of its own, so that a lost device holds up nothing else."""

import atexit
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event, Lock, Thread, current_thread
from typing import TYPE_CHECKING

from dropcard_tk.view.sound.device import PULSE_BUFFER_MS, Device

if TYPE_CHECKING:
    from just_playback import Playback

MOST_VOICES = 6
# A television or a Bluetooth speaker loses up to a second of sound whenever it is opened.
STAY_OPEN_SECONDS = 60.0
_TOO_LATE_SECONDS = 0.5  # A sound that has waited this long would mislead, so it is dropped.
_DRAIN_SECONDS = 0.3  # for the device to play out its buffer after a file has ended
_QUIT_SECONDS = 1.5  # for all the streams to fade and close
# PulseAudio fetches a quarter of its buffer at a time, and each piece has one volume.
# So a fade must last two buffers, or its steps are large enough to click.
_FADE_SECONDS = 2 * PULSE_BUFFER_MS / 1000
_FADE_STEPS = 24


@dataclass
class _Voice:
    names: Sequence[str]  # the sound, and those that follow it
    volume: float
    cut: Event
    busy_until: float  # At first, it is when the sound would be too late to start.
    dismissed: Event = field(default_factory=Event)  # Its stream need not keep the device open.


class Speaker:
    """Each sound has its own stream, which the library feeds from C and the system mixes."""

    def __init__(self) -> None:
        self._device = Device()
        self._lock = Lock()
        self._voices: dict[Thread, _Voice] = {}  # all whose stream has not closed
        self._cut = Event()  # shared by all the sounds since the last cut
        self._latest: _Voice | None = None  # Its stream stays, silent, to keep the device open.

    def play(self, names: Sequence[str], volume: float) -> None:
        """One after another, over whatever else is playing. `volume` runs from 0 to 1."""
        self._start(names, volume, self._cut)

    def cut(self) -> None:
        self._cut.set()
        self._cut = Event()

    def release(self) -> None:
        """Fall silent, and let go of the device."""
        self.cut()
        with self._lock:
            for voice in self._voices.values():
                voice.dismissed.set()

    def close(self) -> None:
        self.release()
        deadline = time.monotonic() + _QUIT_SECONDS
        for thread in list(self._voices):
            thread.join(deadline - time.monotonic())
        if self._voices:
            atexit.register(self._exit_if_stuck)

    def _exit_if_stuck(self) -> None:
        """The library's own exit handler runs next, and would wait on a stuck stream for ever."""
        if self._voices:
            os._exit(0)

    def _start(self, names: Sequence[str], volume: float, cut: Event) -> None:
        now = time.monotonic()
        voice = _Voice(names, volume, cut, now + _TOO_LATE_SECONDS)
        thread = Thread(target=self._serve, args=(voice,), name="sound", daemon=True)
        with self._lock:
            others = self._voices.values()
            sounding = sum(other.busy_until > now and not other.cut.is_set() for other in others)
            if sounding < MOST_VOICES:
                self._voices[thread] = voice
                thread.start()

    def _serve(self, voice: _Voice) -> None:
        from just_playback.ma_result import MiniaudioError

        # Without a device, the next sound tries again, in case one has been plugged in.
        playback = self._device.open(voice.names[0], voice.volume)
        if playback:
            with suppress(MiniaudioError):
                if time.monotonic() < voice.busy_until and not voice.cut.is_set():
                    self._sound(voice, playback)
            with suppress(MiniaudioError):
                self._device.close(playback)
        with self._lock:
            del self._voices[current_thread()]

    def _sound(self, voice: _Voice, playback: "Playback") -> None:
        playback.play()
        voice.busy_until = time.monotonic() + playback.duration
        with self._lock:
            if self._latest:
                self._latest.dismissed.set()
            self._latest = voice
        if voice.cut.wait(playback.duration):
            _fade_out(playback, voice.volume)
        elif voice.names[1:]:
            self._start(voice.names[1:], voice.volume, voice.cut)
        time.sleep(_DRAIN_SECONDS)
        voice.dismissed.wait(STAY_OPEN_SECONDS)


def _fade_out(playback: "Playback", volume: float) -> None:
    """Stopping in the middle of a wave would click."""
    for step in reversed(range(_FADE_STEPS)):
        playback.set_volume(volume * step / _FADE_STEPS)
        time.sleep(_FADE_SECONDS / _FADE_STEPS)
