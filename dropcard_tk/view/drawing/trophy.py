"""The cup for a match's winner, and the rays behind it. Sizes are in pixels."""

from math import atan2, hypot, sin

from PIL import Image, ImageChops

from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.picture import picture

_INK = "#2e1f28"
_RUBY = "#d8324c"
_DARK_WOOD = "#6b3a22"
_SHADE = "#d9780cd0"
_GLEAM = "#ffffffb0"
_GRID = 100  # the cup's parts are measured in a square with this side
_OUTLINE = 1.8
_RAYS = 20
_RAY_FIELD = 240, 96  # computed this small, and enlarged before its edges are sharpened
_RAY_COLOUR = "#ffd76ab0"
_RAY_FADE = 1.3  # Above 1, the rays keep more of their strength towards their ends.


@picture
def cup(size: int) -> Image.Image:
    image = Image.new("RGBA", (size, size))
    scale = size / _GRID

    def rounded(box: Box, radius: float) -> Image.Image:
        x, y, width, height = (round(length * scale) for length in box)
        mask = Image.new("L", image.size)
        mask.paste(shapes.rounded_mask(width, height, round(radius * scale)), (x, y))
        return mask

    def paint(mask: Image.Image, colour: str) -> None:
        image.alpha_composite(shapes.tinted(mask, colour))

    def part(box: Box, radius: float, colour: str) -> None:
        paint(rounded(box.inset(-_OUTLINE, -_OUTLINE), radius + _OUTLINE), _INK)
        mask = rounded(box, radius)
        paint(mask, colour)
        if colour == theme.GOLD:
            lit = rounded(box._replace(x=box.x - box.width * 0.16), radius)
            paint(ImageChops.subtract(mask, lit), _SHADE)

    def ring(box: Box, thickness: float) -> Image.Image:
        hole = box.inset(thickness, thickness)
        return ImageChops.subtract(rounded(box, box.width), rounded(hole, hole.width))

    for handle in (Box(2, 14, 36, 36), Box(62, 14, 36, 36)):
        paint(ring(handle, 5 + 2 * _OUTLINE), _INK)
        paint(ring(handle.inset(_OUTLINE, _OUTLINE), 5), theme.GOLD)
    part(Box(44.5, 56, 11, 24), 0, theme.GOLD)
    part(Box(33, 76, 34, 12), 6, theme.GOLD)
    part(Box(25, 83, 50, 14), 3, _DARK_WOOD)
    paint(rounded(Box(38, 87, 24, 6), 1.5), theme.GOLD)
    part(Box(40, 62, 20, 6), 3, theme.GOLD)
    # The bowl is the lower part of a pill, whose top is rubbed out.
    part(Box(23, -24, 54, 86), 27, theme.GOLD)
    image.paste((0, 0, 0, 0), (0, 0, size, round(8 * scale)))
    part(Box(19, 4, 62, 7), 3.5, theme.GOLD)
    paint(rounded(Box(27, 17, 4, 20), 2), _GLEAM)
    for width, colour in ((35, _INK), (27, _RUBY)):
        sparkle = shapes.glyph("sparkle", max(1, round(width * scale)), colour)
        shapes.paste_centred(image, sparkle.image(), 50 * scale, (34 + (35 - width) / 24) * scale)
    return image


@picture
def rays(width: int, height: int) -> Image.Image:
    """They fade away before the edges, so that they can lie on any felt."""
    across, down = _RAY_FIELD
    xs = [(x + 0.5) / across * 2 - 1 for x in range(across)]
    ys = [(y + 0.5) / down * 2 - 1 for y in range(down)]
    angles = (atan2(y * height, x * width) for y in ys for x in xs)
    wave = bytes(round(127.5 + 127 * sin(_RAYS * angle)) for angle in angles)
    fade = bytes(round(255 * max(0, 1 - hypot(x, y) ** _RAY_FADE)) for y in ys for x in xs)

    def enlarged(field: bytes) -> Image.Image:
        small = Image.frombytes("L", _RAY_FIELD, field)
        return small.resize((width, height), Image.Resampling.BILINEAR)

    stripes = enlarged(wave).point(lambda level: max(50, min(255, (level - 110) * 7)))
    return shapes.light(ImageChops.multiply(stripes, enlarged(fade)), _RAY_COLOUR)
