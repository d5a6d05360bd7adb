"""Starts Tk and opens the fonts. It imports little, so that the rest can load at the same time.

docs/performance.md gives what each measure saves.
"""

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

_M_ARENA_MAX = -8  # from glibc's malloc.h


def start_tk(work: Callable[[], object] = lambda: None) -> Desktop:
    """Start Tk while the work runs. Raises `TclError` if there is no display.

    Loading Tk and opening fonts is work in C, and importing the game is work in Python, so they
    can run side by side. `useTk=False` makes only the Tcl interpreter, which leaves
    the slow part until the work has begun. This thread must import nothing inside the block, or
    one of the two could meet a module that is half loaded.
    """
    if sys.platform == "win32":
        # Otherwise Windows has a dense screen's window drawn small, and stretches it into a blur.
        ctypes.windll.user32.SetProcessDPIAware()
    else:
        _share_one_malloc_arena()
    root = tk.Tk(baseName="dropcard", className="DropCard", useTk=False)
    with run_in_background(work):
        if sys.platform == "linux":
            _load_tk_without_the_gil(root)
        root.loadtk()
        return NATIVE_DESKTOP(root)


def _share_one_malloc_arena() -> None:
    """Let each thread reuse the memory that another has freed.

    glibc gives each thread an arena of its own, and what is freed returns to the arena that it
    came from. Both threads draw large images, so each arena would grow to its own peak. The limit
    must be set before a second thread starts. Other C libraries lack the option or ignore it.
    """
    mallopt = getattr(ctypes.CDLL(None), "mallopt", None)
    if mallopt is not None:
        mallopt(_M_ARENA_MAX, 1)


def _load_tk_without_the_gil(root: tk.Tk) -> None:
    """Do most of the work of `loadtk` while the other thread runs.

    `loadtk` holds the GIL all the while that Tk starts, which would stop the work. `call` releases
    it, so Tcl's own `load` command starts Tk instead. That needs a library in which to find
    `Tk_Init`, and `_tkinter` will do, since it is linked to the right Tk. `loadtk` then finds Tk
    loaded, and only sets up tkinter's side.

    A failure is ignored, as when a Python has `_tkinter` built in and so no such file. `loadtk`
    then does all the work, or says why it cannot.
    """
    with suppress(AttributeError, OSError, tk.TclError), _compose_cache():
        root.tk.call("load", _tkinter.__file__, "Tk")


@contextmanager
def _compose_cache() -> Iterator[None]:
    """Give Xlib a cache, or it reads its large Compose table three times as Tk starts.

    The table turns a dead key and a letter into "ë", and has thousands of lines. Xlib keeps a
    parsed copy only in a folder that exists already, and few people have one. With a temporary
    folder it parses the table once. A cache that the user has named is
    left alone, and ours is unset afterwards so that no program that the game starts inherits it.
    Xlib keeps no cache for root.
    """
    with TemporaryDirectory(prefix="dropcard-") as folder:
        is_ours = os.environ.setdefault("XCOMPOSECACHE", folder) == folder
        try:
            yield
        finally:
            if is_ours:
                del os.environ["XCOMPOSECACHE"]
