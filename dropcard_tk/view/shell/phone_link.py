"""Joins the phones' host to the window. It loads only when phones are asked for."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table import Table
from dropcard_tk.phones.host import Host
from dropcard_tk.phones.server import page_files
from dropcard_tk.view.drawing.resources import FONT, IMAGES
from dropcard_tk.view.screens.finale import FinaleScreen
from dropcard_tk.view.screens.phones import PhonesScreen
from dropcard_tk.view.screens.play import PlayScreen
from dropcard_tk.view.screens.setup import SetupScreen
from dropcard_tk.view.screens.title import TitleScreen
from dropcard_tk.view.shell.window import Window


class PhoneLink:
    def __init__(self, window: Window, session: Session, documents: Documents) -> None:
        self._window = window
        self._rings: SimpleQueue[bool] = SimpleQueue()
        files = page_files(IMAGES, FONT)
        self.host = Host(
            session, documents, self, window.clock, files, lambda: self._rings.put(True)
        )
        window.before_painting.append(self.host.before_painting)
        window.after_painting.append(lambda: self.host.seats.publish())
        deliver_command = window.root.register(self.host.deliver)
        # Only once Tk's loop runs may another thread call it. Joining that thread would deadlock.
        waker = Thread(
            target=_wake, args=(self._rings.get, window.root, deliver_command), daemon=True
        )
        window.root.after_idle(waker.start)

    @property
    def table(self) -> Table | None:
        bottom, *above = self._window.screens
        is_setting_up = any(isinstance(screen, SetupScreen) for screen in above)
        return bottom.table if isinstance(bottom, PlayScreen) and not is_setting_up else None

    @property
    def is_on_show(self) -> bool:
        kinds = (
            (PlayScreen, FinaleScreen) if self.table else (SetupScreen, PhonesScreen, TitleScreen)
        )
        return isinstance(self._window.running, kinds)

    def repaint(self) -> None:
        self._window.repaint()

    def close(self) -> None:
        self.host.stop()
        self._rings.put(False)


def _wake(wait_for_ring: Callable[[], bool], root: tk.Tk, deliver_command: str) -> None:
    """Tk passes a call from another thread to its own, so waiting costs nothing."""
    while wait_for_ring():
        with suppress(RuntimeError, tk.TclError):  # the window is closing
            root.tk.call("after", 0, deliver_command)
