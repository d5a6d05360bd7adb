"""The controller's offers as buttons and cards to press, and the sentence beside them."""

from collections.abc import Callable
from functools import partial

from dropcard_tk.controller.table.offers import Offer, Offers
from dropcard_tk.engine.actions import Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt, Tone, explain_out_of_reach
from dropcard_tk.view.controls.widgets import offer_button, offer_control
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role, State
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.resting import resting_row
from dropcard_tk.view.table.row import RAISED

_BADGE_ROOM = 44


def pointed_at(seen: Observation, control: Control | None) -> Card | int | None:
    """The card in the grid, or the place in the row, that a control would take."""
    action = control.action if control and control.state is State.READY else None
    if isinstance(action, Choose):
        return action.card
    return seen.target(action) if isinstance(action, Draw | Move | Pick) else None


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
        if isinstance(action := offer.action, Choose):
            add(offer, layout.grid_place(action.card).inset(-9, -3.9))
        elif row and isinstance(action, Pick):
            add(offer, row.strips[action.place].inset(0, -RAISED))
        elif row and isinstance(action, Draw | Move):  # the raised card, and its number above
            place, above = position.seen.target(action), RAISED + _BADGE_ROOM
            strip = row.strips[place]
            add(offer, strip.inset(-5).part(0, strip.width + 5))
            add(offer, Box(strip.x - 5, strip.y - above, row.cards[place].width + 10, above))


def draw_bar(scene: Scene, layout: Layout, offers: Offers, prompt: Prompt, role: Role) -> None:
    boxes = layout.buttons(len(offers.buttons))
    for offer, box in reversed(list(zip(offers.buttons, boxes, strict=True))):
        offer_button(scene, offer, box, role)
    draw_sentence(scene, layout.sentence(len(boxes)), prompt)


def draw_sentence(scene: Scene, box: Box, prompt: Prompt) -> None:
    if prompt.tone is Tone.TIP:
        scene.panel(box, theme.PAPER, 18)
        with scene.mirrored(box):
            scene.glyph("bulb", box.x + 36, box.centre[1], 38, theme.DEEP_GOLD)
            words = box.inset(0, 4).part(68, box.width - 82)
            scene.text(prompt.words, words, 22, theme.DARK, bold=True, lines=2)
        return
    colour = theme.WARNING if prompt.tone is Tone.REFUSAL else theme.CREAM
    on_one_line = scene.typeset(prompt.words, box.width, 36, True, 1, box.height)
    size, lines = (36, 1) if on_one_line.pixels >= scene.px(33) else (26, 2)
    scene.text(prompt.words, box, size, colour, bold=True, anchor="center", lines=lines, shadow=2)
