"""Buttons and other widgets, drawn into a scene. The focus refers to each by its key."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.offers import Offer
from dropcard_tk.text import _, language
from dropcard_tk.text.default_names import as_shown
from dropcard_tk.text.figures import figure
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.controls.direction_label import DIRECTIONS, draw_direction_label
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.control import Control, Press, Role, State, TextBox
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import Outfit
from dropcard_tk.view.drawing.scene import Scene

_Value = TypeVar("_Value")
_LARGEST_RADIUS = 18
_NAME_SIZE = 22
_PRICE_WIDTH = 60


class Look(Enum):
    GOLD = auto()
    GLASS = auto()
    SELECTED = auto()
    DISABLED = auto()


# Fill, fill when highlighted, outline and ink.
_COLOURS = {
    Look.GOLD: (theme.GOLD, theme.BRIGHT_GOLD, None, theme.DARK),
    Look.GLASS: (theme.GLASS, theme.BRIGHT_GLASS, theme.FAINT_LINE, theme.CREAM),
    Look.SELECTED: (theme.CREAM, theme.WHITE, None, theme.DARK),
    Look.DISABLED: (theme.DEEP_PANEL, theme.DEEP_PANEL, None, theme.GREY),
}


_STATES = {Look.SELECTED: State.SELECTED, Look.DISABLED: State.DISABLED}


def button(
    scene: Scene,
    key: str,
    box: Box,
    label: str,
    press: Press,
    look: Look = Look.GLASS,
    icon: str = "",
    role: Role = Role.BUTTON,
) -> None:
    state = _STATES.get(look, State.READY)
    face, ink = _draw_base(scene, Control(key, box, press, label, role, state), look)
    _draw_label(scene, face, label, icon, ink)


def offer_control(offer: Offer, box: Box, role: Role = Role.COMMIT) -> Control:
    state = _STATES.get(_look_of(offer), State.READY)
    return Control(offer.key, box, offer.press, offer.label, role, state, detail=offer.detail)


def offer_button(
    scene: Scene, offer: Offer, box: Box, role: Role = Role.COMMIT, filled: float = 1
) -> None:
    """While a result holds, the button is a gauge that has `filled` so far."""
    control = offer_control(offer, box, role)
    if filled < 1:
        scene.add(control)
        scene.focus_ring(offer.key, box, _LARGEST_RADIUS)
        scene.gauge(box, _LARGEST_RADIUS, filled)
        _draw_offer_label(scene, box.strip(0, box.height - 4), offer, theme.CREAM)
        return
    look = _look_of(offer)
    face, ink = _draw_base(scene, control, look)
    if look is Look.GLASS:  # Its words are a size smaller than the main button's.
        face = face.inset(0, 6)
    _draw_offer_label(scene, face, offer, ink)


def _draw_offer_label(scene: Scene, face: Box, offer: Offer, ink: str) -> None:
    if offer.action and offer.icon in DIRECTIONS:
        draw_direction_label(scene, face, offer, ink)
    else:
        _draw_label(scene, face, offer.label, offer.icon, ink)


def tool_button(scene: Scene, offer: Offer, box: Box, role: Role = Role.BUTTON) -> None:
    button(scene, offer.key, box, offer.label, offer.press, _look_of(offer), offer.icon, role)


def priced_button(scene: Scene, offer: Offer, box: Box) -> None:
    """Its price is a minus and a star. It is guarded, so a hasty press costs nothing."""
    face, ink = _draw_base(scene, offer_control(offer, box), _look_of(offer))
    tag = face.part(-_PRICE_WIDTH - 8, _PRICE_WIDTH).middle(_PRICE_WIDTH, 32)
    with scene.mirrored(box):
        scene.glyph(offer.icon, face.x + 24, face.centre[1], 22, ink)
        scene.text(offer.label, face.part(44, tag.x - face.x - 48), 22, ink, bold=True)
        if offer.price:
            x, y = tag.centre
            scene.panel(tag, theme.NAME_PLATE, 16)
            scene.glyph("minus", x - 12, y, 14, theme.GOLD)
            scene.glyph("star", x + 9, y, 21, theme.GOLD)


def offer_icon_button(scene: Scene, offer: Offer, box: Box, role: Role = Role.BUTTON) -> None:
    icon_button(scene, offer.key, box, offer.label, offer.press, offer.icon, _look_of(offer), role)


def _look_of(offer: Offer) -> Look:
    if not offer.is_enabled:
        return Look.DISABLED
    if offer.is_on:
        return Look.SELECTED
    return Look.GOLD if offer.is_main else Look.GLASS


def _label_size(button_height: float) -> int:
    if button_height > 64:
        return 32
    if button_height > 50:
        return 23
    if button_height > 36:
        return 19
    return 16


def _icon_room(icon: str, size: int) -> float:
    return size * 1.35 if icon else 0


def _draw_label(scene: Scene, box: Box, label: str, icon: str, ink: str) -> None:
    size = _label_size(box.height)
    room = box.width - 20 - _icon_room(icon, size)
    if scene.typeset(label, room, size, bold=True, lines=1, height=box.height).is_cut:
        size = size * 3 // 4
    icon_room = _icon_room(icon, size)
    words = box.inset(10).part(0, box.width - 20 - icon_room)
    width = scene.width_of(label, words, size)
    left = box.centre[0] - (width + icon_room) / 2
    follows = icon in ("right", "forward")
    if icon:
        x = left + width + icon_room - size / 2 if follows else left + size / 2
        scene.glyph(icon, x, box.centre[1], size * 0.95, ink)
    scene.text(label, words._replace(x=left if follows else left + icon_room), size, ink, bold=True)


def face_button(
    scene: Scene,
    key: str,
    box: Box,
    label: str,
    press: Press,
    outfit: Outfit,
    role: Role = Role.BUTTON,
) -> None:
    scene.add(Control(key, box, press, label, role))
    scene.focus_ring(key, box, box.width / 2)
    mood = Mood.DELIGHTED if scene.focus == key else Mood.CALM
    scene.face(outfit, *box.centre, box.width, mood)


def add_button(scene: Scene, face: Box, name: Box, label: str, press: Press) -> None:
    """An empty ring among faces."""
    scene.add(Control("add", face, press, label))
    scene.focus_ring("add", face, face.width / 2)
    ring = shapes.disc(scene.px(face.width), theme.GLASS, theme.FAINT_LINE, "", theme.CLEAR)
    scene.put(ring, *face.centre)
    scene.glyph("plus", *face.centre, face.width * 0.36, theme.GOLD)
    scene.text(label, name, 20, bold=True, anchor="center")


class Typing(NamedTuple):
    on_change: Callable[[str], object]
    on_too_long: Callable[[], object]


def name_field(
    scene: Scene, key: str, box: Box, name: str, press: Press, is_bad: bool, typing: Typing | None
) -> None:
    scene.add(Control(key, box, press, _("Name"), Role.TEXT_BOX, detail=bidi_isolated(name)))
    scene.focus_ring(key, box, 12)
    scene.panel(box, theme.PAPER, 12, theme.ALARM if is_bad else None, thick=3)
    inside = box.inset(10, 5)
    if typing:
        block = scene.typeset(
            "", inside.width, _NAME_SIZE, bold=True, lines=1, height=inside.height
        )
        x, y, width, height = map(scene.px, scene.reflected(inside))
        pixels = (x, y, width, height)
        scene.text_box = TextBox(
            key, pixels, block.font, as_shown(name), typing.on_change, typing.on_too_long
        )
    else:
        scene.text(bidi_isolated(name), inside, _NAME_SIZE, theme.DARK, bold=True, anchor="center")


def icon_button(
    scene: Scene,
    key: str,
    box: Box,
    label: str,
    press: Press,
    icon: str,
    look: Look = Look.GLASS,
    role: Role = Role.BUTTON,
) -> None:
    """Its label is not drawn."""
    state = _STATES.get(look, State.READY)
    box, ink = _draw_base(scene, Control(key, box, press, label, role, state), look)
    if look is Look.DISABLED:
        ink = theme.FAINT_LINE
    scene.glyph(icon, *box.centre, min(26, box.height * 0.56), ink)


def _draw_base(scene: Scene, control: Control, look: Look) -> tuple[Box, str]:
    """Returns the room on the button's face, and the ink to use there."""
    fill, hover_fill, line, ink = _COLOURS[look]
    box = control.box
    radius = min(_LARGEST_RADIUS, box.height / 3.6)
    width, height = scene.px(box.width), scene.px(box.height)
    scene.add(control)
    scene.focus_ring(control.key, box, radius)
    if scene.focus == control.key:
        fill = hover_fill
        if line:
            line = theme.MUTED
    if look is Look.DISABLED:  # a dashed outline, so that it differs without colour too
        thickness = max(1, scene.px(1.5))
        outline = shapes.dashed(width, height, scene.px(radius), theme.FAINT_LINE, thickness, fill)
        scene.put(outline, *box.centre)
        return box, ink
    if look is not Look.GOLD:
        scene.panel(box, fill, radius, line, thick=1)
        return box, ink
    cap = shapes.key_cap(width, height, scene.px(radius), fill, scene.px(4))
    scene.put(cap, *box.centre)
    return box.strip(0, box.height - 4), ink


