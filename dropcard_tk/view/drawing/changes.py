"""Changes to the canvas, grouped so that Tk redraws little: it takes one rectangle round them."""

import tkinter as tk
from _tkinter import DONT_WAIT, IDLE_EVENTS
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

Bounds = tuple[int, int, int, int]  # left, top, right and bottom
_WORTH_A_REDRAW = 30_000  # pixels that take as long as starting another redraw


class Change(NamedTuple):
    bounds: Bounds  # the area that it affects
    make: Callable[[], object]


class RedrawQueue:
    """Makes changes group by group. In an animation, some may wait for the next frame."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._groups: deque[list[Change]] = deque()
        self._is_late: Callable[[], bool] | None = None

    @property
    def is_behind(self) -> bool:
        return bool(self._groups)

    @contextmanager
    def stopping_when(self, is_late: Callable[[], bool]) -> Iterator[None]:
        """Leave groups undone once `is_late` says so. The caller must call `flush` later."""
        self._is_late = is_late
        try:
            yield
        finally:
            self._is_late = None

    def make(self, groups: list[list[Change]]) -> None:
        self._groups += groups
        while self._groups:
            self._make_next()
            if self._groups and self._is_late:
                self._canvas.update_idletasks()  # the X server's time counts too
                if self._is_late():
                    return

    def flush(self) -> None:
        while self._groups:
            self._make_next()

    def redraw(self) -> None:
        """Have Tk draw what has changed so far, before the next group widens its rectangle.

        A canvas redraws in an idle task, so this runs only those, and no input and no timer.
        `update_idletasks` would do the same, but would then wait for the X server.
        """
        self._canvas.tk.dooneevent(IDLE_EVENTS | DONT_WAIT)

    def _make_next(self) -> None:
        for change in self._groups.popleft():
            change.make()
        if self._groups:
            self.redraw()


def group_by_distance(changes: list[Change]) -> list[list[Change]]:
    """Changes that overlap stay in one group and in order, so none is seen half made."""
    if len(changes) <= 1:
        return [changes]
    lefts, tops, rights, bottoms = zip(*(change.bounds for change in changes), strict=True)
    parts = _cut(changes, tops, bottoms, breadth=max(rights) - min(lefts))
    if len(parts) == 1:
        parts = _cut(changes, lefts, rights, breadth=max(bottoms) - min(tops))
    if len(parts) == 1:
        return parts
    return [group for part in parts for group in group_by_distance(part)]


def _cut(
    changes: list[Change], starts: Sequence[int], ends: Sequence[int], breadth: int
) -> list[list[Change]]:
    """Split the changes at each gap between their extents that would be slow to redraw."""
    cuts = []
    reached = min(starts)
    for start, end in sorted(zip(starts, ends, strict=True)):
        if (start - reached) * breadth > _WORTH_A_REDRAW:
            cuts.append(start)
        reached = max(reached, end)
    if not cuts:
        return [changes]
    parts: list[list[Change]] = [[] for _ in range(len(cuts) + 1)]
    for change, start in zip(changes, starts, strict=True):
        parts[bisect_right(cuts, start)].append(change)
    return parts
