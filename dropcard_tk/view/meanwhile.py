"""Doing two things at once, where one of them is Tk's."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread


@contextmanager
def meanwhile(warm_up: Callable[[], object]) -> Iterator[None]:
    """Fill a cache in another thread while the block runs. `warm_up` must not touch Tk."""

    def attempt() -> None:
        with suppress(Exception):  # it will fail again when the result is needed, and be reported
            warm_up()

    # A collection in that thread could finalise a Tk object, and wait for this thread for ever.
    was_collecting = gc.isenabled()
    gc.disable()
    thread = Thread(target=attempt)
    thread.start()
    try:
        yield
    finally:
        thread.join()
        if was_collecting:
            gc.enable()
