"""Where Tab and the arrow keys take the focus."""

from collections.abc import Sequence
from math import dist

from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_OUT_OF_LINE_PENALTY = 6


def next_in_order(controls: Sequence[Control], focus: str | None, step: int) -> str | None:
    keys = [control.key for control in controls if control.focusable]
    if focus not in keys:
        return keys[0] if keys else None
    return keys[(keys.index(focus) + step) % len(keys)]


def next_towards(controls: Sequence[Control], focus: str | None, arrow: str) -> str | None:
    boxes = {control.key: control.box for control in controls if control.focusable}
    if focus not in boxes:
        return next_in_order(controls, focus, 1)
    across, down = ARROWS[arrow]
    ahead = {}
    for key, box in boxes.items():
        distance = _distance(boxes[focus], box, across, down)
        if distance is not None:
            ahead[key] = distance
    return min(ahead, key=ahead.__getitem__, default=focus)


def nearest_harmless(controls: Sequence[Control], lost: Control | None) -> str | None:
    """The nearest control that plays nothing. The focus goes there when its control is gone."""
    harmless = [c for c in controls if c.focusable and c.role in (Role.BUTTON, Role.INTERRUPT)]
    spot = lost.box.centre if lost else (0, 0)
    nearest = min(harmless, key=lambda control: dist(control.box.centre, spot), default=None)
    return nearest.key if nearest else None


def _distance(start: Box, end: Box, across: int, down: int) -> float | None:
    if down:  # swap the axes, so that the move is always sideways
        start = _transposed(start)
        end = _transposed(end)
    is_forwards = across > 0 or down > 0
    gap = end.x - start.right if is_forwards else start.x - end.right
    if gap < -1:
        return None
    out_of_line = max(0, end.y - start.bottom, start.y - end.bottom)
    _, start_y = start.centre
    _, end_y = end.centre
    off_centre = abs(end_y - start_y)
    return gap + _OUT_OF_LINE_PENALTY * out_of_line + off_centre / 10


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)
