"""The window's size and place on the desktop."""

from dropcard_tk.storage.settings import WindowPlace
from dropcard_tk.view.geometry import DESIGN_HEIGHT, DESIGN_WIDTH

_SMALLEST = 900, 600
_FRAME = 16, 72  # room for borders, the title bar and the menu bar
_TASK_BAR = 48


def smallest_size(screen: WindowPlace, scale: float) -> tuple[int, int]:
    width, height = _room(screen, scale)
    return (
        min(round(_SMALLEST[0] * scale), max(width, _SMALLEST[0])),
        min(round(_SMALLEST[1] * scale), max(height, _SMALLEST[1])),
    )


def place_window(
    stored: WindowPlace | None, screen: WindowPlace, desktop: WindowPlace, scale: float
) -> WindowPlace:
    """The stored place, moved and shrunk onto the desktop, or else the main screen's middle."""
    area = desktop if stored else screen
    room = _room(area, scale)
    wanted = stored[2:] if stored else (round(DESIGN_WIDTH * scale), round(DESIGN_HEIGHT * scale))
    width, height = (
        max(least, min(size, most))
        for least, size, most in zip(smallest_size(screen, scale), wanted, room, strict=True)
    )
    spare_x = max(0, area.width - round(_FRAME[0] * scale) - width)
    spare_y = max(0, area.height - round(_FRAME[1] * scale) - height)
    if stored is None:
        return WindowPlace(spare_x // 2, max(0, room[1] - height) // 2, width, height)
    x = max(area.x, min(stored.x, area.x + spare_x))
    y = max(area.y, min(stored.y, area.y + spare_y))
    return WindowPlace(x, y, width, height)


def _room(area: WindowPlace, scale: float) -> tuple[int, int]:
    return (
        area.width - round(_FRAME[0] * scale),
        area.height - round((_FRAME[1] + _TASK_BAR) * scale),
    )
