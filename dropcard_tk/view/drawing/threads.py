"""Head starts on a second core. Pillow and Tk let go of Python while they work.

The collector is off meanwhile: a Tk image freed on that thread would wait for the window's.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

_STEP_SECONDS = 0.0005


@contextmanager
def run_in_background(work: Callable[[], object]) -> Iterator[None]:
    """Get on with work that is needed after the block, and wait for it there."""
    helper = _start(work)
    try:
        yield
    finally:
        helper.join()


def poll_in_background(work: Callable[[], object]) -> Iterator[None]:
    """Wait for the work in steps so short that frames can go on between them."""
    helper = _start(work)
    while helper.is_alive():
        yield
        helper.join(_STEP_SECONDS)


def _start(work: Callable[[], object]) -> Thread:
    def run() -> None:
        with suppress(Exception):  # the work is then done again, where it can be reported
            work()
        if was_collecting:
            gc.enable()

    if was_collecting := gc.isenabled():
        gc.disable()
    (helper := Thread(target=run, name="head start")).start()
    return helper
