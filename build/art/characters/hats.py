"""Hats, drawn apart from the animals so that any of them can wear any hat."""

from collections.abc import Callable

from art.brush import INK, Brush
from art.characters import crowns, trades
from art.characters.wardrobe import CREAM, GOLD, draw_bow, draw_flower
from art.outlines import Outline, both, box, line, loop, oval, scalloped, twin
from art.pen import placed
from art.symbols import star

_RED, _BLUE, _GREEN, _BLACK = "#e8434c", "#3f7fd8", "#2fb46c", "#454058"


def bear(brush: Brush) -> None:
    brush.part(oval(0, -152, 10, 8), CREAM, depth=0, edge=6)
    panel = twin("0,-150! 18,-140 32,-90! 0,-90!"), CREAM
    brush.part(twin("0,-148 46,-132 66,-88! 0,-92"), _RED, [panel], depth=5)
    brush.part(twin("0,-108 50,-101 82,-78! 46,-79 0,-76"), _BLUE, depth=3, edge=6, casts=9)


def panda(brush: Brush) -> None:
    def worn(outline: Outline) -> Outline:
        return placed(outline, (8, -94), 1, 9)

    stripes = [
        (worn(loop(f"-50,{y}! 50,{y - 26}! 50,{y - 13}! -50,{y + 13}!")), GOLD) for y in (-4, -34)
    ]
    brush.part(worn(twin("0,-72! 40,0! 0,10")), "#20b0a4", stripes, depth=5, edge=6)
    brush.part(worn(scalloped(0, -70, 17, 17, 7, 4)), "#f0508c", depth=3, edge=5)


def rabbit(brush: Brush) -> None:
    draw_bow(brush, (-60, -72), "#f0508c", 0.85, -28)


def penguin(brush: Brush) -> None:
    zigzag: Outline = [(x, -118 + (6 if x % 32 else -6)) for x in range(-96, 97, 16)]
    pattern = [*zigzag, *((x, y + 10) for x, y in reversed(zigzag))], CREAM
    brush.part(twin("0,-148 64,-130 100,-76! 0,-84"), _RED, [pattern], depth=6)
    brush.part(twin("0,-104 60,-97 104,-78 108,-54! 58,-69 0,-75"), CREAM, depth=3, edge=6, casts=7)
    for x, y in ((0, -90), (26, -88), (52, -84), (78, -76)):
        for rib in both([(x, y - 5), (x, y + 5)]):
            brush.stroke(rib, 4, "#dcc0b0")
    brush.part(scalloped(0, -158, 26, 24, 8, 5), CREAM, depth=4, edge=6)


def pig(brush: Brush) -> None:
    draw_flower(brush, (74, -110), "white", 34)


def propeller(brush: Brush) -> None:
    brush.stroke([(0, -140), (0, -166)], 9)
    panels = [(twin("0,-146! 20,-128 30,-70! 0,-70!"), GOLD), (box(62, -104, 34, 44, 1), _BLUE)]
    brush.part(twin("0,-144 54,-126 80,-76! 0,-82"), _RED, panels[::-1], depth=6)
    brush.part(twin("0,-94 50,-90 86,-78 84,-66! 0,-76"), _GREEN, depth=3, edge=6)
    for blade, colour in zip(both(oval(38, -169, 34, 10, -6)), (_BLUE, _RED), strict=True):
        brush.part(blade, colour, depth=2, edge=6)
    brush.part(oval(0, -167, 10), GOLD, depth=0, edge=6)


def cowboy(brush: Brush) -> None:
    leather = "#c98544"
    band = box(0, -104, 80, 12, 1), "#6b3a30"
    brush.part(twin("0,-160 26,-176 54,-160 68,-86! 0,-80"), leather, [band], depth=7)
    brim = twin("0,-88 70,-96 118,-120 138,-116 118,-80 60,-66 0,-64")
    brush.part(brim, leather, depth=4, edge=6)
    brush.part(placed(star(), (0, -122), 21), GOLD, depth=0, edge=5)


def chef(brush: Brush) -> None:
    brush.part(scalloped(0, -140, 94, 43, 7, 15), "white", depth=7)
    brush.part(twin("0,-112 62,-110! 66,-72! 0,-76"), "white", depth=4, edge=6)
    for pleat in (*both(line("34,-116 38,-130 46,-142")), line("0,-118 0,-132 0,-146")):
        brush.stroke(pleat, 5, "#c8b8c4")


