"""Buttons and their kin, drawn into a scene. Each is known to hover and focus by its key."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from dropcard_tk.text import _
from dropcard_tk.view import theme
from dropcard_tk.view.art import shapes
from dropcard_tk.view.geometry import Box
from dropcard_tk.view.scene import Scene

_Value = TypeVar("_Value")
Press = Callable[[], object]


class Look(Enum):
    GOLD = auto()
    GLASS = auto()
    SELECTED = auto()
    BARRED = auto()  # it can still be pressed, to hear why not
    ON_PAPER = auto()


# Fill, fill under the pointer, outline and ink.
_COLOURS = {
    Look.GOLD: (theme.GOLD, theme.BRIGHT_GOLD, None, theme.DARK),
    Look.GLASS: (theme.GLASS, theme.BRIGHT_GLASS, theme.FAINT_LINE, theme.CREAM),
    Look.SELECTED: (theme.CREAM, theme.WHITE, None, theme.DARK),
    Look.BARRED: (theme.CLEAR, theme.PANEL, theme.GLASS, theme.MUTED),
    Look.ON_PAPER: (theme.DARK, "#464a5c", None, theme.CREAM),
}


def button(
    scene: Scene,
    key: str,
    box: Box,
    label: str,
    press: Press,
    look: Look = Look.GLASS,
    icon: str = "",
) -> None:
    fill, hover_fill, line, ink = _COLOURS[look]
    radius = min(14, box.height / 3.6)
    scene.control(key, box, press)
    scene.focus_ring(key, box, radius)
    if scene.hover == key:
        fill, line = hover_fill, line and theme.MUTED
    if look is Look.GOLD:
        size = scene.px(box.width), scene.px(box.height)
        scene.put(shapes.key_cap(*size, scene.px(radius), fill, scene.px(4)), *box.centre)
        box = box.strip(0, box.height - 4)
    else:
        scene.panel(box, fill, radius, line, thick=1)

    text_size = 23 if box.height > 50 else 18 if box.height > 36 else 16
    words = box.inset(8)
    if icon and not label:
        scene.glyph(icon, *box.centre, min(24, box.height * 0.5), ink)
    elif icon:
        follows = icon in ("right", "forward")
        x = box.right - 8 - text_size if follows else box.x + 8 + text_size
        scene.glyph(icon, x, box.centre[1], text_size, ink)
        words = words.part(0 if follows else text_size * 1.8, words.width - text_size * 1.8)
    if label:
        scene.text(label, words, text_size, ink, bold=True, anchor="center")


def choice(
    scene: Scene,
    key: str,
    box: Box,
    labels: Mapping[_Value, str],
    chosen: _Value,
    choose: Callable[[_Value], object],
) -> None:
    for index, (value, part) in enumerate(zip(labels, box.columns(len(labels), 10), strict=True)):
        look = Look.SELECTED if value == chosen else Look.GLASS
        button(scene, f"{key} {index}", part, labels[value], partial(choose, value), look)


def stepper(
    scene: Scene, key: str, box: Box, value: int, limits: range, change: Callable[[int], object]
) -> None:
    less, middle, more = box.columns(3, 6)
    for icon, part, wanted in (("minus", less, value - 1), ("plus", more, value + 1)):
        look = Look.GLASS if wanted in limits else Look.BARRED
        button(scene, f"{key} {icon}", part, "", partial(change, wanted), look, icon)
    scene.text(str(value), middle, 28, theme.GOLD, bold=True, anchor="center")


def heading(scene: Scene, title: str, back: Press) -> Box:
    """Draw a page's title and its way back, and return the room below them."""
    top = scene.page.inset(48).strip(28, 52)
    button(scene, "back", top.part(0, 130).inset(0, 4), _("Back"), back, icon="back")
    scene.text(title, top.inset(160), 36, theme.GOLD, bold=True, anchor="center")
    return scene.page.inset(48).strip(100, 672)


def pager(scene: Scene, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> None:
    if pages < 2:
        return
    box = box.middle(330, 44)
    for icon, part, step in (("back", box.part(0, 60), -1), ("forward", box.part(-60), 1)):
        look = Look.GLASS if 0 <= page + step < pages else Look.BARRED
        button(scene, f"page {icon}", part, "", partial(turn, step), look, icon)
    label = _("Page {page:,} of {pages:,}").format(page=page + 1, pages=pages)
    scene.text(label, box.inset(66), 18, theme.MUTED, anchor="center")


def dialog_panel(scene: Scene, width: float, height: float) -> Box:
    """Draw a dialog's card around that much room, and return the room."""
    inside = scene.bounds.middle(width, height)
    scene.panel(inside.inset(-36, -28), scene.cloth.dialog, 20, theme.GOLD)
    return inside


def empty_note(scene: Scene, body: Box, words: str) -> None:
    x, y = body.centre
    for across, tilt in ((-50, 10), (50, -10)):
        scene.card(None, x + across, y - 110, 130, tilt)
    scene.text(words, body.strip(body.height / 2 + 30, 44), 24, anchor="center")
