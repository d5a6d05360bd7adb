"""Palette PNGs with alpha. Pillow's own RGBA quantiser shifts flat colours and roughens edges."""

from array import array
from collections import Counter
from math import dist
from sys import byteorder

from PIL import Image


def quantised(picture: Image.Image, colours: int = 96) -> Image.Image:
    """Keep adding the colour that is worst served, so that every flat colour stays exact."""
    pixels = array("I", picture.convert("RGBA").tobytes())
    counts = Counter(pixels)
    seen = {pixel: _as_seen(pixel) for pixel in counts}
    errors = dict.fromkeys(counts, 1e3)
    indexes: dict[int, int] = {}
    palette = b""
    for index in range(min(colours, len(counts))):
        chosen = max(counts, key=lambda pixel: counts[pixel] * errors[pixel] ** 2)
        palette += chosen.to_bytes(4, byteorder)
        for pixel, colour in seen.items():
            if (error := dist(colour, seen[chosen])) < errors[pixel]:
                errors[pixel], indexes[pixel] = error, index
    result = Image.frombytes("P", picture.size, bytes(map(indexes.__getitem__, pixels)))
    result.putpalette(palette, "RGBA")
    return result


def _as_seen(pixel: int) -> tuple[float, ...]:
    """A colour matters only as far as it is opaque."""
    *channels, alpha = pixel.to_bytes(4, byteorder)
    return *(channel * alpha / 255 for channel in channels), alpha * 1.5
