"""The controller's offers as buttons and cards to press, and the rest of the bottom bar."""

from collections.abc import Callable
from functools import partial

from dropcard_tk.controller.table.offers import Offer, Offers
from dropcard_tk.engine.actions import Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation
from dropcard_tk.engine.rules import Rules
from dropcard_tk.text import _
from dropcard_tk.text.names import in_a_list
from dropcard_tk.text.prompts import Prompt, Tone, explain_out_of_reach
from dropcard_tk.text.rule_sets import words_for
from dropcard_tk.view.controls.widgets import offer_button, offer_control
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Press, Role, State
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.resting import resting_row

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
            add(offer, row.strips[action.index].inset(0, -row.lift))
        elif row and isinstance(action, Draw | Move):  # the raised card, and its number above
            place, above = position.seen.target(action), row.lift + _BADGE_ROOM
            strip = row.strips[place]
            add(offer, strip.inset(-5).part(0, strip.width + 5))
            add(offer, Box(strip.x - 5, strip.y - above, row.cards[place].width + 10, above))


def draw_bar(
    scene: Scene, layout: Layout, offers: Offers, prompt: Prompt, role: Role, gauge: float
) -> None:
    boxes = layout.buttons(len(offers.buttons))
    for offer, box in reversed(list(zip(offers.buttons, boxes, strict=True))):
        offer_button(scene, offer, box, role, gauge)
    draw_sentence(scene, layout.sentence(len(boxes)), prompt)


def draw_rules_badge(scene: Scene, box: Box, name: str, rules: Rules, explain: Press) -> None:
    scene.add(Control("badge", box, explain, name, Role.INTERRUPT, detail=words_for(rules).goal))
    scene.spoken.insert(0, in_a_list([name, words_for(rules).goal]))
    scene.focus_ring("badge", box, 18)
    scene.panel(box, theme.PANEL, 18, theme.FAINT_LINE, 1)
    with scene.mirrored(box):
        scene.glyph(words_for(rules).icon, box.x + 30, box.centre[1], 34, theme.GOLD)
        words = box.part(56, box.width - 64)
        scene.text(name, words.strip(7, 32), 22, theme.GOLD, bold=True)
        scene.text(words_for(rules).goal, words.strip(39, 24), 17, bold=True)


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
            size, lines = _largest_that_fits(scene, prompt.words, words, (22, 2), (17, 3))
            scene.text(prompt.words, words, size, theme.DARK, bold=True, lines=lines)
    else:
        colour = theme.WARNING if prompt.tone is Tone.REFUSAL else theme.CREAM
        size, lines = _largest_that_fits(scene, prompt.words, box, (36, 1), (27, 2), (19, 3))
        scene.text(
            prompt.words, box, size, colour, bold=True, anchor="center", lines=lines, shadow=2
        )


def _largest_that_fits(
    scene: Scene, words: str, box: Box, *settings: tuple[int, int]
) -> tuple[int, int]:
    """The first size and number of lines at which the words hardly have to shrink."""
    for size, lines in settings:
        block = scene.typeset(words, box.width, size, True, lines, box.height)
        if block.pixels >= scene.px(size * 0.9) and not block.is_cut:
            break
    return size, lines
