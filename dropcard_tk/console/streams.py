"""Output that always has somewhere to go, even from a windowed executable."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

_PARENT_PROCESS = -1
_QUERY_LIMITED_INFORMATION = 0x1000


class _StandIn(io.StringIO):
    """Passes text to the console that started us or, with none, keeps it.

    It joins the console only when first used. A game that joined would end when that closed.
    """

    @cached_property
    def _console(self) -> io.TextIOWrapper | None:
        return _attach_parent_console()

    def write(self, text: str) -> int:
        return self._console.write(text) if self._console else super().write(text)

    def isatty(self) -> bool:
        return self._console is not None


@contextmanager
def console_output(show_unheard: Callable[[str], None]) -> Iterator[None]:
    """Print to the console that started us or, with none, through `show_unheard` at the end."""
    stdout, stderr = sys.stdout, sys.stderr
    stand_in = _StandIn()
    sys.stdout = stdout or stand_in
    sys.stderr = stderr or stand_in
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # names outlive an ASCII locale
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone. Python flushes again on exit, so give it somewhere to write.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())
        raise
    finally:
        sys.stdout, sys.stderr = stdout, stderr
    if unheard := stand_in.getvalue():
        show_unheard(unheard)


def _attach_parent_console() -> io.TextIOWrapper | None:
    if sys.platform == "win32":
        import ctypes

        attach = ctypes.windll.kernel32.AttachConsole
        # In a one-file build our parent is the bootloader that unpacked us, which has no console.
        is_frozen = getattr(sys, "frozen", False)
        if attach(_PARENT_PROCESS) or (is_frozen and attach(_parent_of(os.getppid()))):
            # Line buffering also passes on a progress line, at its carriage return.
            return open("CONOUT$", "w", 1, "utf-8", "backslashreplace")  # noqa: PTH123
    return None


if sys.platform == "win32":

    def _parent_of(pid: int) -> int:
        """0, which has no console, if Windows will not say."""
        import ctypes

        kernel = ctypes.WinDLL("kernel32")
        ntdll = ctypes.WinDLL("ntdll")
        kernel.OpenProcess.restype = ctypes.c_void_p
        process = ctypes.c_void_p(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, pid))
        basics = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION ends with the parent's id
        ntdll.NtQueryInformationProcess(process, 0, basics, ctypes.sizeof(basics), None)
        kernel.CloseHandle(process)
        return int(basics[-1])
