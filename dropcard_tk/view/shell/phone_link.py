"""Joins the phones' host to the window. It loads only when phones are asked for."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.session import Session
from dropcard_tk.phones.host import Host
from dropcard_tk.phones.server import page_files
from dropcard_tk.view.drawing.resources import FONT, IMAGES
from dropcard_tk.view.shell.window import Window


class PhoneLink:
    def __init__(self, window: Window, session: Session, documents: Documents) -> None:
        self._window = window
        self._wakes: SimpleQueue[bool] = SimpleQueue()
        wake = partial(self._wakes.put, True)
        self.host = Host(session, documents, window.repaint, page_files(IMAGES, FONT), wake)
        self._publish_timer = Timer(session.clock)
        window.after_painting.append(self._publish_soon)
        deliver_command = window.root.register(self._deliver)
        # Only once Tk's loop runs may another thread call it. Joining that thread would deadlock.
        waker = Thread(
            target=_wake, args=(self._wakes.get, window.root, deliver_command), daemon=True
        )
        window.root.after_idle(waker.start)

    def _deliver(self) -> None:
        """A tap is played, saved and answered first, since painting a new screen takes long."""
        self._publish_if_due()  # or a tap from before the last move would pass for current
        with self._window.painting_once():
            self.host.deliver()
        self._publish_if_due()

    def _publish_soon(self) -> None:
        """Sending the snapshots wakes a thread for each phone, which would make the frame late."""
        if self.host.server:
            self._publish_timer.start(0, self.host.after_painting)

    def _publish_if_due(self) -> None:
        if self._publish_timer.is_running:
            self._publish_timer.stop()
            self.host.after_painting()

    def close(self) -> None:
        self._publish_timer.stop()
        self.host.stop()
        self._wakes.put(False)


def _wake(wait_for_request: Callable[[], bool], root: tk.Tk, deliver_command: str) -> None:
    """Tk passes a call from another thread to its own, so no timer has to poll."""
    while wait_for_request():
        with suppress(RuntimeError, tk.TclError):  # the window is closing
            root.tk.call("after", 0, deliver_command)
