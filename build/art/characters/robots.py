"""The computer's three levels. The game chooses their paint, so each is drawn in any colour."""

from art.brush import INK, Brush
from art.characters.features import Eyes, cheeks, draw_mouth, draw_tear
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
    for ear in both(oval(126, 6, 26, 34)):
        brush.part(ear, GOLD, depth=6)
    brush.part(
        oval(0, 2, 126, 114),
        paint,
        [(oval(-52, -82, 26, 7, -28), "white"), *cheeks(88, 46)],
        casts=10,
    )
    # Odd eyes make it look goofy in every mood.
    brush.part(oval(-48, -16, 46), _PLATE, depth=4, edge=6, casts=7)
    brush.part(oval(48, -12, 38), _PLATE, depth=4, edge=6, casts=7)
    Eyes(46, -13, "#4aa8f0", brow=None).draw(brush, mood)
    if mood is Mood.DISAPPOINTED:
        for brow in both(line("20,-74 50,-56 86,-48")):
            brush.stroke(brow, 11, taper=0.3)
    draw_mouth(brush, mood, 54, wide=1.3, muzzle=False)
    if mood is Mood.CALM:
        brush.part(box(12, 78, 10, 9, 3), "white", depth=0, edge=5)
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
    brush.part(box(0, 2, 120, 104, 30), paint, [(box(-50, -89, 32, 3.5, 3.5), "white")], casts=10)
    brush.part(box(0, 6, 96, 80, 24), _PLATE, cheeks(68, 36, "#ffb0b0"), depth=0, edge=6)
    for y in (-84, 88):
        for rivet in both(oval(102, y, 5)):
            brush.fill(rivet, INK)
    Eyes(46, -8, "#3cc8c0", 0.95).draw(brush, mood)
    draw_mouth(brush, mood, 30, muzzle=False)
    draw_paws(brush, mood, _STEEL)


def hard(brush: Brush, mood: Mood, paint: str) -> None:
    draw_shoulders(
        brush, paint, [(twin("0,100! 56,100! 0,166!"), _PLATE), (oval(0, 135, 9), _SCREEN)]
    )
    begin_head(brush, mood)
    for fin in both(drooped(loop("104,30! 106,-50 150,-128! 152,-40 134,24"), (116, 10), mood, 20)):
        brush.part(fin, _PLATE, depth=7)
    brush.part(oval(0, -92, 80, 74), "#c8f2ff", depth=0)
    brain = twin("0,-140! 18,-148 34,-138! 52,-130 55,-114! 66,-98 58,-76! 0,-70!")
    brush.part(brain, "#ff9cc0", depth=0, edge=4.5)
    for text in ("0,-140 0,-90", "34,-138 30,-126 18,-122", "55,-114 42,-112 34,-102"):
        for fold in both(line(text)):
            brush.stroke(fold, 4.5, "#b8487c")
    head = twin("0,-92 80,-84 122,-36 116,36 66,98 0,116")
    brush.part(head, paint, [(oval(-60, -73, 26, 4, -12), "white")], casts=8)
    visor = twin("0,-52 70,-58 102,-28 94,32 52,78 0,92")
    brush.part(visor, _SCREEN, [(loop("-110,-60! -40,-60! -110,30!"), "#28345c")], depth=0, edge=6)
    _draw_display(brush, mood)
    draw_paws(brush, mood, _PLATE)


def _draw_display(brush: Brush, mood: Mood) -> None:
    def glow(points: Outline, width: float) -> None:
        brush.stroke(points, width, _GLOW, taper=0.25)

    if mood is Mood.CALM:
        for eye in both(loop("24,-18! 46,-26 72,-24! 66,6 46,14 28,4")):
            brush.part(
                eye, _GLOW, [(p, _SCREEN) for p in both(oval(46, -10, 8, 11))], depth=0, edge=0
            )
        glow(line("-22,46 4,53 28,39"), 8)
    elif mood is Mood.HOPEFUL:
        for x in (-47, 47):
            marks = [
                (oval(x, -10, 23, 26), _SCREEN),
                (placed(star(4, 0.36), (x, -10), 20), "white"),
            ]
            brush.part(oval(x, -10, 32, 35), _GLOW, marks, depth=0, edge=0)
        brush.stroke(oval(0, 54, 11, 13), 7, _GLOW)
    elif mood is Mood.DELIGHTED:
        for eye in both(line("24,-2 34,-20 47,-25 60,-20 70,-2")):
            glow(eye, 13)
        brush.fill(twin("0,26 42,21! 29,58 0,72"), _GLOW)
    else:
        for eye in both(loop("30,-26! 50,-12 74,-6! 64,12 44,16 27,0")):
            brush.fill(eye, _GLOW)
        glow(line("-24,62 0,47 24,62"), 9)
        draw_tear(brush, (62, 36))
