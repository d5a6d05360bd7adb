"""The panda, the lion, the penguin and the koala."""

from art.brush import Brush
from art.characters.features import Eyes, cheeks, draw_beak, draw_mouth, draw_nose
from art.characters.moods import Mood, draw_ears
from art.characters.wardrobe import (
    CREAM,
    GOLD,
    begin_head,
    draw_flower,
    draw_paws,
    draw_scarf,
    draw_shoulders,
    draw_wings,
)
from art.outlines import both, box, line, loop, oval, scalloped, twin
from art.pen import placed
from art.symbols import star


def panda(brush: Brush, mood: Mood) -> None:
    black, white = "#4c4458", "#fffcf6"
    draw_shoulders(brush, black, [(oval(0, 166, 52, 60), white)])
    begin_head(brush, mood)
    draw_ears(
        brush, mood, (oval(94, -92, 43), black), [(oval(94, -90, 22), "#686078")], (20, -20), 17
    )
    marks = [(patch, black) for patch in both(oval(57, 5, 39, 48, -32))]
    brush.part(
        twin("0,-106 80,-81 122,-14 125,46 80,99 0,117"), white, [*marks, *cheeks(92, 58)], casts=10
    )
    Eyes(51, 0, "#8a5a34", 0.82, lash=white, brow=None).draw(brush, mood)
    brows = {
        Mood.HOPEFUL: "34,-62 50,-66 66,-58",
        Mood.DISAPPOINTED: "26,-66 46,-52 72,-48",
        Mood.WORRIED: "24,-74 46,-58 72,-52",
    }
    for brow in both(line(brows.get(mood, "36,-55 50,-59 64,-54"))):
        brush.stroke(brow, 9, taper=0.4)
    draw_mouth(brush, mood, 58, wide=0.9)
    draw_nose(brush, 39)
    draw_paws(brush, mood, "#686078")


def lion(brush: Brush, mood: Mood) -> None:
    fur, mane = "#ffc850", "#c4541e"
    draw_shoulders(brush, fur)
    begin_head(brush, mood)
    brush.scale = 0.95  # or his mane would hide the disc, whose colour marks the player
    inner = scalloped(0, -10, 131, 126, 13, 14), "#e87a28"
    brush.part(scalloped(0, -11, 154, 148, 13, 20), mane, [inner], casts=8)
    draw_ears(
        brush, mood, (oval(84, -80, 30), fur), [(oval(84, -78, 16), "#f09a58")], (10, -10), 15
    )
    marks = [(twin("0,24 34,26 56,56 38,96 0,110"), CREAM), *cheeks(76, 34, "#ff9868")]
    brush.part(twin("0,-96 68,-78 104,-16 106,38 66,90 0,106"), fur, marks, casts=10)
    forelock = loop(
        "-46,-92! -22,-124 24,-132! 18,-120! 48,-94! 28,-74 2,-62! 4,-78! -22,-70! -20,-84!"
    )
    brush.part(forelock, mane, depth=4, edge=6, casts=7)
    Eyes(47, -8, "#c8782c", 0.97).draw(brush, mood)
    draw_mouth(brush, mood, 48, wide=0.92)
    draw_nose(brush, 29, 1.1, "#8a4030")
    for ribbon in both(loop("0,124! 22,102! 44,96! 12,134!")):
        brush.part(ribbon, "#2f74dc", depth=0, edge=5)
    brush.part(oval(0, 133, 21), GOLD, [(placed(star(), (0, 133), 15), "white")], depth=0, edge=6)
    draw_paws(brush, mood, fur)


def penguin(brush: Brush, mood: Mood) -> None:
    coat, white, wool = "#36466e", "#fffcf6", "#e8434c"
    draw_shoulders(brush, coat, [(oval(0, 160, 62, 70), white)])
    draw_scarf(brush, wool, CREAM)
    begin_head(brush, mood)
    face = twin("0,-16! 22,-48 56,-54 94,-16 104,44 66,96 0,116")
    brush.part(
        twin("0,-114 80,-88 120,-12 122,48 78,99 0,112"),
        coat,
        [(face, white), *cheeks(76, 48)],
        casts=10,
    )
    Eyes(50, 10, "#5aa0f0", 0.95).draw(brush, mood)
    draw_beak(brush, mood, 44, 32)
    draw_wings(brush, mood, "#566a9c")


def koala(brush: Brush, mood: Mood) -> None:
    fur, fluff = "#aab4c4", "#f4f0f4"
    draw_shoulders(brush, fur, [(oval(0, 160, 52, 60), fluff)])
    for x, y, colour in ((-50, 120, "#ff6f91"), (50, 120, "#ff6f91"), (0, 130, "white")):
        draw_flower(brush, (x, y), colour, 28)
    begin_head(brush, mood)
    marks = [(scalloped(110, -60, 42, 44, 9, 8), fluff), (oval(102, -52, 23, 26), "#f7b4c4")]
    draw_ears(brush, mood, (scalloped(110, -66, 60, 64, 11, 8), fur), marks, (40, -44), 28)
    marks = [
        (oval(0, 92, 54, 40), fluff),
        (oval(-44, -72, 24, 7, -20), "#d0d8e4"),
        *cheeks(82, 44, "#f7a0b4"),
    ]
    head = twin("0,-100! 14,-114! 22,-97! 76,-76 112,-14 118,44 76,96 0,110")
    brush.part(head, fur, marks, casts=10)
    Eyes(58, -4, size=0.92).draw(brush, mood)
    draw_mouth(brush, mood, 58, wide=0.85, muzzle=False)
    shine = box(-8, -2, 4.5, 11, 4.5), "#9890a8"
    brush.part(twin("0,-22 19,-10 26,26 18,44 0,48"), "#484058", [shine], depth=4, edge=6)
    draw_paws(brush, mood, fur)
