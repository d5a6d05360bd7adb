"""Rectangles in design units. A window is at least 1280 by 800 of them, whatever its pixels."""

from typing import NamedTuple

DESIGN_WIDTH = 1280
DESIGN_HEIGHT = 800
CARD_SHAPE = 1.4  # height over width
MAIN_BUTTON_WIDTH = 250
_WIDEST_PLAY_AREA = 1640
_TALLEST_PLAY_AREA = 940


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, x: float, y: float = 0) -> "Box":
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def strip(self, down: float, height: float) -> "Box":
        """A full-width band. A negative `down` counts from the bottom edge."""
        edge = self.y if down >= 0 else self.bottom
        return Box(self.x, edge + down, self.width, height)

    def part(self, across: float, width: float | None = None) -> "Box":
        """A full-height column, by default to the right edge. A negative `across` counts back."""
        edge = self.x if across >= 0 else self.right
        x = edge + across
        if width is None:
            width = self.right - x
        return Box(x, self.y, width, self.height)

    def middle(self, width: float, height: float) -> "Box":
        return around(*self.centre, width, height)

    def columns(self, count: int, gap: float) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [self.part(index * (width + gap), width) for index in range(count)]

    def grid(self, across: int, down: int) -> list["Box"]:
        """Equal cells, line by line."""
        height = self.height / down
        lines = (self.strip(height * line, height) for line in range(down))
        return [cell for line in lines for cell in line.columns(across, 0)]


def around(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def card_box(x: float, y: float, width: float) -> Box:
    return around(x, y, width, width * CARD_SHAPE)


def play_area(bounds: Box) -> Box:
    """The table spreads beyond the page in a wide or tall window, but only this far."""
    return bounds.middle(
        min(bounds.width, _WIDEST_PLAY_AREA), min(bounds.height, _TALLEST_PLAY_AREA)
    )


def action_bar(bounds: Box) -> Box:
    """The strip along the bottom of set-up, the table and the podium."""
    return play_area(bounds).inset(36).strip(-92, 72)


def main_button(bounds: Box) -> Box:
    """It is the same on every screen of a match, so the mouse never has to move."""
    return action_bar(bounds).part(-MAIN_BUTTON_WIDTH)
