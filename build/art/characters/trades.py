"""Hats that go with a line of work."""

from art.brush import Brush, Mark
from art.characters.wardrobe import CREAM, GOLD
from art.outlines import both, box, line, loop, oval, scalloped, twin
from art.pen import placed

_RED, _NAVY, _TWEED, _LEATHER = "#e8302c", "#28407c", "#f0dcac", "#a06c40"


def beret(brush: Brush) -> None:
    felt = "#b03c94"
    brush.part(loop("2,-148! 10,-176! 24,-172! 18,-146!"), felt, depth=0, edge=6)
    brush.part(twin("0,-104 76,-98! 76,-70! 0,-77"), "#6c2460", depth=3, edge=6)
    dabs = [
        (scalloped(x, y, size, size * 0.85, 5, 4), paint)
        for x, y, size, paint in (
            (26, -127, 15, GOLD),
            (58, -115, 14, "#58d0f0"),
            (89, -101, 13, "#8ce070"),
        )
    ]
    shine = oval(-46, -138, 24, 5, -12), "#e080c8"
    cloth = loop("-96,-116 -60,-149 10,-156 82,-136 124,-96 104,-76 50,-88 -10,-94 -68,-94")
    brush.part(cloth, felt, [shine, *dabs], depth=6)


def firefighter(brush: Brush) -> None:
    brim = twin("0,-114 80,-108 126,-78 110,-65 60,-72 0,-70")
    brush.part(brim, _RED, depth=4, edge=6)
    brush.part(box(0, -156, 15, 22, 10), _RED, depth=3, edge=6)
    shine = oval(-50, -136, 15, 5, -52), "white"
    brush.part(twin("0,-166 58,-146 82,-93! 0,-87"), _RED, [shine], depth=6)
    shield = twin("0,-156! 14,-148 31,-146! 28,-111 0,-89!")
    brush.part(shield, GOLD, depth=3, edge=6, casts=6)
    flame = loop("3,-143! 16,-119 0,-103 -15,-116 -12,-132! -5,-125!")
    heart = oval(0, -109, 5, 9), CREAM
    brush.part(flame, _RED, [heart], depth=0, edge=0)


def detective(brush: Brush) -> None:
    """Seen from the side, since the peak at each end is what makes it a deerstalker."""
    checks = _checks()
    for peak in both(loop("60,-116! 104,-102 136,-72! 96,-69 50,-78!")):
        brush.part(peak, _TWEED, checks, depth=3, edge=6)
    brush.part(twin("0,-157 58,-138 84,-76! 0,-73"), _TWEED, checks, depth=6)
    flap = twin("0,-136 26,-122 42,-74! 0,-73")
    brush.part(flap, _TWEED, _checks(45), depth=4, edge=6)
    brush.stroke([(0, -136), (0, -160)], 6)
    for bow in both(loop("0,-160! 20,-177 36,-170 26,-159")):
        brush.part(bow, _LEATHER, depth=0, edge=6)
    brush.part(oval(0, -161, 8), _LEATHER, depth=0, edge=5)


def captain(brush: Brush) -> None:
    brush.part(twin("0,-168 60,-158 110,-138 100,-116 74,-100! 0,-100"), "white", depth=6)
    brush.part(twin("0,-118 78,-111! 78,-82! 0,-86"), _NAVY, depth=3, edge=6)
    shine = oval(-36, -77, 18, 3, 6), "#7c7694"
    brush.part(twin("0,-94 78,-86! 84,-76 50,-65 0,-61"), "#343048", [shine], depth=2, edge=6)
    braid = line("-70,-94 0,-93 70,-94")
    brush.stroke(braid, 7, GOLD)
    for button in both(oval(72, -94, 8)):
        brush.part(button, GOLD, depth=0, edge=4)
    brush.part(oval(0, -131, 29), _NAVY, depth=0, edge=5)
    _draw_anchor(brush)


def _checks(turn: float = 0) -> list[Mark]:
    """Stripes both ways, darker where they cross."""
    steps = range(-140, 141, 28)
    columns = [(box(x, 0, 7, 140, 0), "#c09c64") for x in steps]
    rows = [(box(0, y, 140, 7, 0), "#c09c64") for y in steps]
    crossings = [(box(x, y, 7, 7, 0), "#6b4a34") for x in steps for y in steps]
    return [(placed(mark, (0, -94), 1, turn), paint) for mark, paint in columns + rows + crossings]


def _draw_anchor(brush: Brush) -> None:
    shank, stock = [(0, -11), (0, 18)], [(-9, -5), (9, -5)]
    flukes = line("-16,6 -10,15 0,18 10,15 16,6")
    for bar in (shank, stock, flukes, oval(0, -15, 4)):
        brush.stroke(placed(bar, (0, -131), 1), 5.5, GOLD)