def choice(
    scene: Scene,
    key: str,
    box: Box,
    labels: Mapping[_Value, str],
    chosen: _Value,
    choose: Callable[[_Value], object],
) -> None:
    columns = box.columns(len(labels), 10)
    for index, (value, label) in enumerate(labels.items()):
        look = Look.SELECTED if value == chosen else Look.GLASS
        button(scene, f"{key} {index}", columns[index], label, partial(choose, value), look)


def stepper(
    scene: Scene, key: str, box: Box, value: int, limits: range, change: Callable[[int], object]
) -> None:
    less, middle, more = box.columns(3, 6)
    steps = ("minus", _("Fewer"), less, value - 1), ("plus", _("More"), more, value + 1)
    for icon, label, part, wanted in steps:
        look = Look.GLASS if wanted in limits else Look.DISABLED
        icon_button(scene, f"{key} {icon}", part, label, partial(change, wanted), icon, look)
    scene.text(str(value), middle, 28, theme.GOLD, bold=True, anchor="center")


def heading(scene: Scene, title: str, back: Press) -> Box:
    """Draw a page's title and its way back, and return the room below them."""
    top = scene.page.inset(48).strip(28, 52)
    button(scene, "back", top.part(0, 130).inset(0, 4), _("Back"), back, icon="back")
    scene.text(title, top.inset(260), 40, theme.GOLD, bold=True, anchor="center", shadow=3)
    return scene.page.inset(48).strip(100, 672)


