"""Ctrl-C in the terminal, which Python would otherwise notice only at Tk's next callback."""

import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread


@contextmanager
def on_interrupt(root: tk.Tk, react: Callable[[], None]) -> Iterator[None]:
    """Call `react` between Tk's events, even while a dialog waits. It needs no timer.

    Python runs a signal's handler only between its own instructions, and an idle Tk sleeps in C.
    But Python also writes each signal's number to a pipe at once, and Tk wakes for a pipe that it
    watches. The handler does nothing, so that no `KeyboardInterrupt` cuts a callback short. On
    Windows, Tk cannot watch a pipe.
    """
    is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if sys.platform == "win32" or not is_ours or current_thread() is not main_thread():
        yield
        return

    def on_signal(reader: int, _mask: int) -> None:
        if signal.SIGINT in os.read(reader, 256):
            react()

    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    earlier = signal.set_wakeup_fd(writer)
    signal.signal(signal.SIGINT, lambda _number, _frame: None)
    root.tk.createfilehandler(reader, tk.READABLE, on_signal)
    try:
        yield
    finally:
        root.tk.deletefilehandler(reader)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.set_wakeup_fd(earlier)
        os.close(reader)
        os.close(writer)
