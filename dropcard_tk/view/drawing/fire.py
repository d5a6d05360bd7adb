"""Scorched cards and flames. Sizes are in pixels."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageChops

from dropcard_tk.view.drawing.picture import Picture, load_png, picture
from dropcard_tk.view.drawing.shapes import gradient_palette

FLAME_POSES = 4
SCORCH_STEPS = 3
_FIELD = 50, 70  # heat is worked out this coarsely
_REACH = 13  # and this far in from the edges
# From untouched paper to none at all: a heat, and the colour laid over the card there.
_CHAR = (
    (0, (150, 90, 20, 0)),
    (95, (170, 105, 25, 0)),
    (150, (130, 70, 16, 150)),
    (185, (48, 22, 10, 245)),
    (204, (30, 14, 8, 255)),
    (212, (255, 96, 20, 255)),
    (255, (255, 200, 70, 255)),
)
_GONE = 222


@picture
def scorched(source: Picture, step: int) -> Image.Image:
    """The fire creeps up from the bottom corner, and spares the rank at the top."""
    image = source.image()
    heat = ImageChops.subtract(_heat(), Image.new("L", _FIELD, 42 * (SCORCH_STEPS - step)))
    heat = heat.resize(image.size, Image.Resampling.BILINEAR)
    left = heat.point(lambda level: max(0, min(255, (_GONE + 2 - level) * 64)))
    heat.putpalette(_char_palette(), "RGBA")
    result = Image.alpha_composite(image, heat.convert("RGBA"))
    result.putalpha(ImageChops.multiply(image.getchannel("A"), left))
    return result


@lru_cache(maxsize=1)
def _heat() -> Image.Image:
    width, height = _FIELD
    noise = Image.frombytes("L", (10, 14), Random(5).randbytes(140))
    ragged = noise.resize(_FIELD, Image.Resampling.BICUBIC).tobytes()
    levels = bytearray(len(ragged))
    for index, wobble in enumerate(ragged):
        y, x = divmod(index, width)
        to_edge = min(x + 2, width - 1 - x, height - 1 - y, y + 3)
        if to_edge < _REACH:
            warmth = (0.42 + 0.5 * y / height + 0.16 * x / width) * (1 - to_edge / _REACH) ** 1.5
            levels[index] = min(255, round(warmth * (190 + wobble / 2.2)) + 25)
    return Image.frombytes("L", _FIELD, bytes(levels))


@lru_cache(maxsize=1)
def _char_palette() -> bytes:
    return gradient_palette(_CHAR)


@lru_cache(maxsize=1)
def _flames() -> Image.Image:
    return load_png("flame")


@picture
def flame(pose: int, height: int) -> Image.Image:
    sheet = _flames()
    width = sheet.width // FLAME_POSES
    frame = sheet.crop((pose * width, 0, (pose + 1) * width, sheet.height)).convert("RGBA")
    return frame.resize((height * width // sheet.height, height), Image.Resampling.BICUBIC)
