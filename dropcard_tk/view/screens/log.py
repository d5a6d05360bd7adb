"""All that has happened in this match, in a list that scrolls, and the odds."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.events import Chose, Event, Found, LastHidden, TurnedUp, Won
from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.text.narration import announce_winner, narrate
from dropcard_tk.text.prompts import describe_odds, describe_search
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import Look, button, dialog_panel, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_LINES = 11
_PITCH = 52
_LINES_A_STEP = 3


class _Entry(NamedTuple):
    words: str
    event: Event | None = None
    is_heading: bool = False


class LogDialog(Screen):
    is_dialog = True

    def __init__(self, app: App, rounds: Sequence[Position], notes: Sequence[str]) -> None:
        super().__init__(app)
        self._position = rounds[-1]
        self._entries = [entry for position in rounds for entry in _entries_of(position)]
        self._entries += map(_Entry, notes)
        self._last_top = max(0, len(self._entries) - _LINES)
        self._top = self._last_top

    @property
    def caption(self) -> str:
        return _("So far")

    def turn_page(self, step: int) -> None:
        self._scroll_to(self._top + step * _LINES_A_STEP)

    def focus_after_arrow(self, scene: Scene, arrow: str) -> str | None:
        if arrow in ("Up", "Down"):
            step = 1 if arrow == "Down" else -1
            self._scroll_to(self._top + step)
            return self.focus
        return super().focus_after_arrow(scene, arrow)

    def compose(self, scene: Scene) -> None:
        scene.names = self._position.setup.names
        inside = dialog_panel(scene, 920, 108 + _LINES * _PITCH)
        top = inside.strip(0, 52)
        scene.text(self.caption, top.part(0, 500), 28, theme.GOLD, bold=True)
        button(scene, "back", top.part(-150), _("Close"), self.escape, Look.GOLD)
        body = inside.strip(68, _LINES * _PITCH)
        in_sight = self._entries[self._top : self._top + _LINES]
        for index, entry in enumerate(in_sight):
            line = body.strip(_PITCH * index, _PITCH - 4).part(0, body.width - 60)
            self._compose_entry(scene, line, entry)
        if self._position.seen.face_down:
            odds = describe_odds(self._position.seen)
            scene.text(odds, inside.strip(-34, 34), 20, theme.BRIGHT_GOLD, bold=True, spoken=True)
        if self._last_top:
            self._compose_scroll_bar(scene, body.part(-44))

    def _compose_entry(self, scene: Scene, line: Box, entry: _Entry) -> None:
        words, event, is_heading = entry
        if is_heading:
            scene.text(words, line, 22, theme.GOLD, bold=True, spoken=True)
            return
        scene.panel(line, theme.FAINT_PANEL, 10)
        if isinstance(event, Chose | TurnedUp | Won | Found | LastHidden):
            seat = event.seat if isinstance(event, Chose | TurnedUp) else event.owner
            outfit = outfit_of(self._position.setup.players[seat])
            scene.face(outfit, line.x + 28, line.centre[1], 38)
            scene.card(event.card, line.x + 76, line.centre[1], 30)
        if isinstance(event, TurnedUp) and isinstance(event.by, Move):
            x = scene.reflected(line.part(98, 20)).centre[0]
            arrow = "left" if event.by is Move.UP else "right"
            with scene.mirrored(None):  # as the count went on the table
                scene.glyph(arrow, x, line.centre[1], 18, theme.GOLD)
        scene.text(words, line.inset(0, 2).part(124, line.width - 132), 19, spoken=True)

    def _compose_scroll_bar(self, scene: Scene, column: Box) -> None:
        earlier = partial(self.turn_page, -1)
        later = partial(self.turn_page, 1)
        icon_button(scene, "earlier", column.strip(0, 44), _("Earlier"), earlier, "up")
        icon_button(scene, "later", column.strip(-48, 44), _("Later"), later, "down")
        track = column.strip(54, column.height - 112)

        def slide(share: float) -> None:
            self._scroll_to(round(share * self._last_top))

        label = _("Scroll")
        scene.add(Control("track", track, later, label, Role.SLIDER, focusable=False, slide=slide))
        scene.panel(track.inset(15), theme.PANEL, 7)
        length = max(30, track.height * _LINES / len(self._entries))
        down = (track.height - length) * self._top / self._last_top
        thumb = track.strip(down, length)
        scene.panel(thumb.inset(15), theme.GOLD, 7)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, self._last_top))


def _entries_of(position: Position) -> Iterator[_Entry]:
    names = position.setup.names
    nothing_found = position.seen._replace(found=())
    at_start = position._replace(seen=nothing_found)
    yield _Entry(_("Round {number}").format(number=position.round_number), is_heading=True)
    for event in position.events:
        if isinstance(event, Chose):
            yield _Entry(describe_search(at_start, event.seat), event)
        elif words := narrate(event, names):
            yield _Entry(words, event)
    winner = position.seen.winner
    if winner is not None:
        has_won_match = position.match_winner is not None
        yield _Entry(announce_winner(names[winner], has_won_match))
