"""Wires the window together."""

import gc
import tkinter as tk
from pathlib import Path

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.session import Session
from dropcard_tk.storage.home import home_folder
from dropcard_tk.view.crash_handler import CrashHandler
from dropcard_tk.view.input import Input
from dropcard_tk.view.navigator import Navigator
from dropcard_tk.view.tk_clock import TkClock
from dropcard_tk.view.window import Window


def open_window(root: tk.Tk, session: Session, clock: Clock, file: Path | None = None) -> Navigator:
    root.withdraw()  # so that the first thing seen is the painted title, not a blank window
    window = Window(root, session, clock)
    navigator = Navigator(window, session)
    root.report_callback_exception = CrashHandler(navigator)
    Input(window)
    navigator.show_title()
    if file:
        navigator.files.open_path(file)
    root.deiconify()
    window.canvas.focus_force()
    return navigator


def run(root: tk.Tk, file: Path | None, seed: int | None) -> None:
    open_window(root, Session(home_folder(), seed), TkClock(root), file)
    gc.freeze()  # so that no frame is late while the collector goes through every module
    gc.enable()
    root.mainloop()
