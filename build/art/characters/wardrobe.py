"""Shoulders, paws and things to wear."""

from collections.abc import Iterable

from art.brush import Brush, Mark
from art.characters.moods import Mood, pose_head
from art.outlines import both, line, loop, oval, scalloped, twin
from art.pen import Point, placed

GOLD, CREAM = "#ffcb45", "#fff6e4"
_BODY_RADIUS = 158


def draw_shoulders(brush: Brush, colour: str, marks: Iterable[Mark] = ()) -> None:
    brush.part(oval(0, 172, 104, 92), colour, marks)


def begin_head(brush: Brush, mood: Mood) -> None:
    """What is drawn so far stays inside the disc's ring; the head may poke out of it."""
    brush.clip(_BODY_RADIUS)
    pose_head(brush, mood)


def draw_paws(brush: Brush, mood: Mood, colour: str) -> None:
    """Held up under the chin, in hope only."""
    if mood is not Mood.HOPEFUL:
        return
    for paw in both(oval(56, 111, 25, 28, -28)):
        brush.part(paw, colour, depth=6, edge=6)
    for toe in ("37,94 45,107", "52,86 59,99"):
        for crease in both(line(toe)):
            brush.stroke(crease, 4.5)


def draw_wings(brush: Brush, mood: Mood, colour: str) -> None:
    """A bird's way to hold up its paws."""
    if mood is Mood.HOPEFUL:
        for wing in both(loop("30,92! 62,90 88,108 80,131 56,136 38,120")):
            brush.part(wing, colour, depth=6, edge=6)


def draw_bow(brush: Brush, centre: Point, colour: str, size: float = 1, turn: float = 0) -> None:
    wings = both(loop("4,-5! 38,-23 50,0 38,23 4,5!"))
    dots = [dot for x, y in ((35, -10), (24, 4), (40, 10)) for dot in both(oval(x, y, 4))]
    for wing in wings:
        marks = [(placed(dot, centre, size, turn), CREAM) for dot in dots]
        brush.part(placed(wing, centre, size, turn), colour, marks, depth=4, edge=6)
    brush.part(placed(oval(0, 0, 12, 14), centre, size, turn), colour, depth=3, edge=6)


def draw_scarf(brush: Brush, colour: str, stripe: str) -> None:
    bands = [
        (loop(f"{x},60! {x + 18},60! {x + 12},170! {x - 6},170!"), stripe)
        for x in range(-84, 90, 40)
    ]
    brush.part(twin("0,80! 86,80 92,116 0,142"), colour, bands, depth=5, casts=8)
    tail = loop("34,122! 70,114! 88,170! 42,176!")
    brush.part(tail, colour, [(loop("20,142! 90,128! 90,140! 20,154!"), stripe)], depth=4, edge=6)


def draw_flower(brush: Brush, centre: Point, colour: str, size: float) -> None:
    brush.part(
        scalloped(*centre, size, size, 6, size * 0.3), colour, depth=3, edge=size / 7, casts=6
    )
    brush.part(oval(*centre, size * 0.33), GOLD, depth=2, edge=size / 8)
