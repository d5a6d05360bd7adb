"""Output that always has somewhere to go, even from a windowed executable."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_PARENT_PROCESS = -1


@contextmanager
def console_output() -> Iterator[None]:
    """Print to the console that started us or, with none, to a dialog at the end."""
    stdout, stderr = sys.stdout, sys.stderr
    stand_in = io.StringIO()
    if stdout is None or stderr is None:
        console = _attach_parent_console() or stand_in
        sys.stdout, sys.stderr = stdout or console, stderr or console
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # names outlive an ASCII locale
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone. Python flushes again on exit, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
    finally:
        sys.stdout, sys.stderr = stdout, stderr
    if unheard := stand_in.getvalue():
        from dropcard_tk.view.notice import show_notice

        show_notice(unheard)


def _attach_parent_console() -> io.TextIOWrapper | None:
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS):
            return open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: PTH123
    return None
