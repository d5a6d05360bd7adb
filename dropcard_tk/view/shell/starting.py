"""Starts Tk. It imports little, so that the rest of the game can load at the same time."""

import _tkinter
import ctypes
import os
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

from dropcard_tk.view.drawing.threads import run_in_background

_MB = 1024 * 1024
_MALLOC_OPTIONS = {
    -3: _MB,  # M_MMAP_THRESHOLD: otherwise malloc keeps every backdrop that a resize has replaced
    -1: 2 * _MB,  # M_TRIM_THRESHOLD: otherwise each frame gives memory back and asks for it again
    -8: 1,  # M_ARENA_MAX: otherwise what one thread frees is of no use to another
}


def start_tk(work: Callable[[], object] = lambda: None) -> tk.Tk:
    """Raises `TclError` if there is no display."""
    _prepare_process()
    root = tk.Tk(baseName="dropcard", className="DropCard", useTk=False)
    with run_in_background(work):
        if sys.platform == "linux":
            _load_tk_without_the_gil(root)
        root.loadtk()
    return root


def _prepare_process() -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.SetProcessDPIAware()  # so Windows does not blur the window
    elif set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        for option, value in _MALLOC_OPTIONS.items():
            set_option(option, value)


def _load_tk_without_the_gil(root: tk.Tk) -> None:
    """Do most of the work of `loadtk`, which holds the GIL. If this fails, `loadtk` says why."""
    with suppress(AttributeError, OSError, tk.TclError), _compose_cache():
        root.tk.call("load", _tkinter.__file__, "Tk")  # some Pythons have no such file
        ctypes.CDLL("libfontconfig.so.1").FcInit()
        # Load what the first window will need, while the other thread imports the game.
        root.tk.call("font", "metrics", "TkDefaultFont")
        root.tk.call("auto_load", "::tk::MenuDup")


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