def language_button(scene: Scene, box: Box, press: Press) -> None:
    """The globe icon lets people find this button in a language that they cannot read."""
    with scene.about(_("Language")):
        button(scene, "language", box, language().own_name, press, icon="globe")


def pager(scene: Scene, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> None:
    if pages < 2:
        return
    box = box.middle(330, 44)
    for icon, label, part, step in (
        ("back", _("Previous page"), box.part(0, 60), -1),
        ("forward", _("Next page"), box.part(-60), 1),
    ):
        look = Look.GLASS if 0 <= page + step < pages else Look.DISABLED
        icon_button(scene, f"page {icon}", part, label, partial(turn, step), icon, look)
    label = _("Page {page} of {pages}").format(page=figure(page + 1), pages=figure(pages))
    scene.text(label, box.inset(66), 18, theme.MUTED, anchor="center", spoken=True)


def dialog_panel(scene: Scene, width: float, height: float) -> Box:
    """Draw a dialog's card around that much room, and return the room."""
    inside = scene.bounds.middle(width, height)
    scene.panel(inside.inset(-36, -28), scene.cloth.dialog, 20, theme.GOLD)
    return inside


def dialog_with_title(
    scene: Scene, width: float, height: float, title: str, close: Press, spare: float = 0
) -> Box:
    """A dialog's card with its title and Close, around that much room.

    The title leaves `spare` room beside Close.
    """
    inside = dialog_panel(scene, width, height + 66)
    scene.text(title, inside.strip(0, 52).part(0, width - 170 - spare), 30, theme.GOLD, bold=True)
    button(scene, "back", inside.strip(2, 48).part(-130), _("Close"), close)
    return inside.strip(66, height)


def empty_note(scene: Scene, body: Box, words: str) -> None:
    x, y = body.centre
    for across, tilt in ((-50, 10), (50, -10)):
        scene.card(None, x + across, y - 110, 130, tilt)
    scene.text(words, body.strip(body.height / 2 + 30, 44), 24, anchor="center", spoken=True)


def phone_badge(scene: Scene, x: float, y: float, size: float, is_online: bool) -> None:
    """An offline phone differs in its icon too, so that the state does not depend on colour."""
    fill = theme.PAINTS[3] if is_online else theme.WARNING
    mark = "phone" if is_online else "cross"
    scene.put(shapes.disc(scene.px(size), fill, theme.DARK, mark, theme.DARK), x, y)


def progress_bar(scene: Scene, line: Box, done: int, needed: int) -> None:
    scene.text(f"{done}/{needed}", line.part(-72), 17, bold=True, anchor="e")
    bar = line.part(0, line.width - 76).middle(line.width - 76, 12)
    scene.panel(bar, theme.DEEP_PANEL, 6)
    if done:
        scene.panel(bar.part(0, max(12, bar.width * done / needed)), theme.GOLD, 6)


def difficulty(scene: Scene, box: Box, turns: int) -> None:
    """A bulb for each turn that a puzzle takes."""
    for cell in box.middle(box.height * turns, box.height).columns(turns, 0):
        scene.glyph("bulb", *cell.centre, box.height * 0.85, theme.GOLD)
