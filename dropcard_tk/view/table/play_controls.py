"""All that can be pressed at the table."""

from functools import partial

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table import Table
from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.legality import objection
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.text import _
from dropcard_tk.text.names import card_name, fenced, printable
from dropcard_tk.text.prompts import Prompt, describe_search, explain_out_of_reach
from dropcard_tk.view.controls.widgets import Look, button, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role, State
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import ROW_CARD, Layout
from dropcard_tk.view.table.offers import offers_at, press_for
from dropcard_tk.view.table.row import RAISED
from dropcard_tk.view.table.still import reachable, still_row
from dropcard_tk.view.table.surround import draw_sentence
from dropcard_tk.view.table.tableau import Tableau

_BADGE_ROOM = 40


def pointed_at(seen: Observation, control: Control | None) -> Card | int | None:
    """The card in the grid, or the place in the row, that a control would take."""
    action = control.action if control and control.state is State.READY else None
    if isinstance(action, Choose):
        return action.card
    return seen.target(action) if isinstance(action, Draw | Move | Pick) else None


class PlayControls:
    def __init__(
        self, scene: Scene, layout: Layout, table: Table, documents: Documents, routes: Routes
    ) -> None:
        self._scene = scene
        self._layout = layout
        self._table = table
        self._documents = documents
        self._routes = routes
        self._seen = table.position.seen

    def draw(self, tableau: Tableau, is_still: bool) -> None:
        table, layout = self._table, self._layout
        if is_still:
            self._add_seats()
            if table.needs_a_person and self._seen.to_play is not None:
                self._add_row() if self._seen.row else self._add_grid()
            sides = layout.left_button, layout.right_button
            for offer, box in zip(offers_at(table), sides, strict=True):
                if offer:
                    key, label, press, icon, look, action = offer
                    button(self._scene, key, box, label, press, look, icon, Role.COMMIT, action)
        self._draw_corners()
        self._draw_status(tableau)
        draw_sentence(self._scene, layout.sentence, tableau.prompt)

    def _add_seats(self) -> None:
        for seat, place in enumerate(self._layout.seats):
            words = describe_search(self._table.position, seat)
            box = Box(
                place.name.x, place.face.y, place.name.width, place.name.bottom - place.face.y
            )
            say = partial(self._table.say, Prompt(words))
            self._scene.add(Control(f"seat {seat}", box, say, words, focusable=False))

    def _add_card(self, action: Action, box: Box, label: str, focusable: bool = True) -> None:
        state = State.BARRED if objection(self._seen, action) else State.READY
        focusable = focusable and state is State.READY
        press = press_for(self._table, action)
        self._scene.add(
            Control(str(action), box, press, label, Role.COMMIT, state, action, focusable)
        )

    def _add_grid(self) -> None:
        for card in DECK:
            box = self._layout.grid_place(card).inset(-9, -3.9)
            self._add_card(Choose(card), box, card_name(card))

    def _add_row(self) -> None:
        seen, label = self._seen, _("Card {}").format
        strips = still_row(self._layout, seen).strips
        if seen.phase is Phase.PICK:
            for place, strip in enumerate(strips):
                self._add_card(Pick(place), strip.inset(0, -RAISED), label(place + 1))
            return
        lane = Box(strips[0].x, strips[0].y, strips[-1].right - strips[0].x, strips[0].height)
        refuse = partial(self._table.refuse, explain_out_of_reach(seen))
        self._scene.add(Control("row", lane, refuse, _("The row"), focusable=False))
        for place, action in reachable(seen).items():
            strip, above = strips[place], RAISED + _BADGE_ROOM
            head = Box(strip.x - 5, strip.y - above, ROW_CARD + 10, above)
            for box in (strip.inset(-5).part(0, strip.width + 5), head):
                self._add_card(action, box, label(place + 1), focusable=False)

    def _draw_corners(self) -> None:
        table, routes = self._table, self._routes
        (menu, pause), (rules, log) = self._layout.left_corner, self._layout.right_corner
        corner = partial(icon_button, self._scene, role=Role.INTERRUPT)
        corner("menu", menu, _("Menu"), routes.show_table_menu, "menu")
        if table.is_paused:
            corner("pause", pause, _("Play"), table.toggle_pause, "right", Look.GOLD)
        elif table.has_computers:
            corner("pause", pause, _("Pause"), table.toggle_pause, "pause")
        corner("rules", rules, _("How to play"), routes.show_rules, "question")
        corner("log", log, _("So far"), lambda: routes.show_log(table.told), "log")

    def _draw_status(self, tableau: Tableau) -> None:
        copies, scene, position = self._table.game.copies, self._scene, tableau.position
        box = self._layout.under_row.middle(560, self._layout.under_row.height)
        if not copies.is_safe:
            box = box.middle(300, box.height)._replace(y=box.y if position.seen.row else 4)
            label, save_as = _("Not saved! Save As…"), self._documents.save_as
            button(scene, "save as", box, label, save_as, Look.SELECTED, role=Role.INTERRUPT)
        elif position.seen.row and not tableau.is_bare:
            if copies.file and copies.is_in_file:
                status = _("Round {number} · Saved in {file}")
            else:
                status = _("Round {number} · Saved")
            file = fenced(printable(copies.file.name if copies.file else ""))
            words = status.format(number=position.round_number, file=file)
            scene.text(words, box, 16, theme.MUTED, anchor="center")
