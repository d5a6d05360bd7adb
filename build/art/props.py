"""The winner's crown, and the flame on a burning card."""

from PIL import Image

from art.brush import Brush, strip
from art.outlines import both, line, loop, oval, twin
from art.pen import placed
from art.symbols import star

_GOLD, _PALE_GOLD, _DEEP_GOLD = "#ffcb38", "#fff0a8", "#f0a020"
_RUBY, _SAPPHIRE, _EMERALD = "#f03c58", "#3c96f4", "#30c484"
_TONGUES = (
    "0,92 -40,76 -54,34 -42,-14! -28,6! -20,-42 10,-92! 16,-48 32,-14! 44,-34! 56,30 42,76",
    "0,92 -42,76 -56,30 -46,-36! -28,-10! -10,-44 -8,-84! 22,-46 32,4! 48,-12! 55,38 40,77",
    "0,92 -40,77 -54,38 -52,-4! -32,10! -22,-40 -22,-92! 12,-56 24,-16! 38,-46! 56,26 42,76",
    "0,92 -42,76 -55,28 -36,-30! -24,-4! -2,-40 22,-80! 24,-38 34,8! 52,-8! 54,42 38,78",
)


def crown() -> Image.Image:
    brush = Brush(384, 288, shade="#ecc8b0")
    brush.part(oval(0, 10, 92, 72), "#c82848", edge=8)
    points = twin(
        "0,-98! 22,-42 48,-12! 72,-34 88,-70! 96,-22 112,6! 138,-10 160,-40! 146,30 126,100! 0,110!"
    )
    shine = [
        (loop(text), _PALE_GOLD)
        for text in (
            "-2,-76! -30,-4! -14,-10!",
            "-148,-14! -128,56! -122,22!",
            "-86,-44! -96,12! -80,-2!",
        )
    ]
    brush.part(points, _GOLD, shine, depth=12, edge=8)
    for x, y, radius in ((0, -112, 23), (89, -82, 18), (162, -52, 19)):
        for centre in {x, -x}:
            glint = oval(centre - radius / 3, y - radius / 3, radius / 3.5), "white"
            brush.part(oval(centre, y, radius), _GOLD, [glint], depth=5, edge=8)
    band = twin("0,86 70,81 134,66! 142,88 130,114! 70,129 0,134")
    brush.part(band, _DEEP_GOLD, depth=6, edge=8)
    brush.stroke(line("-126,79 -76,91 -30,95"), 5, _PALE_GOLD, taper=0.6)
    for x, y in ((0, 109), (52, 107), (102, 97)):
        for pearl in both(oval(x, y, 11)):
            brush.part(pearl, "white", depth=2, edge=5)
    facets = [(loop("0,-14! -30,28! 0,28!"), "#ff98a4"), (loop("0,70! 30,28! 0,28!"), "#bc1c40")]
    brush.part(twin("0,-12! 30,28! 0,68!"), _RUBY, facets, depth=0, edge=6, casts=7)
    for x, colour in ((-80, _SAPPHIRE), (80, _EMERALD)):
        glint = oval(x - 5, 30, 5, 7), "white"
        brush.part(oval(x, 38, 18, 22), colour, [glint], depth=4, edge=6, casts=7)
    brush.fill(placed(star(4, 0.25), (-9, 14), 14), "white")
    return brush.finish()


def flame() -> Image.Image:
    frames = []
    for index, text in enumerate(_TONGUES):
        brush = Brush(128, 192)
        brush.fill(loop(text), "#ff5a24")
        brush.fill(placed(loop(text), (0, 22), 0.72), "#ffa424")
        lean = (6, -4, -8, 8)[index]
        brush.fill(loop(f"0,84 -22,68 -18,38 {lean},0! 18,38 22,68"), "#fff08c")
        frames.append(brush.finish())
    return strip(frames)
