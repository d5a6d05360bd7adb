"""Runs a list of beats against the clock."""

from collections.abc import Generator, Iterator, Sequence
from typing import Protocol

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.view.drawing.wings import BEATS_AHEAD
from dropcard_tk.view.table.beat import Beat
from dropcard_tk.view.table.pieces import Piece

FRAME_SECONDS = 1 / 60
_LISTEN_AGAIN_SECONDS = 0.1
_PREPARING_SECONDS = 0.0035  # a frame that is done this soon starts more work for later ones


class Display(Protocol):
    def show_beat(self, beat: Beat) -> None: ...

    def show_frame(self, pieces: Sequence[Piece]) -> None: ...

    def play_sound(self, name: str) -> None: ...

    def is_speaking(self) -> bool: ...

    def prepare(self, playback: "Playback", index: int) -> Iterator[None]:
        """Short steps that make the images of that beat or, past the last, of what follows."""

    def finish(self) -> None: ...


class Playback:
    def __init__(self, clock: Clock, beats: list[Beat], stretch: float, display: Display) -> None:
        self.beats = beats  # may be swapped for the same beats at another size
        self.index = 0
        self._clock = clock
        self._timer = Timer(clock)
        self._stretch = stretch
        self._is_animated = stretch > 0
        self._display = display
        self._preparations = self._steps_ahead()
        self._announced = -1
        self._elapsed = self._last_tick = self._deadline = 0.0

    @property
    def beat(self) -> Beat:
        return self.beats[self.index]

    @property
    def pieces(self) -> Sequence[Piece]:
        seconds = self._seconds(self.beat)
        return self.beat.frame(self._elapsed / seconds if seconds and self._is_animated else 1.0)

    def run(self) -> None:
        """Start, or go on after `pause`."""
        self._last_tick = self._deadline = self._clock.now()
        self._tick()

    def pause(self) -> None:
        if self._timer.is_running:
            self._timer.stop()
            gone = self._clock.now() - self._last_tick
            self._elapsed = min(self._elapsed + gone, self._seconds(self.beat))

    def hurry(self) -> None:
        """Drop all that is only decoration. Memory's showing still takes its full time."""
        self._stretch = 0
        if not self.beat.is_rule:
            self._elapsed = 0
            self.run()

    def end_showing(self) -> None:
        if self.beat.is_rule:
            self._elapsed = self.beat.seconds
            self.run()

    def _seconds(self, beat: Beat) -> float:
        return beat.seconds if beat.is_rule else beat.seconds * self._stretch

    def _tick(self) -> None:
        self._timer.stop()
        now = self._clock.now()
        self._elapsed += now - self._last_tick
        self._last_tick = now
        while self._elapsed >= (seconds := self._seconds(self.beat)):
            if self.beat.is_rule and self._display.is_speaking():
                self._elapsed = seconds
                self._timer.start(_LISTEN_AGAIN_SECONDS, self._tick)
                return
            if self.index == len(self.beats) - 1:
                self._preparations.close()  # or its images would wait for the collector
                self._sound_what_was_skipped()
                self._display.finish()
                return
            # A stall must not eat into the next beat.
            self._elapsed = min(self._elapsed - seconds, FRAME_SECONDS)
            self.index += 1

        is_new_beat, self._announced = self._announced != self.index, self.index
        if is_new_beat:
            if self.beat.sound:
                self._display.play_sound(self.beat.sound)
            self._display.show_beat(self.beat)
        else:
            self._display.show_frame(self.pieces)
        is_prepared = not is_new_beat and self._prepare(until=now + _PREPARING_SECONDS)
        if self._is_animated and (self.beat.moves or not is_prepared):
            # Deadlines hold the rate; a fixed delay would add each frame's cost to it.
            self._deadline = max(self._deadline + FRAME_SECONDS, now)
        else:
            self._deadline = now + seconds - self._elapsed
        self._timer.start(self._deadline - self._clock.now(), self._tick)

    def _prepare(self, until: float) -> bool:
        """Spend a frame's spare time on later frames, and say whether enough are ready."""
        while self._clock.now() < until:
            if not next(self._preparations, False):
                return True
        return False

    def _steps_ahead(self) -> Generator[bool, None, None]:
        """False while there is nothing to do. To go further ahead would only take memory."""
        for index in range(len(self.beats) + 1):
            while index > self.index + BEATS_AHEAD:
                yield False
            if index >= self.index:
                yield from (True for _step in self._display.prepare(self, index))

    def _sound_what_was_skipped(self) -> None:
        skipped = {beat.sound for beat in self.beats[self._announced + 1 :]}
        if sound := next((s for s in ("win", "joker", "flip", "shuffle") if s in skipped), None):
            self._display.play_sound(sound)
