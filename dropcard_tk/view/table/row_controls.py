"""The cards that can be pressed, in the grid or in the row."""

from collections.abc import Callable
from functools import partial

from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.legality import objection
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.text import _
from dropcard_tk.text.names import card_name
from dropcard_tk.text.prompts import explain_out_of_reach
from dropcard_tk.view.drawing.control import Control, Role, State
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.resting import reachable, resting_row
from dropcard_tk.view.table.row import RAISED
from dropcard_tk.view.table.spoken import place_numbers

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
    play: Callable[[Action], object],
    refuse: Callable[[str], object],
) -> None:
    seen, numbered = position.seen, _("Card {}").format

    def add(action: Action, box: Box, label: str, focusable: bool = True) -> None:
        state = State.DISABLED if objection(seen, action) else State.READY
        press, focusable = partial(play, action), focusable and state is State.READY
        scene.add(Control(str(action), box, press, label, Role.COMMIT, state, action, focusable))

    if not seen.row:
        for card in DECK:
            add(Choose(card), layout.grid_place(card).inset(-9, -3.9), card_name(card))
        return
    row, numbers = resting_row(layout, position), place_numbers(position)
    if seen.phase is Phase.PICK:
        for place, strip in enumerate(row.strips):
            add(Pick(place), strip.inset(0, -RAISED), numbered(numbers[place]))
        return
    out_of_reach = partial(refuse, explain_out_of_reach(seen))
    scene.add(Control("row", layout.row, out_of_reach, _("The row"), focusable=False))
    for place, action in reachable(seen).items():
        strip, above = row.strips[place], RAISED + _BADGE_ROOM
        head = Box(strip.x - 5, strip.y - above, row.cards[place].width + 10, above)
        for box in (strip.inset(-5).part(0, strip.width + 5), head):
            add(action, box, numbered(numbers[place]), focusable=False)
