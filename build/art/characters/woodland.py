"""The fox, the bear, the owl and the frog."""

from art.brush import INK, Brush
from art.characters.features import Eyes, cheeks, draw_beak, draw_mouth, draw_nose
from art.characters.moods import Mood, draw_ears
from art.characters.wardrobe import (
    CREAM,
    GOLD,
    begin_head,
    draw_bow,
    draw_paws,
    draw_scarf,
    draw_shoulders,
    draw_wings,
)
from art.outlines import both, line, loop, oval, twin


def fox(brush: Brush, mood: Mood) -> None:
    fur, sock = "#ff8a2e", "#6b3a30"
    draw_shoulders(brush, fur, [(oval(0, 160, 46, 60), CREAM)])
    draw_scarf(brush, "#1f9a6c", "#8fe0a8")
    begin_head(brush, mood)
    ear = loop("22,-78! 62,-136 112,-168! 127,-108 106,-36!")
    marks = [
        (loop("50,-70! 74,-110 102,-128! 107,-92 96,-50!"), CREAM),
        (oval(122, -178, 50, 44), sock),
    ]
    draw_ears(brush, mood, (ear, fur), marks, (62, -56), 32)
    head = twin("0,-100 74,-82 116,-22 148,14! 131,22! 146,46! 116,58! 66,94 0,112")
    mask = twin("0,30! 22,30 50,28 94,10 160,4! 160,130! 0,130!")
    shine = oval(-44, -76, 28, 8, -18), "#ffb066"
    brush.part(head, fur, [(mask, CREAM), shine, *cheeks(84, 42, "#ffb0a0")], casts=11)
    Eyes(52, -6, "#d98a20").draw(brush, mood)
    draw_mouth(brush, mood, 54, wide=0.95)
    draw_nose(brush, 36)
    draw_paws(brush, mood, sock)


def bear(brush: Brush, mood: Mood) -> None:
    fur, tan = "#a9683c", "#f6d6a4"
    bib = [(oval(0, 176, 52, 44), "#3f7fd8")]
    bib += [(strap, "#3f7fd8") for strap in both(loop("36,90! 62,90! 56,170! 30,170!"))]
    draw_shoulders(brush, fur, bib)
    for button in both(oval(44, 134, 7)):
        brush.part(button, GOLD, depth=0, edge=4)
    begin_head(brush, mood)
    draw_ears(brush, mood, (oval(96, -92, 44), fur), [(oval(95, -90, 24), tan)], (20, -20), 17)
    head = twin("0,-108 80,-82 121,-14 123,46 78,99 0,117")
    marks = [(oval(0, 60, 56, 49), tan), *cheeks(88, 38, "#ee8a70")]
    brush.part(head, fur, marks, casts=11)
    Eyes(54, -6, "#d98a3c").draw(brush, mood)
    draw_mouth(brush, mood, 56)
    draw_nose(brush, 34, 1.25)
    draw_paws(brush, mood, fur)


def owl(brush: Brush, mood: Mood) -> None:
    plumage, light = "#7b58b8", "#a888de"
    draw_shoulders(brush, plumage, [(oval(0, 160, 60, 70), "#ead8ff")])
    for x, y in ((-28, 132), (0, 138), (28, 132)):
        brush.stroke(line(f"{x - 9},{y} {x},{y + 8} {x + 9},{y}"), 5, plumage)
    begin_head(brush, mood)
    tuft = loop("20,-80! 72,-120 118,-152! 119,-122! 138,-122! 128,-78 96,-40!")
    draw_ears(
        brush, mood, (tuft, plumage), [(loop("70,-90! 116,-124! 104,-70!"), light)], (70, -66), 26
    )
    marks = [(ring, light) for ring in both(oval(54, 2, 74, 84))]
    marks += [(twin("0,-38! 26,-66 66,-70 114,-22 112,44 66,88 0,100"), CREAM), *cheeks(78, 60)]
    brush.part(twin("0,-114 88,-88 134,-10 122,60 70,103 0,116"), plumage, marks, casts=10)
    Eyes(55, 0, "#ffb52e", 1.12, brow=None).draw(brush, mood)
    for rim in both(oval(56, 0, 47)):
        brush.stroke(rim, 11)
        brush.stroke(rim, 4.5, GOLD)
    brush.stroke(line("-9,-6 0,-10 9,-6"), 8)
    brows = {
        Mood.HOPEFUL: "36,-70 58,-76 80,-66",
        Mood.DISAPPOINTED: "26,-76 54,-60 88,-54",
        Mood.WORRIED: "24,-84 54,-66 88,-58",
    }
    for brow in both(line(brows.get(mood, "38,-60 58,-65 78,-58"))):
        brush.stroke(brow, 9, INK, taper=0.4)
    draw_beak(brush, mood, 48, 27)
    draw_wings(brush, mood, light)


def frog(brush: Brush, mood: Mood) -> None:
    skin, belly = "#66c648", "#e4f6a8"
    draw_shoulders(brush, skin, [(oval(0, 160, 58, 70), belly)])
    begin_head(brush, mood)
    head = twin("0,-68 18,-70! 34,-112 72,-130 114,-106 120,-48! 146,16 116,80 0,108")
    marks = [(twin("0,56 90,46 160,20! 160,130! 0,130!"), belly), *cheeks(104, 12)]
    whites = {
        Mood.DELIGHTED: [],
        Mood.DISAPPOINTED: both(loop("52,-104! 78,-94 106,-88! 104,-52 72,-32 38,-48 35,-80")),
    }
    marks += [(white, "white") for white in whites.get(mood, both(oval(71, -74, 38, 42)))]
    marks += [(oval(x, y, r), "#48a83c") for x, y, r in ((0, -46, 8), (-18, -32, 5), (16, -30, 6))]
    brush.part(head, skin, marks, casts=10)
    Eyes(69, -72, "#e0a020", 1.12, brow=None).draw(brush, mood)
    if mood is Mood.DISAPPOINTED:
        for brow in both(line("50,-106 78,-94 108,-88")):
            brush.stroke(brow, 9, taper=0.3)
    for nostril in both(oval(13, -2, 3.5, 5)):
        brush.fill(nostril, INK)
    draw_mouth(brush, mood, 26, wide=2.1, muzzle=False)
    draw_bow(brush, (0, 118), "#e8434c")
    draw_paws(brush, mood, skin)
