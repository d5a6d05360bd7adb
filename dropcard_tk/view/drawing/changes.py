"""Changes to the canvas, grouped so that Tk redraws little: it takes one rectangle round them."""

import tkinter as tk
from _tkinter import DONT_WAIT, IDLE_EVENTS
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

Bounds = tuple[int, int, int, int]  # left, top, right and bottom
_WORTH_A_REDRAW = 30_000  # pixels that take as long as starting another redraw


class Change(NamedTuple):
    bounds: Bounds  # the area that it affects
    make: Callable[[], object]


def make_changes(canvas: tk.Canvas, groups: list[list[Change]]) -> None:
    """Have Tk draw each group before the next one widens its rectangle."""
    for index, group in enumerate(groups):
        if index:
            # A canvas redraws in an idle task, so this runs only those, and no input and no timer.
            # `update_idletasks` would do the same, but would then wait for the X server.
            canvas.tk.dooneevent(IDLE_EVENTS | DONT_WAIT)
        for change in group:
            change.make()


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
