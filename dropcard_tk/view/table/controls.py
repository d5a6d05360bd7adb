"""The controller's offers as buttons and cards to press, and the rest of the bottom bar."""

from collections.abc import Callable, Sequence
from functools import partial

from dropcard_tk.controller.table.offers import Offer, Offers, Tools
from dropcard_tk.engine.actions import Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.text.names import in_a_list
from dropcard_tk.text.prompts import Prompt, Tone, explain_out_of_reach
from dropcard_tk.view.controls.widgets import offer_button, offer_control, offer_icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.resting import resting_row

_BADGE_ROOM = 44
# Each is a size of type and a number of lines, the largest first.
_TIP_FITS = ((22, 2), (17, 3))
_SENTENCE_FITS = ((36, 1), (27, 2), (19, 3))


def pointed_at(offers: Offers, focus: str | None) -> Card | int | None:
    """The card in the grid, or the index in the row, that the highlighted offer would take."""
    for offer in (*offers.buttons, *offers.cards):
        if offer.key == focus and offer.is_enabled:
            return offer.action.card if isinstance(offer.action, Choose) else offer.target
    return None


def next_in_line(keys: Sequence[str], focus: str | None, step: int) -> str | None:
    """The neighbouring button. From elsewhere, it is the one at the end that the arrow shows."""
    if not keys:
        return None
    if focus not in keys:
        return keys[0] if step < 0 else keys[-1]
    index = keys.index(focus) + step
    return keys[max(0, min(index, len(keys) - 1))]


def add_cards(
    scene: Scene,
    layout: Layout,
    position: Position,
    offers: Offers,
    refuse: Callable[[str], object],
) -> None:
    def add(offer: Offer, box: Box) -> None:
        is_focusable = offer.is_enabled and not isinstance(offer.action, Draw | Move)
        scene.add(offer_control(offer, box)._replace(focusable=is_focusable))

    row = resting_row(layout, position) if position.seen.row else None
    if any(offer.action for offer in offers.buttons):
        out_of_reach = partial(refuse, explain_out_of_reach(position.seen))
        scene.add(Control("row", layout.row, out_of_reach, _("The row"), focusable=False))
    for offer in (*offers.cards, *offers.buttons):
        if isinstance(offer.action, Choose):
            add(offer, layout.grid_box(offer.action.card).inset(-9, -3.9))
        elif row is None or offer.target is None:
            continue
        elif isinstance(offer.action, Pick):
            add(offer, row.strips[offer.target].inset(0, -row.lift))
        else:  # Both the raised card and the number above it make the move.
            strip = row.strips[offer.target]
            above = row.lift + _BADGE_ROOM
            add(offer, strip.inset(-5).part(0, strip.width + 5))
            width = row.cards[offer.target].width + 10
            add(offer, Box(strip.x - 5, strip.y - above, width, above))


def draw_bar(
    scene: Scene, layout: Layout, offers: Offers, prompt: Prompt, role: Role, gauge: float
) -> None:
    boxes = layout.buttons(len(offers.buttons))
    for offer, box in reversed(list(zip(offers.buttons, boxes, strict=True))):
        offer_button(scene, offer, box, role, gauge)
    draw_sentence(scene, layout.sentence(len(boxes)), prompt)


def draw_corners(scene: Scene, layout: Layout, tools: Tools, role: Role = Role.INTERRUPT) -> None:
    for index, offer in enumerate(tools.left_corner):
        offer_icon_button(scene, offer, layout.left_corner(index), role)
    for index, offer in enumerate(tools.right_corner):
        offer_icon_button(scene, offer, layout.right_corner(index), role)


def draw_badge(scene: Scene, box: Box, badge: Offer) -> None:
    scene.add(offer_control(badge, box, Role.INTERRUPT))
    scene.spoken.insert(0, in_a_list(filter(None, [badge.label, badge.detail])))
    scene.focus_ring(badge.key, box, 18)
    scene.panel(box, theme.PANEL, 18, theme.FAINT_LINE, 1)
    with scene.mirrored(box):
        scene.glyph(badge.icon, box.x + 30, box.centre[1], 34, theme.GOLD)
        words = box.part(56, box.width - 64)
        if scene.typeset(badge.detail, words.width, 17, True, 1, 24).is_cut:
            # A system's font may be too wide for one line.
            scene.text(badge.label, words.strip(2, 28), 20, theme.GOLD, bold=True)
            scene.text(badge.detail, words.strip(29, 42), 16, bold=True, lines=2)
        elif badge.detail:
            scene.text(badge.label, words.strip(7, 32), 22, theme.GOLD, bold=True)
            scene.text(badge.detail, words.strip(39, 24), 17, bold=True)
        else:
            scene.text(badge.label, words.inset(0, 4), 22, theme.GOLD, bold=True, lines=2)


def draw_sentence(scene: Scene, box: Box, prompt: Prompt) -> None:
    if prompt.reason:
        scene.text(
            prompt.reason, box.strip(-box.height - 2, 30), 23, bold=True, anchor="center", shadow=1
        )
        scene.text(
            prompt.words,
            box.strip(28, 50),
            38,
            theme.BRIGHT_GOLD,
            bold=True,
            anchor="center",
            shadow=2,
        )
    elif prompt.tone is Tone.TIP:
        scene.panel(box, theme.PAPER, 18)
        with scene.mirrored(box):
            scene.glyph("bulb", box.x + 30, box.centre[1], 36, theme.DEEP_GOLD)
            words = box.inset(0, 2).part(56, box.width - 66)
            size, lines = largest_that_fits(scene, prompt.words, words, _TIP_FITS)
            scene.text(prompt.words, words, size, theme.DARK, bold=True, lines=lines)
    else:
        colour = theme.WARNING if prompt.tone is Tone.REFUSAL else theme.CREAM
        size, lines = largest_that_fits(scene, prompt.words, box, _SENTENCE_FITS)
        scene.text(
            prompt.words, box, size, colour, bold=True, anchor="center", lines=lines, shadow=2
        )


def largest_that_fits(
    scene: Scene, words: str, box: Box, fits: Sequence[tuple[int, int]]
) -> tuple[int, int]:
    """The first size and number of lines at which the words hardly have to shrink."""
    for size, lines in fits:
        block = scene.typeset(words, box.width, size, bold=True, lines=lines, height=box.height)
        if block.pixels >= scene.px(size * 0.9) and not block.is_cut:
            break
    return size, lines
