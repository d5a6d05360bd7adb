"""The robots' three levels. The game chooses their paint, so each is drawn in any colour."""

from art.brush import INK, Brush
from art.characters.features import WOBBLE, Eyes, cheeks, draw_mouth, draw_sweat, draw_tear
from art.characters.moods import Mood, drooped
from art.characters.wardrobe import GOLD, begin_head, draw_paws, draw_shoulders
from art.outlines import Outline, both, box, line, loop, oval, twin
from art.pen import placed
from art.symbols import star

_STEEL, _PLATE, _SCREEN, _GLOW, _RED = "#b8c2d4", "#f6f8fc", "#182040", "#7ff4ff", "#ff5c5c"


def easy(brush: Brush, mood: Mood, paint: str) -> None:
    draw_shoulders(
        brush, paint, [(oval(x, 138, 9), c) for x, c in ((-28, _RED), (0, GOLD), (28, _PLATE))]
    )
    begin_head(brush, mood)
    brush.part(box(0, -120, 6, 26, 3), _STEEL, depth=0, edge=6)
    for blade, colour in zip(
        both(drooped(loop("0,-148! 50,-164 76,-150 50,-137"), (0, -148), mood, 20)),
        (_RED, GOLD),
        strict=True,
    ):
        brush.part(blade, colour, depth=3, edge=6)
    brush.part(oval(0, -149, 12), _PLATE, depth=2, edge=6)
    for ear, nut in zip(both(box(124, 2, 16, 32, 10)), both(box(142, 2, 10, 17, 6)), strict=True):
        brush.part(nut, GOLD, depth=3, edge=6)
        brush.part(ear, _STEEL, depth=4)
    jaw = twin("0,40 70,36 130,22! 130,130! 0,130!")
    marks = [(jaw, "#dce2ee"), (oval(-54, -82, 24, 6, -28), "white"), *cheeks(76, 58, "#ffb0b0")]
    brush.part(oval(0, 2, 126, 114), paint, marks, casts=10)
    brush.stroke(line("-123,24 -70,36 0,40 70,36 123,24"), 5)
    brush.stroke([(0, -110), (0, -40)], 5)
    for x, y in ((14, -96), (14, -76), (108, 10), (104, 44)):
        for rivet in both(oval(x, y, 4)):
            brush.fill(rivet, INK)
    # Odd eyes make it look goofy in every mood.
    brush.part(oval(-49, -17, 49), GOLD, [(oval(-49, -17, 39), "white")], depth=0, edge=6, casts=7)
    brush.part(oval(48, -13, 40), _PLATE, depth=0, edge=6, casts=7)
    Eyes(47, -14, "#4aa8f0", 0.97, brow=None).draw(brush, mood)
    if mood is Mood.DISAPPOINTED:
        for brow in both(line("20,-74 50,-56 86,-48")):
            brush.stroke(brow, 11, taper=0.3)
    draw_mouth(brush, mood, 56, wide=1.2, muzzle=False)
    if mood is Mood.CALM:
        brush.part(box(11, 81, 9, 8, 3), "white", depth=0, edge=5)
    brush.part(oval(0, 30, 14), _RED, [(oval(-4, 25, 4), "white")], depth=2, edge=5)
    draw_paws(brush, mood, _STEEL)


def medium(brush: Brush, mood: Mood, paint: str) -> None:
    brush.part(box(0, 168, 92, 50, 24), paint, [(box(0, 146, 34, 10, 5), _PLATE)])
    brush.part(box(0, 108, 40, 16, 6), _STEEL, depth=0, edge=6)
    begin_head(brush, mood)
    brush.part(drooped(box(0, -122, 6, 32, 3), (0, -96), mood, 42), _STEEL, depth=0, edge=6)
    bulb, shine = (
        drooped(shape, (0, -96), mood, 42) for shape in (oval(0, -156, 20), oval(-6, -163, 6))
    )
    brush.part(
        bulb, _STEEL if mood is Mood.DISAPPOINTED else GOLD, [(shine, "white")], depth=4, edge=6
    )
    brush.part(box(0, -104, 30, 14, 8), _STEEL, depth=0, edge=6)
    for ear, cap in zip(both(box(124, 2, 18, 40, 10)), both(box(142, 2, 12, 22, 8)), strict=True):
        brush.part(cap, _RED, depth=3, edge=6)
        brush.part(ear, _STEEL, depth=5)
    brush.part(box(0, 2, 120, 104, 30), paint, [(box(-50, -86, 32, 3.5, 3.5), "white")], casts=10)
    brush.part(box(0, 9, 89, 76, 28), _PLATE, cheeks(63, 38, "#ffb0b0"), depth=0, edge=6)
    for y in (-84, 88):
        for rivet in both(oval(102, y, 5)):
            brush.fill(rivet, INK)
    Eyes(44, -2, "#3cc8c0", 0.93).draw(brush, mood)
    draw_mouth(brush, mood, 29, muzzle=False)
    draw_paws(brush, mood, _STEEL)