def straw(brush: Brush) -> None:
    wheat = "#ffdc82"
    brush.part(twin("0,-116 96,-106 146,-74 100,-66 0,-72"), wheat, depth=4, edge=6)
    ribbon = twin("0,-118 80,-124! 80,-80! 0,-80"), "#f0508c"
    brush.part(twin("0,-164 50,-150 70,-100! 0,-90"), wheat, [ribbon], depth=6)
    for weave in both(line("86,-94 104,-88 120,-79")):
        brush.stroke(weave, 4, "#d0a040")
    draw_flower(brush, (52, -112), "white", 26)


def pirate(brush: Brush) -> None:
    brush.part(twin("0,-100 84,-96! 86,-66! 0,-74"), _RED, depth=3, edge=6)
    shape = twin("0,-180 46,-166 78,-130 132,-114! 100,-84 0,-90")
    brush.part(shape, GOLD, [(placed(shape, (0, -16), 0.87), _BLACK)], depth=4)
    for bone in both([(-30, -106), (30, -134)]):
        brush.stroke(bone, 9, CREAM)
    eyes = [(eye, INK) for eye in both(oval(8, -138, 5.5))]
    brush.part(twin("0,-159 20,-142 12,-124! 11,-114! 0,-114"), CREAM, eyes, depth=0, edge=4)


def top(brush: Brush) -> None:
    brush.part(oval(0, -86, 98, 18), _BLACK, depth=3, edge=6)
    marks = [(box(-36, -146, 6, 26, 5), "#7c7694"), (twin("0,-112 70,-118! 70,-80! 0,-80"), _RED)]
    brush.part(twin("0,-181 64,-176! 56,-92! 0,-85"), _BLACK, marks, depth=6)


def viking(brush: Brush) -> None:
    for horn in both(loop("62,-122! 98,-136 108,-168! 130,-140 116,-104 72,-86!")):
        brush.part(horn, CREAM, depth=5, edge=6)
    marks = [(box(0, -120, 11, 44, 1), GOLD), (oval(-40, -126, 16, 6, -38), "white")]
    brush.part(twin("0,-156 56,-136 84,-80! 0,-84"), "#a8b6cc", marks, depth=7)
    studs = [(oval(x, -86 + abs(x) / 9, 5), "#a8680c") for x in range(-64, 65, 32)]
    brush.part(twin("0,-100 88,-90! 90,-66! 0,-74"), GOLD, studs, depth=3, edge=6)


def wizard(brush: Brush) -> None:
    night = "#5a4ccc"
    brush.part(oval(0, -86, 118, 20), night, depth=4, edge=6)
    stars = [(placed(star(), (x, y), r), GOLD) for x, y, r in ((-20, -116, 18), (24, -134, 12))]
    cone = loop("-66,-90! -34,-144 14,-176 84,-158! 44,-150 66,-90! 0,-80")
    brush.part(cone, night, [*stars, (oval(36, -102, 6), GOLD)], depth=7)
    brush.part(placed(star(), (92, -150), 20), GOLD, depth=0, edge=5)


def jester(brush: Brush) -> None:
    brush.part(twin("0,-168! 24,-136 36,-84! 0,-84"), _GREEN, depth=5)
    point = loop("4,-86! 34,-136 88,-154 128,-122! 90,-118 78,-78!")
    for side, colour in zip(both(point), (_RED, _BLUE), strict=True):
        brush.part(side, colour, depth=6)
    brush.part(twin("0,-100 82,-90! 84,-66! 0,-74"), GOLD, depth=3, edge=6)
    for bell in (oval(0, -168, 13), *both(oval(130, -110, 14))):
        brush.part(bell, GOLD, depth=3, edge=6)


def scholar(brush: Brush) -> None:
    brush.part(twin("0,-130 66,-126! 72,-74! 0,-78"), _BLACK, depth=5)
    brush.part(twin("0,-174! 128,-140! 0,-106!"), "#5a5474", depth=4)
    cord = line("0,-141 60,-134 102,-128 106,-100")
    brush.stroke(cord, 13)
    brush.stroke(cord, 6, GOLD)
    brush.part(loop("106,-112! 120,-72! 92,-72!"), GOLD, depth=2, edge=5)
    brush.part(oval(0, -141, 11, 8), GOLD, depth=0, edge=5)


HATS: dict[str, Callable[[Brush], None]] = {
    draw.__name__: draw
    for draw in (
        *(bear, panda, rabbit, penguin, pig),
        *(propeller, cowboy, chef, straw, pirate, top, viking, wizard, jester, scholar),
        *(trades.beret, trades.firefighter, trades.detective, trades.captain),
        *(crowns.laurel, crowns.flowers, crowns.crown),
    )
}
