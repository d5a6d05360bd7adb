"""Hats that ring the head: of leaves, of flowers and of gold."""

from art.brush import Brush
from art.characters.wardrobe import CREAM, GOLD, draw_flower
from art.outlines import both, loop, oval, twin
from art.pen import Point, placed

_RUBY, _SAPPHIRE, _EMERALD = "#e8434c", "#3f7fd8", "#2fb46c"
_LEAF = twin("0,0! 13,-21 0,-48!")
_LIT_HALF_OF_LEAF = loop("0,0! 0,-48! -20,-48! -20,0!")


def laurel(brush: Brush) -> None:
    # From each branch's tip round to the knot, so that a leaf covers the stalk of the next.
    _draw_laurel_leaves(brush, (58, -131), -80, 0.85)
    _draw_laurel_leaves(brush, (84, -118), -58, 0.9)
    _draw_laurel_leaves(brush, (88, -110), -16, 0.9)
    for root, heading in (((72, -96), 48), ((42, -88), 70), ((8, -85), 80)):
        _draw_laurel_leaves(brush, root, heading + 25, 1.05)
        _draw_laurel_leaves(brush, root, heading - 29, 1.05)
    for ribbon in both(loop("0,-86! 26,-71! 12,-61!")):
        brush.part(ribbon, _RUBY, depth=0, edge=5)
    brush.part(oval(0, -86, 12), _RUBY, depth=3, edge=5)


def flowers(brush: Brush) -> None:
    vine = oval(0, -114, 88, 30)
    brush.stroke(vine, 16)
    brush.stroke(vine, 7, _EMERALD)
    for root, heading in (((94, -106), 104), ((88, -114), 40)):
        for leaf in both(placed(_LEAF, root, 0.9, heading)):
            brush.part(leaf, "#5cd068", depth=2, edge=5)
    for x, y in ((-48, -140), (0, -146), (48, -140)):
        draw_flower(brush, (x, y), "#ffb8d4", 16)
    for side in (-1, 1):
        draw_flower(brush, (side * 86, -106), "#b484f4", 27)
        draw_flower(brush, (side * 47, -93), "white", 28)
    draw_flower(brush, (0, -91), "#ff5c9c", 31)


def crown(brush: Brush) -> None:
    # The velvet is full enough to hide a robot's propeller, bulb or dome.
    brush.part(twin("0,-178 54,-171 86,-146 76,-90! 0,-90"), "#c82848", depth=6, edge=6)
    points = twin("0,-168! 28,-128! 56,-158! 72,-120! 104,-146! 84,-80! 0,-84")
    brush.part(points, GOLD, depth=4, edge=6)
    for pearl in (oval(0, -169, 12), *both(oval(56, -160, 10)), *both(oval(105, -148, 11))):
        brush.part(pearl, "white", depth=2, edge=5)
    brush.part(twin("0,-98 88,-91! 88,-67! 0,-73"), "#f4a828", depth=3, edge=6)
    for x, y in ((0, -86), (34, -85), (66, -81)):
        for stud in both(oval(x, y, 5.5)):
            brush.fill(stud, CREAM)
    for x, colour in ((-53, _SAPPHIRE), (53, _EMERALD)):
        glint = oval(x - 3, -118, 3.5), "white"
        brush.part(oval(x, -114, 11, 13), colour, [glint], depth=0, edge=5)
    facet = loop("0,-142! -17,-119! 0,-119!"), "#ff98a4"
    brush.part(twin("0,-140! 17,-119! 0,-98!"), _RUBY, [facet], depth=0, edge=5)


def _draw_laurel_leaves(brush: Brush, root: Point, heading: float, size: float) -> None:
    """A leaf of the right branch, and its twin on the left."""
    leaves = both(placed(_LEAF, root, size, heading))
    lights = both(placed(_LIT_HALF_OF_LEAF, root, size, heading))
    for leaf, light in zip(leaves, lights, strict=True):
        brush.part(leaf, "#9cbc38", [(light, "#f0dc54")], depth=0, edge=5)
