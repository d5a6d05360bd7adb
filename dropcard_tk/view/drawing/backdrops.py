"""What lies behind everything else. It is as wide as the window, so it takes one byte a pixel."""

from math import atan2, sin
from random import Random

from PIL import Image, ImageChops

from dropcard_tk.view.drawing.picture import picture
from dropcard_tk.view.drawing.shapes import gradient_palette, rgba
from dropcard_tk.view.drawing.theme import ROOM, Cloth

_TEXTURE_SIZE = 128  # the side of the felt's repeating texture
_RAYS = 18
_RAY_FIELD = 240, 150  # computed this small, and enlarged before its edges are sharpened
_WARP_STRIPS = 96
# Across the rail from the room to the felt: an offset in rail widths, and the colour there.
_RAIL = (
    (-0.5, ROOM),
    (-0.06, "#0b0609"),
    (0.0, "#e0a868"),
    (0.12, "#b87a40"),
    (0.5, "#8d5428"),
    (0.9, "#5e3417"),
    (1.0, "#3a1e0c"),
    (1.04, "#000000b0"),
    (1.5, "#00000040"),
    (2.6, "#00000000"),
)
_ROOM_OFFSET = _RAIL[0][0]
_FELT_OFFSET = _RAIL[-1][0]
_GRAIN_OFFSET = 0.98  # The grain is as dark as the wood is there.


def rail_drop(across: float) -> float:
    """How far the rail has curved towards us, from 0 in the middle to 1 at either side."""
    return abs(across) ** 6


@picture
def felt(cloth: Cloth, size: tuple[int, int]) -> Image.Image:
    return _in_felt_colours(_shade(size), cloth)


@picture
def table_edge(width: int, top: int, rail: int, drop: int) -> Image.Image:
    """A dim room and a wooden rail, whose far edge is at `top`, to lay over the felt."""
    lead = rail // 2
    straight = _straight_rail(width, rail, above=lead + drop)
    mesh = []
    for strip in range(_WARP_STRIPS):
        left = width * strip // _WARP_STRIPS
        right = width * (strip + 1) // _WARP_STRIPS
        y = drop * (1 - rail_drop(2 * left / width - 1))
        y2 = drop * (1 - rail_drop(2 * right / width - 1))
        quad = left, y, left, y + straight.height, right, y2 + straight.height, right, y2
        mesh.append(((left, 0, right, straight.height), quad))
    curved = straight.transform(
        straight.size,
        Image.Transform.MESH,
        mesh,
        Image.Resampling.BILINEAR,
        fillcolor=_rail_level(_FELT_OFFSET),
    )
    image = Image.new("L", (width, top - lead + curved.height), _rail_level(_ROOM_OFFSET))
    image.paste(curved, (0, top - lead))
    image.putpalette(_rail_palette(), "RGBA")
    return image


@picture
def sunburst(cloth: Cloth, size: tuple[int, int], centre: tuple[int, int]) -> Image.Image:
    width, height = size
    across, down = _RAY_FIELD
    centre_x, centre_y = centre
    xs = [(x + 0.5) * width / across - centre_x for x in range(across)]
    ys = [(y + 0.5) * height / down - centre_y for y in range(down)]
    wave = bytes(round(127.5 + 127 * sin(_RAYS * atan2(y, x))) for y in ys for x in xs)
    field = Image.frombytes("L", _RAY_FIELD, wave).resize(size, Image.Resampling.BILINEAR)
    rays = field.point(lambda level: max(0, min(34, (level - 112) * 2)))
    return _in_felt_colours(ImageChops.add(_shade(size), rays), cloth)


def _shade(size: tuple[int, int]) -> Image.Image:
    """A pool of light on textured felt. Shading one channel is three times as fast as RGB."""
    width, height = size
    pool = Image.radial_gradient("L").crop((24, 40, 232, 224))
    coarse = pool.resize((width // 4, height // 4), Image.Resampling.BILINEAR)
    shade = coarse.resize(size, Image.Resampling.NEAREST)  # the nap hides the steps
    tile = _noise(_TEXTURE_SIZE, _TEXTURE_SIZE).point(lambda noise: noise // 18)
    texture = Image.new("L", size)
    for x in range(0, width, _TEXTURE_SIZE):
        for y in range(0, height, _TEXTURE_SIZE):
            texture.paste(tile, (x, y))
    return ImageChops.add(shade, texture)


def _in_felt_colours(shade: Image.Image, cloth: Cloth) -> Image.Image:
    channels = list(zip(rgba(cloth.lit)[:3], rgba(cloth.edge), strict=False))
    fades = (min(1.0, level / 190) ** 1.25 for level in range(256))
    shade.putpalette([round(lit + (edge - lit) * t) for t in fades for lit, edge in channels])
    return shade


def _straight_rail(width: int, rail: int, above: int) -> Image.Image:
    """Each pixel holds a level of `_rail_palette`."""
    rows = range(-above, round(_FELT_OFFSET * rail))
    column = bytes(_rail_level(max(row / rail, _ROOM_OFFSET)) for row in rows)
    image = Image.frombytes("L", (1, len(column)), column)
    image = image.resize((width, image.height), Image.Resampling.NEAREST)
    noise = _noise(14, 16).resize((width, rail * 3 // 4), Image.Resampling.BICUBIC)
    grain = noise.point(lambda level: level // 4)
    image.paste(_rail_level(_GRAIN_OFFSET), (0, above + rail // 6), grain)
    return image


def _rail_level(offset: float) -> int:
    return round(255 * (offset - _ROOM_OFFSET) / (_FELT_OFFSET - _ROOM_OFFSET))


def _rail_palette() -> bytes:
    return gradient_palette([(_rail_level(offset), rgba(colour)) for offset, colour in _RAIL])


def _noise(width: int, height: int) -> Image.Image:
    return Image.frombytes("L", (width, height), Random(0).randbytes(width * height))
