"""Starts Tk and opens the fonts. It imports little, so that the rest can load at the same time."""

import _tkinter
import ctypes
import os
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

from dropcard_tk.view.drawing.threads import run_in_background
from dropcard_tk.view.shell.desktops import NATIVE_DESKTOP
from dropcard_tk.view.shell.desktops.desktop import Desktop

_M_ARENA_MAX = -8


def start_tk(work: Callable[[], object] = lambda: None) -> Desktop:
    """Start Tk while the work runs. Raises `TclError` if there is no display."""
    _prepare_process()
    root = tk.Tk(baseName="dropcard", className="DropCard", useTk=False)
    with run_in_background(work):
        if sys.platform == "linux":
            _load_tk_without_the_gil(root)
        root.loadtk()
        return NATIVE_DESKTOP(root)


def _prepare_process() -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.SetProcessDPIAware()  # so Windows does not blur the window
    elif set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_option(_M_ARENA_MAX, 1)  # otherwise what one thread frees is of no use to another


def _load_tk_without_the_gil(root: tk.Tk) -> None:
    """Do most of the work of `loadtk`, which holds the GIL. If this fails, `loadtk` says why."""
    with suppress(AttributeError, OSError, tk.TclError), _compose_cache():
        root.tk.call("load", _tkinter.__file__, "Tk")  # some Pythons have no such file


@contextmanager
def _compose_cache() -> Iterator[None]:
    """Give Xlib a cache, or it reads its large Compose table three times as Tk starts."""
    with TemporaryDirectory(prefix="dropcard-") as folder:
        is_ours = os.environ.setdefault("XCOMPOSECACHE", folder) == folder
        try:
            yield
        finally:
            if is_ours:
                del os.environ["XCOMPOSECACHE"]
