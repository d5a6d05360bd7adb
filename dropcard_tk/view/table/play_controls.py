"""All that can be pressed at the table. An action's control has the action's words as its key."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dropcard_tk.engine.actions import Choose, Draw, MalformedActionError, Move, Pick, parse_action
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.legality import objection
from dropcard_tk.engine.observation import Observation, Phase, Rules
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced, printable
from dropcard_tk.text.prompts import explain_out_of_reach
from dropcard_tk.text.tips import Tip
from dropcard_tk.view import theme
from dropcard_tk.view.geometry import Box
from dropcard_tk.view.scene import Scene
from dropcard_tk.view.table.layout import ROW_CARD
from dropcard_tk.view.table.row import RAISED
from dropcard_tk.view.table.still import reachable, still_row
from dropcard_tk.view.table.tableau import Tableau
from dropcard_tk.view.widgets import Look, Press, button

if TYPE_CHECKING:
    from dropcard_tk.view.screens.play import PlayScreen

_BUTTON_WIDTH, _BUTTON_GAP = 204, 16


class _Offer(NamedTuple):
    key: str
    label: str
    press: Press
    look: Look = Look.GOLD
    icon: str = ""


def pointed_at(seen: Observation, key: str | None) -> Card | int | None:
    """The card in the grid, or the place in the row, that a control would take."""
    try:
        action = parse_action(key or "")
    except MalformedActionError:
        return None
    if objection(seen, action):
        return None
    if isinstance(action, Choose):
        return action.card
    return seen.target(action) if isinstance(action, Draw | Move | Pick) else None


class PlayControls:
    def __init__(self, screen: PlayScreen, scene: Scene) -> None:
        self._screen = screen
        self._scene = scene
        self._layout = screen.layout
        self._seen = screen.position.seen

    def draw(self, tableau: Tableau) -> None:
        screen, bar = self._screen, self._layout.bar_content
        self._draw_header()
        offers = list(self._offers()) if screen.awaits_a_person else []
        if screen.awaits_a_person and self._seen.to_play is not None:
            self._add_row() if self._seen.row else self._add_grid()
        taken = len(offers) * (_BUTTON_WIDTH + _BUTTON_GAP)
        for index, (key, label, press, look, icon) in enumerate(offers):
            box = bar.part(-taken + _BUTTON_GAP + index * (_BUTTON_WIDTH + _BUTTON_GAP))
            button(
                self._scene, key, box.part(0, _BUTTON_WIDTH).inset(0, 20), label, press, look, icon
            )
        if tip := screen.tip:
            self._draw_tip(tip)
        screen.draw_prompt(self._scene, tableau.prompt, bar.width - taken, bool(screen.refusal))

    def _offers(self) -> Iterator[_Offer]:
        screen, seen = self._screen, self._seen
        if screen.game.can_take_back:
            yield _Offer("take back", _("Take back"), screen.take_back, Look.GLASS)
        if seen.phase in (Phase.CHOOSE, Phase.PICK):
            yield _Offer("random", _("Pick for me"), screen.act_at_random, Look.GLASS)
        elif seen.phase is Phase.SHUFFLE:
            yield _Offer("go on", _("Shuffle"), screen.shuffle)
        elif seen.phase is Phase.MOVE:
            yield self._offer(Move.UP, _("Up {}").format(seen.number), "left")
            yield self._offer(Move.DOWN, _("Down {}").format(seen.number), "right")
        elif seen.phase is Phase.DRAW and seen.rules is Rules.MEMORY:
            yield self._offer(Draw.TOP, _("Draw top"))
            yield self._offer(Draw.BOTTOM, _("Draw bottom"))
        elif seen.phase is Phase.DRAW:
            yield self._offer(Draw.TOP, _("Draw"))
        elif screen.position.match_winner is None:
            yield _Offer("go on", _("Next round"), screen.next_round)
        else:
            yield _Offer("new", _("New game"), screen.navigator.show_setup, Look.GLASS)
            yield _Offer("go on", _("Rematch"), screen.rematch)

    def _offer(self, action: Draw | Move, label: str, icon: str = "") -> _Offer:
        look = Look.BARRED if objection(self._seen, action) else Look.GOLD
        return _Offer(str(action), label, partial(self._screen.act, action), look, icon)

    def _add_grid(self) -> None:
        for choice in map(Choose, DECK):
            box = self._layout.grid_place(choice.card).inset(-4, -3)
            is_free = choice.card not in self._seen.lost
            self._scene.control(str(choice), box, partial(self._screen.act, choice), is_free)

    def _add_row(self) -> None:
        screen, scene, seen = self._screen, self._scene, self._seen
        strips = still_row(self._layout, seen).strips
        if seen.phase is Phase.PICK:
            for place, strip in enumerate(strips):
                pick, box = Pick(place), strip.inset(0, -RAISED)
                scene.control(str(pick), box, partial(screen.act, pick), seen.row[place] is None)
            return
        lane = Box(strips[0].x, strips[0].y, strips[-1].right - strips[0].x, strips[0].height)
        scene.control("", lane, partial(screen.refuse, explain_out_of_reach(seen)), False)
        for place, action in reachable(seen).items():
            strip = strips[place]
            head = Box(strip.x - 5, strip.y - RAISED - 38, ROW_CARD + 10, RAISED + 38)
            for box in (strip.inset(-5).part(0, strip.width + 5), head):
                scene.control(str(action), box, partial(screen.act, action), focusable=False)

    def _draw_header(self) -> None:
        screen, scene, header = self._screen, self._scene, self._layout.header
        navigator, game = screen.navigator, screen.game
        button(scene, "title", header.part(0, 104), _("Menu"), navigator.show_title, icon="menu")
        button(scene, "rules", header.part(114, 128), _("How to play"), navigator.show_rules)
        if any(player.computer for player in screen.position.setup.players):
            label, icon = (_("Play"), "right") if screen.is_paused else (_("Pause"), "pause")
            button(scene, "pause", header.part(252, 108), label, screen.toggle_pause, icon=icon)
        screen.draw_round(scene, header.middle(440, header.height))
        if not game.is_safe:
            warning = header.part(-360, 226)
            scene.text(_("Not saved!"), warning, 18, theme.WARNING, bold=True, anchor="e")
            save_as = navigator.files.save_as
            button(scene, "save as", header.part(-122), _("Save As…"), save_as, Look.SELECTED)
        elif game.file and game.is_in_file:
            status = _("Saved in {file}").format(file=fenced(printable(game.file.name)))
            scene.text(status, header.part(-360), 16, theme.MUTED, anchor="e")
        else:
            scene.text(_("Saved"), header.part(-360), 16, theme.MUTED, anchor="e")

    def _draw_tip(self, tip: Tip) -> None:
        screen, scene = self._screen, self._scene
        is_low = self._seen.phase in (Phase.CHOOSE, Phase.OVER)
        band = self._layout.low_band if is_low else self._layout.band
        note = band.middle(970, band.height)
        scene.panel(note, theme.PAPER, 12)
        scene.glyph("sparkle", note.x + 24, note.centre[1], 24, "#a8680c")
        scene.text(tip.text, note.part(46, note.width - 250), 18, theme.DARK)
        buttons = note.part(-196, 188).middle(188, 28).columns(2, 10)
        turn_off = partial(screen.session.change_settings, tips=False)
        button(scene, "tip", buttons[0], _("Got it"), partial(screen.dismiss, tip), Look.ON_PAPER)
        button(scene, "no tips", buttons[1], _("No tips"), turn_off, Look.ON_PAPER)