def hard(brush: Brush, mood: Mood, paint: str) -> None:
    draw_shoulders(
        brush, paint, [(twin("0,100! 56,100! 0,166!"), _PLATE), (oval(0, 135, 9), _SCREEN)]
    )
    begin_head(brush, mood)
    for fin in both(drooped(loop("112,0! 114,-66 138,-128! 146,-60 138,0!"), (122, 0), mood, 16)):
        brush.part(fin, paint, depth=5)
    for ear in both(oval(122, 0, 25, 40)):
        brush.part(ear, _PLATE, depth=6)
    _draw_thinking_dome(brush, mood)
    head = twin("0,-94 78,-82 121,-34 115,36 66,96 0,116")
    brush.part(head, paint, [(oval(-60, -73, 26, 4, -12), "white")], casts=8)
    visor = twin("0,-60 66,-57 99,-26 92,30 52,76 0,91")
    brush.part(visor, _SCREEN, [(loop("-110,-60! -40,-60! -110,30!"), "#28345c")], depth=0, edge=6)
    _draw_display(brush, mood)
    draw_paws(brush, mood, _PLATE)


def _draw_thinking_dome(brush: Brush, mood: Mood) -> None:
    """An atom under glass, which goes dim when the plan fails."""
    light = "#7888b8" if mood is Mood.DISAPPOINTED else _GLOW
    brush.part(oval(0, -100, 74, 76), _PLATE, [(oval(0, -100, 64, 66), "#28407c")], depth=0)
    for turn in (-32, 32):
        brush.stroke(oval(0, -124, 42, 15, turn), 5.5, light)
    brush.fill(oval(0, -124, 9), _STEEL if mood is Mood.DISAPPOINTED else GOLD)


def _draw_display(brush: Brush, mood: Mood) -> None:
    def glow(points: Outline, width: float) -> None:
        brush.stroke(points, width, _GLOW, taper=0.25)

    if mood is Mood.CALM:
        for x in (-46, 46):
            brush.part(
                box(x, -6, 17, 23, 16), _GLOW, [(oval(x - 5, -15, 6), "white")], depth=0, edge=0
            )
        glow(line("30,-39 48,-46 66,-41"), 6)  # One raised brow: it knows something.
        glow(line("-26,42 -8,53 14,51 30,37"), 9)
    elif mood is Mood.HOPEFUL:
        for x in (-47, 47):
            marks = [
                (oval(x, -10, 22, 25), "#2878d0"),
                (oval(x - 8, -21, 11), "white"),
                (placed(star(4, 0.36), (x + 10, 2), 11), "white"),
            ]
            brush.part(oval(x, -10, 31, 35), _GLOW, marks, depth=0, edge=0)
        brush.stroke(oval(0, 54, 11, 13), 7, _GLOW)
    elif mood is Mood.DELIGHTED:
        for eye in both(line("24,-2 34,-20 47,-25 60,-20 70,-2")):
            glow(eye, 13)
        brush.fill(twin("0,26 42,21! 29,58 0,72"), _GLOW)
    elif mood is Mood.WORRIED:
        for x in (-46, 46):
            brush.part(oval(x, -4, 23, 26), _GLOW, [(oval(x + 6, 0, 11), INK)], depth=0, edge=0)
        for brow in both(line("24,-52 44,-42 70,-38")):
            glow(brow, 7)
        glow(placed(line(WOBBLE), (0, 34), 1), 8)
        draw_sweat(brush)
    else:
        for eye in both(loop("30,-26! 50,-12 74,-6! 64,12 44,16 27,0")):
            brush.fill(eye, _GLOW)
        glow(line("-24,62 0,47 24,62"), 9)
        draw_tear(brush, (62, 36))
