"""Turns a wheel's notches and a trackpad's swipes into steps up (-1) and down (1)."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.view.shell.desktops.desktop import SHIFT

_NOTCH = 120
_SECONDS_A_NOTCH = 0.1  # X11 sends a swipe as a flood of notches
_SECONDS_TO_MEASURE_SWIPE = 0.06  # a sideways swipe wobbles up and down too
_SECONDS_BETWEEN_SWIPES = 0.25


class Wheel:
    def __init__(self, canvas: tk.Canvas, clock: Clock, step: Callable[[int], None]) -> None:
        self._clock = clock
        self._step = step
        self._swipe_timer = Timer(clock)
        self._last_notch = self._last_movement = float("-inf")
        self._across = self._up = 0
        # On X11, Tk 8.6 reports a wheel as buttons 4 and 5.
        canvas.bind("<MouseWheel>", lambda event: self._roll(event, event.delta))
        canvas.bind("<Button-4>", lambda event: self._roll(event, _NOTCH))
        canvas.bind("<Button-5>", lambda event: self._roll(event, -_NOTCH))
        with suppress(tk.TclError):  # only Tk 9 has it
            canvas.bind("<TouchpadScroll>", self.on_touchpad)

    def on_touchpad(self, event: tk.Event[tk.Canvas]) -> None:
        """Tk packs two signed 16-bit numbers into the delta: sideways above, and upwards below."""
        high, low = divmod(event.delta, 0x10000)
        self._swipe(_signed(high), _signed(low))

    def _roll(self, event: tk.Event[tk.Canvas], delta: int) -> None:
        now = self._clock.now()
        if int(event.state) & SHIFT:  # how Tk says "sideways"
            self._swipe(delta, 0)
        elif delta % _NOTCH or now - self._last_movement < _SECONDS_BETWEEN_SWIPES:
            self._swipe(0, delta)
        elif delta and now - self._last_notch >= _SECONDS_A_NOTCH:
            self._last_notch = now
            self._step(-1 if delta > 0 else 1)

    def _swipe(self, across: int, up: int) -> None:
        now = self._clock.now()
        if now - self._last_movement >= _SECONDS_BETWEEN_SWIPES:
            self._across = self._up = 0
            self._swipe_timer.start(_SECONDS_TO_MEASURE_SWIPE, self._finish_swipe)
        self._last_movement = now
        self._across += across
        self._up += up

    def _finish_swipe(self) -> None:
        if abs(self._up) > abs(self._across):
            self._step(-1 if self._up > 0 else 1)


def _signed(half: int) -> int:
    return (half + 0x8000) % 0x10000 - 0x8000
