"""Panels, discs and glyphs. Sizes are in pixels."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageFilter

from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.picture import Picture, load_png, picture

GLYPHS = (
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "9",
    "10",
    "ace",
    "question",
    "S",
    "H",
    "D",
    "C",
    "star",
    "sparkle",
    "left",
    "right",
    "first",
    "last",
    "pause",
    "back",
    "forward",
    "up",
    "down",
    "minus",
    "plus",
    "cross",
    "menu",
    "robot",
    "log",
    "flame",
    "trophy",
    "home",
    "power",
    "speaker",
    "gear",
    "folder",
    "eye",
    "dice",
    "check",
    "rematch",
    "bulb",
    "cards",
    "expand",
    "export",
    "bin",
    "magnifier",
    "phone",
    "globe",
    "coin",
    "lock",
    "hourglass",
)


def rgba(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:].ljust(8, "f")))


@lru_cache(maxsize=32)
def _corner(radius: int) -> Image.Image:
    """The top left quarter of a disc."""
    zoom = 4 if radius < 40 else 2
    size = radius * zoom, radius * zoom
    quarter = 0, 0, 128.5, 128.5
    distance = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR, quarter)
    return distance.point([255] * 181 + [0] * 75).reduce(zoom)  # 180 is at the edge


def rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        corner = _corner(radius)
        right = width - radius
        bottom = height - radius
        for offset in ((0, 0), (0, bottom), (right, bottom), (right, 0)):
            mask.paste(corner, offset)
            corner = corner.transpose(Image.Transpose.ROTATE_90)
    return mask


def tinted(mask: Image.Image, colour: str) -> Image.Image:
    *rgb, opacity = rgba(colour)
    image = Image.new("RGBA", mask.size, tuple(rgb))
    image.putalpha(mask if opacity == 255 else mask.point(lambda a: a * opacity // 255))
    return image


def light(strength: Image.Image, colour: str) -> Image.Image:
    """Like `tinted`, but with a palette, so that a large image takes a quarter of the memory."""
    *rgb, opacity = rgba(colour)
    palette = [part for level in range(256) for part in (*rgb, level * opacity // 255)]
    strength.putpalette(palette, "RGBA")
    return strength


def gradient_palette(stops: Sequence[tuple[int, tuple[int, ...]]]) -> bytes:
    """An RGBA palette that blends between colours, each given with its level from 0 to 255."""
    palette = bytearray()
    for (start, near), (end, far) in pairwise(stops):
        for level in range(start, end):
            t = (level - start) / (end - start)
            palette += bytes(round(a + (b - a) * t) for a, b in zip(near, far, strict=True))
    _last_level, last_colour = stops[-1]
    return bytes(palette) + bytes(last_colour)


def paste_centred(ground: Image.Image, image: Image.Image, x: float, y: float) -> None:
    ground.alpha_composite(image, (round(x - image.width / 2), round(y - image.height / 2)))


def _widened(image: Image.Image, width: int) -> Image.Image:
    """Repeat its middle column, which is quicker than drawing a shape at its full width."""
    middle = image.width // 2
    height = image.height
    column = image.crop((middle, 0, middle + 1, height))
    result = column.resize((width, height), Image.Resampling.NEAREST)
    result.paste(image.crop((0, 0, middle, height)))
    result.paste(image.crop((middle, 0, image.width, height)), (width - image.width + middle, 0))
    return result


@picture
def panel(width: int, height: int, radius: int, fill: str, line: str, thick: int) -> Image.Image:
    narrow = min(width, 2 * max(radius, thick) + 1)
    mask = rounded_mask(narrow, height, radius)
    image = tinted(mask, fill)
    if thick:
        inside = rounded_mask(narrow - 2 * thick, height - 2 * thick, radius - thick)
        mask.paste(0, (thick, thick), inside)
        image.alpha_composite(tinted(mask, line))
    return _widened(image, width)


@picture
def key_cap(width: int, height: int, radius: int, fill: str, depth: int) -> Image.Image:
    """A raised button, lit from above."""
    narrow = min(width, 2 * radius + 1)
    whole = rounded_mask(narrow, height, radius)
    top = rounded_mask(narrow, height - depth, radius)
    image = tinted(whole, fill)
    image.alpha_composite(tinted(whole, "#40200070"))
    image.alpha_composite(tinted(top, fill))
    shine = ImageChops.invert(Image.linear_gradient("L").resize(top.size))
    image.alpha_composite(tinted(ImageChops.multiply(shine, top), "#ffffff38"))
    image.alpha_composite(tinted(ImageChops.subtract(top, shine), "#e08a1060"))
    return _widened(image, width)


@picture
def gauge(width: int, height: int, radius: int, is_full: bool) -> Image.Image:
    """A button that is not ready yet."""
    image = Image.new("RGBA", (width, height), "#80601c" if is_full else "#241d14")
    if is_full:
        image.paste(theme.GOLD, (0, height - max(2, height // 10), width, height))
    image.putalpha(rounded_mask(width, height, radius))
    return image


@picture
def column_of(whole: Picture, left: int, right: int) -> Image.Image:
    return whole.image().crop((left, 0, right, whole.image().height))


@picture
def plinth(width: int, height: int, radius: int, metal: str) -> Image.Image:
    """A podium's step: dark wood under a metal top."""
    image = Image.new("RGBA", (width, height), "#4a2c18")
    image.alpha_composite(tinted(Image.linear_gradient("L").resize(image.size), "#140a04c0"))
    image.paste("#2a170b", (0, 0, width, radius * 5 // 4))
    image.paste(metal, (0, 0, width, radius))
    image.putalpha(rounded_mask(width, height + radius, radius).crop((0, 0, width, height)))
    return image


@cache
def _glyph_mask(name: str) -> Image.Image:
    return load_png(f"glyphs/{name}")


@picture
def glyph(name: str, size: int, colour: str) -> Image.Image:
    return tinted(_glyph_mask(name).resize((size, size), Image.Resampling.LANCZOS), colour)


@picture
def disc(size: int, fill: str, rim: str, mark: str, ink: str) -> Image.Image:
    """A token or a badge, with a glyph on it."""
    size += size % 2
    image = panel(size, size, size // 2, fill, rim, max(1, size // 16)).image().copy()
    if mark:
        paste_centred(image, glyph(mark, 2 * round(size * 0.31), ink).image(), size / 2, size / 2)
    return image


@picture
def score(name: str, won: int, needed: int, size: int) -> Image.Image:
    """A line of that glyph, of which `won` are gold."""
    image = Image.new("RGBA", (size * needed, size))
    for index in range(needed):
        mark = glyph(name, size, theme.GOLD if index < won else theme.FAINT_LINE)
        image.alpha_composite(mark.image(), (index * size, 0))
    return image


@picture
def glow(size: int, colour: str) -> Image.Image:
    fading = Image.radial_gradient("L").point(lambda d: round(255 * max(0, 1 - d / 180) ** 1.6))
    return light(fading.resize((size, size), Image.Resampling.NEAREST), colour)


@picture
def dashed(width: int, height: int, radius: int, colour: str, thick: int, fill: str) -> Image.Image:
    """The outline of a card that is still to come, or of a disabled button."""
    image = panel(width, height, radius, fill, colour, thick).image().copy()
    clear = image.getpixel((width // 2, height // 2))
    assert isinstance(clear, tuple)
    for length, is_across in ((width, True), (height, False)):
        gaps = max(1, (length - 2 * radius) // (5 * thick))
        for gap in range(gaps + 1):
            start = radius + (length - 2 * radius - 2 * thick) * gap // gaps
            end = start + 2 * thick
            image.paste(clear, (start, 0, end, height) if is_across else (0, start, width, end))
    return image


@picture
def shadowed(source: Picture, blur: int) -> Image.Image:
    image = source.image()
    margin = 2 * blur
    mask = Image.new("L", (image.width + 2 * margin, image.height + 2 * margin))
    mask.paste(120, (margin, margin + blur // 2), image.getchannel("A"))
    result = tinted(mask.filter(ImageFilter.BoxBlur(blur)), "#000000")
    result.alpha_composite(image, (margin, margin))
    return result


@picture
def padded(source: Picture) -> Image.Image:
    """With a clear margin, so that its edges stay smooth when it is tilted."""
    image = source.image()
    return image.crop((-1, -1, image.width + 1, image.height + 1))


@picture
def tilted(source: Picture, degrees: float) -> Image.Image:
    image = source.image()
    smoothing = Image.Resampling.BICUBIC if image.width < 120 else Image.Resampling.BILINEAR
    return image.rotate(degrees, smoothing, expand=True)


@picture
def with_hard_edges(source: Picture, left_matte: str, right_matte: str) -> Image.Image:
    """Edges blended ahead of time with what usually lies behind, and then made on or off.

    Tk copies such an image some twenty times faster than it blends one with soft edges.
    """
    image = source.image()
    result = Image.new("RGBA", image.size, rgba(right_matte))
    result.paste(rgba(left_matte), (0, 0, image.width // 2, image.height))
    result.paste(image, mask=image)
    result.putalpha(image.getchannel("A").point([0] * 48 + [255] * 208))
    return result


@picture
def logo(width: int) -> Image.Image:
    image = load_png("logo").convert("RGBA")
    return image.resize((width, width * image.height // image.width), Image.Resampling.BILINEAR)


@picture
def speech_bubble(content: Picture, size: int) -> Image.Image:
    """Round, with a tail that points down at the speaker."""
    tail = tilted(panel(size // 3, size // 3, 1, theme.WHITE, theme.WHITE, 0), 45).image()
    image = Image.new("RGBA", (size, size * 5 // 4))
    paste_centred(image, tail, size / 2, image.height - tail.height / 2 - 1)
    for part in (panel(size, size, size // 2, theme.WHITE, theme.WHITE, 0), content):
        paste_centred(image, part.image(), size / 2, image.height / 2)
    return image
