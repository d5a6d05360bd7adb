"""Smooth drawing: Pillow has no antialiasing, so everything is drawn large and reduced."""

from collections.abc import Iterable, Sequence
from math import cos, radians, sin
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Colour = str | int
FONT = Path(__file__).parents[2] / "dropcard_tk" / "fonts" / "RobotoSlab-Bold.otf"
_ZOOM = 4
_CURVE_STEPS = 24


class Pen:
    def __init__(self, width: int, height: int, ground: Colour, mode: str = "RGB") -> None:
        self.image = Image.new(mode, (width * _ZOOM, height * _ZOOM), ground)
        self._draw = ImageDraw.Draw(self.image)

    def fill(self, outline: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon([(x * _ZOOM, y * _ZOOM) for x, y in outline], colour)

    def stroke(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        for start, end in zip(points, points[1:], strict=False):  # noqa: RUF007
            self._draw.line([v * _ZOOM for v in (*start, *end)], colour, round(width * _ZOOM))
        for point in points:
            self.disc(point, width / 2, colour)

    def shape(
        self, outline: Sequence[Point], colour: Colour, ink: Colour, width: float = 4
    ) -> None:
        self.fill(outline, colour)
        self.stroke([*outline, outline[0]], ink, width)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        box = (x - radius, y - radius, x + radius, y + radius)
        self._draw.ellipse([v * _ZOOM for v in box], colour)

    def panel(self, box: Sequence[float], radius: float, colour: Colour) -> None:
        self._draw.rounded_rectangle([v * _ZOOM for v in box], radius * _ZOOM, colour)

    def frame(self, box: Sequence[float], radius: float, colour: Colour, width: float) -> None:
        zoomed = [v * _ZOOM for v in box]
        self._draw.rounded_rectangle(zoomed, radius * _ZOOM, None, colour, round(width * _ZOOM))

    def write(
        self, text: str, centre: Point, size: float, colour: Colour, widest: float = 1e6
    ) -> None:
        """Centre the text on its capitals, narrowing it if it is wider than `widest`."""
        font = ImageFont.truetype(FONT, size * _ZOOM)
        left, _, right, _ = font.getbbox(text)
        height = round(size * _ZOOM * 1.5)
        mask = Image.new("L", (round(right - left), height))
        baseline = (height - font.getbbox("H", anchor="ls")[1]) / 2
        ImageDraw.Draw(mask).text((-left, baseline), text, 255, font, anchor="ls")
        mask = mask.resize((min(mask.width, round(widest * _ZOOM)), height))
        corner = round(centre[0] * _ZOOM - mask.width / 2), round(centre[1] * _ZOOM - height / 2)
        self._draw.bitmap(corner, mask, colour)

    def turn_round(self) -> None:
        """Turn the paper upside down, to draw the other half of a card."""
        self.image.paste(self.image.transpose(Image.Transpose.ROTATE_180))

    def finish(self) -> Image.Image:
        return self.image.reduce(_ZOOM)


def curve(start: Point, *segments: Sequence[float]) -> list[Point]:
    """A path of lines (x, y) and cubic curves (two control points, then x, y)."""
    points = [start]
    for segment in segments:
        if len(segment) == 2:
            points.append((segment[0], segment[1]))
            continue
        controls = [points[-1], *zip(segment[::2], segment[1::2], strict=True)]
        for step in range(1, _CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            x, y = (sum(w * p[i] for w, p in zip(weights, controls, strict=True)) for i in (0, 1))
            points.append((x, y))
    return points


def mirrored(points: Sequence[Point], axis: float = 0) -> list[Point]:
    return [(2 * axis - x, y) for x, y in reversed(points)]


def symmetric(half: Sequence[Point], axis: float = 0) -> list[Point]:
    return [*half, *mirrored(half, axis)]


def placed(points: Iterable[Point], centre: Point, scale: float, turn: float = 0) -> list[Point]:
    c, s = cos(radians(turn)) * scale, sin(radians(turn)) * scale
    return [(centre[0] + x * c - y * s, centre[1] + x * s + y * c) for x, y in points]


def arc(centre: Point, rx: float, ry: float, start: int = 0, end: int = 360) -> list[Point]:
    angles = map(radians, range(start, end + 1, 5))
    return [(centre[0] + rx * cos(angle), centre[1] + ry * sin(angle)) for angle in angles]
