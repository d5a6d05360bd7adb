"""Eyes, brows, cheeks and mouths in each mood, shared by the whole cast."""

from dataclasses import dataclass

from art.brush import INK, Brush
from art.characters.moods import Mood
from art.outlines import Outline, both, line, loop, oval, twin
from art.pen import Point, placed
from art.symbols import star

THROAT, TONGUE, BLUSH = "#7a1c34", "#ff8794", "#ff9c9c"
WOBBLE = "-30,22 -20,13 -10,21 0,13 10,21 20,13 30,22"  # a worried mouth
_BROWS = {
    Mood.CALM: "-12,-41 1,-45 14,-41",
    Mood.HOPEFUL: "-15,-54 1,-57 17,-48",
    Mood.DELIGHTED: "-13,-37 1,-43 15,-38",
    Mood.DISAPPOINTED: "-18,-49 -1,-38 21,-34",
    Mood.WORRIED: "-19,-60 -3,-47 20,-41",
}


@dataclass(frozen=True)
class Eyes:
    """Where the right eye is, and how the pair looks."""

    x: float = 52
    y: float = 2
    iris: str = "#a8642c"
    size: float = 1
    lash: str = INK
    brow: str | None = INK

    def draw(self, brush: Brush, mood: Mood) -> None:
        for side in (-1, 1):
            if mood is Mood.DELIGHTED:
                shut = self._at(line("-22,9 -13,-7 0,-12 13,-7 22,9"), side)
                brush.stroke(shut, 12 * self.size, self.lash, taper=0.3)
            else:
                self._draw_open(brush, mood, side)
            if self.brow:
                brush.stroke(self._at(line(_BROWS[mood]), side), 9, self.brow, taper=0.4)
        if mood is Mood.DISAPPOINTED:
            draw_tear(brush, (self.x + 17 * self.size, self.y + 22 * self.size + 18))

        if mood is Mood.WORRIED:
            draw_sweat(brush)

    def _draw_open(self, brush: Brush, mood: Mood, side: int) -> None:
        centre = side * self.x, self.y
        size = self.size * (1.4 if mood is Mood.HOPEFUL else 1.06)
        ball = oval(0, 0, 20, 24)
        glints = [oval(-6, -10, 8), oval(8, 8, 3.5)]
        if mood is Mood.HOPEFUL:
            glints += [placed(star(4, 0.35), (10, -6), 6), oval(-8, 10, 2)]
        if mood is Mood.DISAPPOINTED:
            ball = loop("-9,-20! 6,-14 22,-9! 20,13 0,26 -20,13 -20,-7")
            glints = [oval(-6, -2, 7), oval(8, 12, 3.5)]
        marks = [(oval(0, 9, 16, 13), self.iris), (oval(0, 1, 15, 15), INK)]
        if mood is Mood.WORRIED:  # The eyes are wide, and glance to one side.
            size *= 1.15
            marks = [(oval(0, 0, 18, 22), "white"), (oval(5, 3, 10, 11), INK)]
            glints = [oval(2, -1, 3.5)]
        marks += [(glint, "white") for glint in glints]
        outline = placed([(x * side, y) for x, y in ball], centre, size)
        if self.lash != INK:
            # On dark fur a dark eye needs a white of its own.
            brush.fill(
                placed(
                    [(x * side, y) for x, y in ball], (centre[0] + side * 2, self.y), size + 0.22
                ),
                self.lash,
            )
        trimmed = [(placed(mark, centre, size), colour) for mark, colour in marks]
        brush.part(outline, INK, trimmed, depth=0, edge=3)

    def _at(self, points: Outline, side: int) -> Outline:
        return placed([(x * side, y) for x, y in points], (side * self.x, self.y), self.size)


def draw_tear(brush: Brush, centre: Point) -> None:
    tear = placed(twin("0,-19! 8,-5 12,7 0,18"), centre, 1)
    glint = placed(oval(-4, 6, 3, 5), centre, 1)
    brush.part(tear, "#7fd8ff", [(glint, "white")], depth=0, edge=4)


def draw_sweat(brush: Brush) -> None:
    """A drop at the temple, large enough to show on a small face."""
    drop = placed(twin("0,-19! 8,-5 12,7 0,18"), (112, -44), 1.9, -14)
    brush.part(drop, "#7fd8ff", [(oval(107, -32, 5, 9), "white")], depth=0, edge=5)


