"""Optional work on a second thread. Pillow and Tk release the GIL, so it runs in parallel.

The work must not call Tk, which would make it wait for Tk's thread while that waits for it. Python
may collect garbage on any thread, so nothing whose `__del__` calls Tk may ever become garbage:
`Photos` owns the images, `Desktop` keeps the interpreter, and `tkinter.Variable` is not used.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

_STEP_SECONDS = 0.0005


@contextmanager
def run_in_background(work: Callable[[], object]) -> Iterator[None]:
    """Run the work on a thread during the block, and wait for it at the block's end."""
    helper = _start(work)
    try:
        yield
    finally:
        helper.join()


def poll_in_background(work: Callable[[], object]) -> Iterator[None]:
    """Run the work on a thread, and yield until it is done, so that frames can go on."""
    helper = _start(work)
    while helper.is_alive():
        yield
        helper.join(_STEP_SECONDS)


def _start(work: Callable[[], object]) -> Thread:
    def run() -> None:
        with suppress(Exception):  # the work is then done again, where it can be reported
            work()

    helper = Thread(target=run, name="head start")
    helper.start()
    return helper
