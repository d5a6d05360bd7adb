"""Cartoon painting: outlined, cel-shaded parts on a clear ground, measured from its centre."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist, pi, sin

from PIL import Image, ImageChops, ImageDraw

from art.outlines import Outline
from art.pen import Point, placed

INK = "#2a1c24"
Mark = tuple[Outline, str]
_ZOOM = 4
_WARM_SHADE = "#dcc8d2"


class Brush:
    def __init__(self, width: int, height: int, shade: str = _WARM_SHADE) -> None:
        self._image = Image.new("RGBA", (width * _ZOOM, height * _ZOOM))
        self._draw = ImageDraw.Draw(self._image)
        self._shade = shade
        self.tilt = 0.0
        self.scale = 1.0
        self.shift: Point = 0, 0

    def fill(self, outline: Outline, colour: str) -> None:
        self._draw.polygon(self._pixels(outline), colour)

    def stroke(self, points: Outline, width: float, colour: str = INK, taper: float = 0) -> None:
        """A round-ended line. `taper` is the share of its width that its ends lose."""
        pixels = self._pixels(points)
        radii = [
            width * _ZOOM / 2 * (1 - taper + taper * sin(pi * index / (len(pixels) - 1)))
            for index in range(len(pixels))
        ]
        # Pillow's wide lines round their width differently at each slope, which leaves a ragged
        # edge. A close row of discs does not.
        for (start, end), radius in zip(pairwise(pixels), radii, strict=False):
            steps = int(dist(start, end)) + 1
            for step in range(steps + 1):
                x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
                self._draw.circle((x, y), round(radius), colour)

    def part(
        self,
        outline: Outline,
        colour: str,
        marks: Iterable[Mark] = (),
        *,
        depth: float = 9,
        edge: float = 7,
        casts: float = 0,
    ) -> None:
        """A solid lit from the upper left, with its `marks` trimmed to it.

        `depth` is the width of its shaded side, and `casts` the length of its shadow on the
        parts already drawn.
        """
        pixels = self._pixels(outline)
        xs, ys = zip(*pixels, strict=True)
        area = int(min(xs)), int(min(ys)), int(max(xs)) + 2, int(max(ys) + casts * _ZOOM) + 2
        ground = self._image.crop(area)

        def local(points: Outline, dx: float = 0, dy: float = 0) -> Outline:
            return placed(points, (dx * _ZOOM - area[0], dy * _ZOOM - area[1]), 1)

        def mask(dx: float = 0, dy: float = 0, inside: int = 255) -> Image.Image:
            stencil = Image.new("L", ground.size, 255 - inside)
            ImageDraw.Draw(stencil).polygon(local(pixels, dx, dy), inside)
            return stencil

        layer = Image.new("RGBA", ground.size, colour)
        for mark, paint in marks:
            ImageDraw.Draw(layer).polygon(local(self._pixels(mark)), paint)
        if depth:
            self._darken(layer, mask(-depth * 0.7, -depth - edge / 2, inside=0))
        if casts:
            self._darken(ground, mask(0, casts))
        ground.paste(layer, mask=mask())
        self._image.paste(ground, area)
        if edge:
            self.stroke([*outline, outline[0]], edge)

    def clip(self, radius: float) -> None:
        """Rub out whatever lies further than this from the centre, and outline the cut."""
        centre = self._image.width / 2 - 0.5, self._image.height / 2 - 0.5
        outside = Image.new("L", self._image.size, 255)
        ImageDraw.Draw(outside).circle(centre, radius * _ZOOM, 0)
        self._image.paste(0, mask=outside)
        cut = self._image.getchannel("A")
        ImageDraw.Draw(cut).circle(centre, (radius - 4) * _ZOOM, 0)
        self._image.paste(INK, mask=cut)

    def finish(self) -> Image.Image:
        return self._image.reduce(_ZOOM)

    def _darken(self, picture: Image.Image, where: Image.Image) -> None:
        shade = Image.new("RGBA", picture.size, self._shade)
        picture.paste(ImageChops.multiply(picture, shade), mask=where)

    def _pixels(self, points: Outline) -> Outline:
        x = self._image.width / 2 + self.shift[0] * _ZOOM
        y = self._image.height / 2 + self.shift[1] * _ZOOM
        return placed(points, (x, y), _ZOOM * self.scale, self.tilt)


def strip(frames: list[Image.Image]) -> Image.Image:
    width, height = frames[0].size
    sheet = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index * width, 0))
    return sheet