def cheeks(x: float, y: float, colour: str = BLUSH) -> list[tuple[Outline, str]]:
    return [(cheek, colour) for cheek in both(oval(x, y, 20, 13))]


def draw_nose(brush: Brush, y: float, size: float = 1, colour: str = INK) -> None:
    nose = placed(twin("0,-11 14,-9 18,-1 9,9 0,12"), (0, y), size)
    shine = placed(oval(-5, -4, 7, 3, -8), (0, y), size)
    brush.part(nose, colour, [(shine, "#fff0ec")], depth=0, edge=4)


def draw_mouth(
    brush: Brush, mood: Mood, y: float, *, wide: float = 1, muzzle: bool = True, teeth: bool = False
) -> None:
    """A mouth below `y`. One on a muzzle has a cleft that runs up to the nose."""

    def at(points: Outline, stretch: float = wide) -> Outline:
        return [(px * stretch, py + y) for px, py in points]

    if muzzle:
        brush.stroke(at([(0, -10), (0, 10 if mood in (Mood.DISAPPOINTED, Mood.WORRIED) else 4)]), 6)
    incisors = at(twin("0,0! 11,0! 10,19 0,21"), 1)
    if mood is Mood.CALM:
        if teeth:
            brush.part(at(twin("0,4! 11,12! 9,26 0,27"), 1), "white", depth=0, edge=4.5)
        smile = "-30,3 -16,13 0,4! 16,13 30,3" if muzzle else "-32,0 -18,13 0,17 18,13 32,0"
        brush.stroke(at(line(smile)), 8, taper=0.2)
    elif mood is Mood.HOPEFUL:
        tongue = at(oval(0, 32, 11, 9), 1), TONGUE
        brush.part(at(oval(0, 19, 13, 15), 1), THROAT, [tongue], depth=0, edge=6)
    elif mood is Mood.DELIGHTED:
        top = "0,2! 18,4" if muzzle else "0,2"
        marks = [(at(oval(0, 45, 25, 19)), TONGUE), *([(incisors, "white")] if teeth else [])]
        brush.part(at(twin(f"{top} 40,-4! 29,33 0,48")), THROAT, marks, depth=0, edge=6.5)
    elif mood is Mood.WORRIED:
        brush.stroke(at(line(WOBBLE)), 8, taper=0.15)
    else:
        brush.stroke(at(line("-25,26 -14,15 0,11 14,15 25,26")), 8, taper=0.25)


def draw_beak(brush: Brush, mood: Mood, y: float, wide: float) -> None:
    """A bird's mouth: the jaw drops, and the corners rise or fall."""
    gape = {Mood.HOPEFUL: 17, Mood.DELIGHTED: 28, Mood.WORRIED: 8}.get(mood, 0)
    corner = {
        Mood.CALM: -1,
        Mood.HOPEFUL: 6,
        Mood.DELIGHTED: -4,
        Mood.DISAPPOINTED: 24,
        Mood.WORRIED: 15,
    }[mood]
    reach = wide * {Mood.HOPEFUL: 0.85, Mood.DELIGHTED: 1.3}.get(mood, 1)

    def at(text: str) -> Outline:
        return placed(twin(text), (0, y), 1)

    if mood is Mood.DISAPPOINTED:
        brush.part(at(f"0,0 {reach * 0.7},20 0,31"), "#f08a24", depth=0, edge=6)
        upper = at(f"0,-14 {reach * 0.65},-2 {reach},{corner}! {reach / 2},15 0,13")
    else:
        jaw = at(f"0,0! {reach - 3},{corner}! {reach * 0.62},{20 + gape * 0.7} 0,{29 + gape}")
        throat = at(f"0,0! {reach - 9},{corner}! {reach * 0.48},{13 + gape * 0.7} 0,{19 + gape}")
        inside = [(throat, THROAT), (oval(0, y + 10 + gape, gape * 0.4, gape / 4), TONGUE)]
        brush.part(jaw, "#f08a24", inside if gape else [], depth=0, edge=6)
        upper = at(f"0,-16 {reach / 2},-10 {reach},{corner}! {reach / 2},11 0,20!")
    brush.part(upper, "#ffb52e", [(oval(-6, y - 5, 8, 3.5, -20), "#fff0b8")], depth=0, edge=6)
