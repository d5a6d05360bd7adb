"""All that can be pressed at the table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table import Table
from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.legality import objection
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.text import _
from dropcard_tk.text.names import card_name, fenced, printable
from dropcard_tk.text.prompts import explain_out_of_reach
from dropcard_tk.text.tips import Tip
from dropcard_tk.view.controls.widgets import Look, button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Press, Role, State
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import ROW_CARD, Layout
from dropcard_tk.view.table.row import RAISED
from dropcard_tk.view.table.still import reachable, still_row
from dropcard_tk.view.table.surround import draw_prompt, draw_round
from dropcard_tk.view.table.tableau import Tableau

_BUTTON_WIDTH, _BUTTON_GAP = 204, 16


class _Offer(NamedTuple):
    key: str
    label: str
    press: Press
    look: Look = Look.GOLD
    icon: str = ""
    action: Action | None = None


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
        table, scene, bar = self._table, self._scene, self._layout.bar_content
        self._draw_header(tableau)
        is_open = is_still and table.needs_a_person
        offers = list(self._offers()) if is_open else []
        if is_open and self._seen.to_play is not None:
            self._add_row() if self._seen.row else self._add_grid()
        taken = len(offers) * (_BUTTON_WIDTH + _BUTTON_GAP)
        for index, (key, label, press, look, icon, action) in enumerate(offers):
            box = bar.part(-taken + _BUTTON_GAP + index * (_BUTTON_WIDTH + _BUTTON_GAP))
            box = box.part(0, _BUTTON_WIDTH).inset(0, 20)
            button(scene, key, box, label, press, look, icon, Role.COMMIT, action)
        if is_open and (tip := table.tip):
            self._draw_tip(tip)
        draw_prompt(scene, self._layout, tableau.prompt, bar.width - taken, bool(table.refusal))

    def _offers(self) -> Iterator[_Offer]:
        table, seen = self._table, self._seen
        go_on = partial(table.go_on, table.revision)
        if table.game.can_take_back:
            take_back = partial(table.take_back, table.revision)
            yield _Offer("take back", _("Take back"), take_back, Look.GLASS)
        if seen.phase in (Phase.CHOOSE, Phase.PICK):
            at_random = partial(table.act_at_random, seen.seat, table.revision)
            yield _Offer("random", _("Pick for me"), at_random, Look.GLASS)
        elif seen.phase is Phase.SHUFFLE:
            yield _Offer("go on", _("Shuffle"), go_on)
        elif seen.phase is Phase.MOVE:
            yield self._offer(Move.UP, _("Up {}").format(seen.number), "left")
            yield self._offer(Move.DOWN, _("Down {}").format(seen.number), "right")
        elif seen.phase is Phase.DRAW and seen.rules.either_end:
            yield self._offer(Draw.TOP, _("Draw top"))
            yield self._offer(Draw.BOTTOM, _("Draw bottom"))
        elif seen.phase is Phase.DRAW:
            yield self._offer(Draw.TOP, _("Draw"))
        elif table.position.match_winner is None:
            yield _Offer("go on", _("Next round"), go_on)
        else:
            yield _Offer("new", _("New game"), self._routes.show_setup, Look.GLASS)
            yield _Offer("go on", _("Rematch"), self._rematch)

    def _rematch(self) -> None:
        self._table.dismiss(self._table.tip)
        self._documents.start(self._table.position.setup.rotated())

    def _offer(self, action: Draw | Move, label: str, icon: str = "") -> _Offer:
        look = Look.BARRED if objection(self._seen, action) else Look.GOLD
        return _Offer(str(action), label, self._play(action), look, icon, action)

    def _play(self, action: Action) -> Press:
        return partial(self._table.act, self._seen.seat, self._table.revision, action)

    def _add_card(self, action: Action, box: Box, label: str, focusable: bool = True) -> None:
        state = State.BARRED if objection(self._seen, action) else State.READY
        focusable = focusable and state is State.READY
        press = self._play(action)
        self._scene.add(
            Control(str(action), box, press, label, Role.COMMIT, state, action, focusable)
        )

    def _add_grid(self) -> None:
        for card in DECK:
            box = self._layout.grid_place(card).inset(-4, -3)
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
        self._scene.add(Control("", lane, refuse, _("The row"), focusable=False))
        for place, action in reachable(seen).items():
            strip = strips[place]
            head = Box(strip.x - 5, strip.y - RAISED - 38, ROW_CARD + 10, RAISED + 38)
            for box in (strip.inset(-5).part(0, strip.width + 5), head):
                self._add_card(action, box, label(place + 1), focusable=False)

    def _draw_header(self, tableau: Tableau) -> None:
        table, scene, header = self._table, self._scene, self._layout.header
        urgent = partial(button, scene, role=Role.INTERRUPT)
        urgent("title", header.part(0, 104), _("Menu"), self._documents.leave_table, icon="menu")
        urgent("rules", header.part(114, 128), _("How to play"), self._routes.show_rules)
        if table.has_computers:
            label, icon = (_("Play"), "right") if table.is_paused else (_("Pause"), "pause")
            urgent("pause", header.part(252, 108), label, table.toggle_pause, icon=icon)
        draw_round(scene, self._layout, tableau.position)
        copies = table.game.copies
        if not copies.is_safe:
            warning = header.part(-360, 226)
            scene.text(_("Not saved!"), warning, 18, theme.WARNING, bold=True, anchor="e")
            save_as = self._documents.save_as
            urgent("save as", header.part(-122), _("Save As…"), save_as, Look.SELECTED)
        elif copies.file and copies.is_in_file:
            status = _("Saved in {file}").format(file=fenced(printable(copies.file.name)))
            scene.text(status, header.part(-360), 16, theme.MUTED, anchor="e")
        else:
            scene.text(_("Saved"), header.part(-360), 16, theme.MUTED, anchor="e")

    def _draw_tip(self, tip: Tip) -> None:
        table, scene = self._table, self._scene
        is_low = self._seen.phase in (Phase.CHOOSE, Phase.OVER)
        band = self._layout.low_band if is_low else self._layout.band
        note = band.middle(970, band.height)
        scene.panel(note, theme.PAPER, 12)
        scene.glyph("sparkle", note.x + 24, note.centre[1], 24, "#a8680c")
        scene.text(tip.text, note.part(46, note.width - 250), 18, theme.DARK)
        buttons = note.part(-196, 188).middle(188, 28).columns(2, 10)
        button(scene, "tip", buttons[0], _("Got it"), partial(table.dismiss, tip), Look.ON_PAPER)
        button(scene, "no tips", buttons[1], _("No tips"), table.turn_tips_off, Look.ON_PAPER)
