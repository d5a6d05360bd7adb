"""The moods, and how each one moves a head and its ears."""

from enum import Enum

from art.brush import Brush, Mark
from art.outlines import Outline
from art.pen import Point, mirrored, placed


class Mood(Enum):
    """In the order of a sheet's frames."""

    CALM = 0
    HOPEFUL = 1
    DELIGHTED = 2
    DISAPPOINTED = 3
    WORRIED = 4


_TILT_AND_DROP = {
    Mood.CALM: (0, 0),
    Mood.HOPEFUL: (0, -3),
    Mood.DELIGHTED: (-6, -2),
    Mood.DISAPPOINTED: (3, 4),
    Mood.WORRIED: (0, 3),
}
_DROOP = {
    Mood.CALM: 0,
    Mood.HOPEFUL: -0.2,
    Mood.DELIGHTED: -0.05,
    Mood.DISAPPOINTED: 1,
    Mood.WORRIED: 0.45,
}


def pose_head(brush: Brush, mood: Mood) -> None:
    brush.tilt, drop = _TILT_AND_DROP[mood]
    brush.shift = 0, drop


def drooped(outline: Outline, root: Point, mood: Mood, degrees: float) -> Outline:
    """Turn a right ear about its root: a little up in hope, and `degrees` down in sorrow."""
    return _turned(outline, root, degrees * _DROOP[mood])


def draw_ears(
    brush: Brush, mood: Mood, ear: Mark, marks: list[Mark], root: Point, droop: float
) -> None:
    draw_turned_ears(brush, ear, marks, root, droop * _DROOP[mood])


def draw_turned_ears(
    brush: Brush, ear: Mark, marks: list[Mark], root: Point, degrees: float
) -> None:
    """Both ears, from the right one."""
    for side in (mirrored, list):
        (outline, colour), *moved = (
            (side(_turned(shape, root, degrees)), paint) for shape, paint in (ear, *marks)
        )
        brush.part(outline, colour, moved, depth=7, casts=8)


def _turned(outline: Outline, root: Point, degrees: float) -> Outline:
    return placed(placed(outline, (-root[0], -root[1]), 1), root, 1, degrees)
