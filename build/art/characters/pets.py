"""The cat, the dog, the rabbit and the pig."""

from art.brush import INK, Brush
from art.characters.features import Eyes, cheeks, draw_mouth, draw_nose
from art.characters.moods import Mood, draw_ears, draw_turned_ears, drooped
from art.characters.wardrobe import (
    CREAM,
    GOLD,
    begin_head,
    draw_paws,
    draw_shoulders,
)
from art.outlines import both, line, loop, oval, twin

_PINK = "#ffa6b8"


def cat(brush: Brush, mood: Mood) -> None:
    fur, stripe = "#8892b0", "#525c80"
    draw_shoulders(brush, fur, [(oval(0, 160, 48, 70), CREAM)])
    brush.part(twin("0,80! 76,84 76,114 0,130"), "#e8434c", depth=3, edge=6)
    begin_head(brush, mood)
    ear = loop("26,-84! 66,-126 112,-146! 124,-96 112,-34!")
    inner = loop("54,-78! 76,-106 102,-120! 108,-88 102,-52!")
    draw_ears(brush, mood, (ear, fur), [(inner, _PINK)], (66, -52), 32)
    marks = [(twin("0,-32! 16,10 48,34 72,74 60,120! 0,120!"), CREAM), *cheeks(88, 40, "#f59ab0")]
    marks += [(twin("0,-110! 12,-104! 8,-72 0,-54!"), stripe)]
    for text in ("22,-110! 46,-104! 38,-80 26,-64!", "140,-36! 98,-14! 140,-10!"):
        marks += [(band, stripe) for band in both(loop(text))]
    brush.part(twin("0,-100 80,-77 123,-16 129,42 82,92 0,110"), fur, marks, casts=10)
    Eyes(54, 0, "#9be04a", 1.05).draw(brush, mood)
    draw_mouth(brush, mood, 52, wide=0.85)
    draw_nose(brush, 36, 0.75, "#ff8aa4")
    for text in ("110,34 136,26 162,26", "110,50 134,52 156,62"):
        for whisker in both(drooped(line(text), (90, 40), mood, 18)):
            brush.stroke(whisker, 5.5, taper=0.4)
    brush.part(oval(0, 132, 18), GOLD, [(oval(-6, 125, 5), CREAM)], depth=3, edge=6)
    brush.stroke([(0, 137), (0, 147)], 5)
    draw_paws(brush, mood, CREAM)


def dog(brush: Brush, mood: Mood) -> None:
    fur, brown = "#f7dfb4", "#8a4c2c"
    draw_shoulders(brush, fur)
    dots = [
        (oval(x, y, 5), CREAM) for x, y in ((-48, 116), (-20, 130), (2, 144), (22, 128), (50, 115))
    ]
    brush.part(twin("0,80! 82,96! 52,132 0,166!"), "#2f74dc", dots, depth=4, edge=6)
    begin_head(brush, mood)
    marks = [(oval(56, -16, 44, 52, -15), "#dc9650"), (oval(-44, -92, 20, 6, -22), "#fff4dc")]
    marks += [
        (twin("0,-112! 10,-60 18,2 56,40 60,84 0,116"), "#fffdf6"),
        *cheeks(78, 44, "#ffab98"),
    ]
    brush.part(twin("0,-120 70,-98 106,-26 113,44 74,97 0,114"), fur, marks, casts=10)
    ear = loop("56,-106! 102,-110 140,-64 152,6 128,42 104,10 92,-58")
    shine = oval(118, -62, 6, 22, -24), "#b06c40"
    # His ears hang already, so they fly up when he is glad.
    lift = {
        Mood.CALM: -6,
        Mood.HOPEFUL: -18,
        Mood.DELIGHTED: -14,
        Mood.DISAPPOINTED: 8,
        Mood.WORRIED: 2,
    }[mood]
    draw_turned_ears(brush, (ear, brown), [shine], (84, -100), lift)
    Eyes(47, -10).draw(brush, mood)
    if mood is Mood.CALM:
        brush.part(twin("0,58! 15,64! 15,84 0,95"), "#ff8794", depth=0, edge=5)
        brush.stroke([(0, 62), (0, 78)], 3.5, "#d8506c")
    draw_mouth(brush, mood, 54, wide=1.1)
    draw_nose(brush, 30, 1.35)
    draw_paws(brush, mood, "#fffdf6")


def rabbit(brush: Brush, mood: Mood) -> None:
    fur = "#fffaf6"
    draw_shoulders(brush, "#ffd24a", [(oval(0, 116, 40, 28), fur)])
    begin_head(brush, mood)
    ear = loop("18,-50! 18,-122 52,-176 84,-160 88,-104 66,-44!")
    inner = loop("40,-56! 38,-116 56,-154 69,-142 68,-102 54,-56!")
    if mood is Mood.DISAPPOINTED:
        ear = loop("30,-66! 80,-86 136,-52 166,30 146,62 112,20 84,-24!")
        inner = loop("76,-54! 120,-36 148,24 142,38 120,0")
    draw_ears(brush, mood, (ear, fur), [(inner, _PINK)], (50, -40), 4)
    head = twin("0,-80 68,-60 108,0 118,58 78,106 0,121")
    brush.part(head, fur, cheeks(80, 56, "#ffb8c4"), casts=10)
    Eyes(48, 14, "#5aa0f0").draw(brush, mood)
    draw_mouth(brush, mood, 60, wide=0.85, teeth=True)
    draw_nose(brush, 44, 0.7, "#ff8aa4")
    draw_paws(brush, mood, fur)


def pig(brush: Brush, mood: Mood) -> None:
    skin, deep = "#ffb9c0", "#f7879c"
    checks = [
        (loop(f"{x},90! {x + 14},90! {x + 14},170! {x},170!"), CREAM) for x in range(-91, 90, 28)
    ]
    draw_shoulders(brush, "#2fa8c8", checks)
    begin_head(brush, mood)
    ear = loop("40,-92! 84,-126 142,-122! 138,-78 108,-42!")
    inner = loop("66,-84! 92,-106 124,-106! 120,-80 102,-58!")
    draw_ears(brush, mood, (ear, skin), [(inner, deep)], (70, -60), 42)
    marks = [(oval(-50, -76, 26, 8, -22), "#ffe0e0"), *cheeks(88, 34, deep)]
    brush.part(twin("0,-108 82,-82 124,-14 125,48 79,102 0,121"), skin, marks, casts=10)
    Eyes(57, -16, "#5aa0f0", 0.95).draw(brush, mood)
    draw_mouth(brush, mood, 62, wide=0.95, muzzle=False)
    nostrils = [(nostril, "#8c2c48") for nostril in both(oval(15, 27, 6.5, 10))]
    brush.part(twin("0,-2 30,5 42,28 30,49 0,54"), "#ff97aa", nostrils, depth=4, edge=6, casts=7)
    brush.stroke(line("-22,11 -12,7 0,6"), 4, "#ffe0e0")
    brush.stroke(line("-4,-108 -10,-126 2,-138 14,-130 6,-122"), 6.5, INK)
    draw_paws(brush, mood, skin)
