"""Who will be joined to whom, before another computer's folder is brought in."""

from functools import partial
from math import ceil
from pathlib import Path

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.people.folder_import import FolderImport
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.other_folder import Arrival
from dropcard_tk.people.person import Person
from dropcard_tk.text import _
from dropcard_tk.text.figures import figure
from dropcard_tk.text.names import bidi_isolated, in_a_list, listed
from dropcard_tk.text.people_notices import explain_removed
from dropcard_tk.view.controls.screen import App, PagedScreen
from dropcard_tk.view.controls.widgets import Look, button, dialog_with_title, pager
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_WIDTH = 1000
_ACROSS = 2
_MOST_DOWN = 6
_PITCH = 66
_FACE = 48
_NOTE = 64
_BUTTONS = 60


class FolderImportDialog(PagedScreen):
    is_dialog = True

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        session = app.session
        library = session.library()
        order = session.play_order
        self._import = FolderImport(path, session.people, library, order, session.clock, app)
        self._timer = Timer(session.clock)

    @property
    def caption(self) -> str:
        return _("Bring in another folder")

    @property
    def pages(self) -> int:
        return ceil(len(self._import.arrivals) / (_ACROSS * _MOST_DOWN))

    def default_focus(self) -> str:
        return "back"

    def resume(self) -> None:
        if self._import.other is None and not self._import.is_working:
            # A refusal is a dialog too, which can open only once this one is on show.
            self._timer.start(0, partial(self._import.read, then=self.app.window.repaint))

    def leave_top(self) -> None:
        self._timer.stop()
        self._import.stop()

    def compose(self, scene: Scene) -> None:
        other = self._import.other
        if other is None or self._import.is_working:
            body = dialog_with_title(scene, _WIDTH, 100, self.caption, self.escape)
            scene.text(_("Counting the matches…"), body, 24, anchor="center", spoken=True)
            return
        arrivals = self.on_page(self._import.arrivals, _ACROSS * _MOST_DOWN)
        down = min(_MOST_DOWN, ceil(len(self._import.arrivals) / _ACROSS))
        note_height = _NOTE if other.warnings else 0
        height = 44 + down * _PITCH + note_height + 16 + _BUTTONS
        body = dialog_with_title(scene, _WIDTH, height, self.caption, self.escape)
        scene.names = tuple(person.name for one in arrivals for person in (one.person, *one.joins))
        matches = _("New matches: {}").format(figure(self._import.new_matches))
        scene.text(matches, body.strip(0, 36), 22, bold=True, spoken=True)
        for index, arrival in enumerate(arrivals):
            line, column = divmod(index, _ACROSS)
            box = body.strip(44 + _PITCH * line, _PITCH - 8).columns(_ACROSS, 12)[column]
            _compose_arrival(scene, box, arrival)
        if other.warnings:
            note = body.strip(44 + down * _PITCH, _NOTE)
            words = other.warnings[0]
            if len(other.warnings) > 1:
                words += " " + _("More warnings: {}").format(len(other.warnings) - 1)
            scene.text(words, note, 17, theme.WARNING, lines=3, spoken=True)
        buttons = body.strip(-_BUTTONS, _BUTTONS)
        pager(scene, buttons.part(0, 330), self.page, self.pages, self.turn_page)
        confirm = self._import.confirm
        button(
            scene, "confirm", buttons.part(-280), _("Bring them in"), confirm, Look.GOLD, "check"
        )


def _compose_arrival(scene: Scene, box: Box, arrival: Arrival) -> None:
    scene.panel(box, theme.DEEP_PANEL, 14)
    there, here = box.inset(8, 4).columns(2, 40)
    _compose_people(scene, there, [arrival.person])
    name = bidi_isolated(arrival.person.name)
    if arrival.is_removed:
        scene.text(_("Removed"), here, 19, theme.WARNING, bold=True)
        scene.spoken.append(explain_removed(arrival.person.name))
    elif arrival.joins:
        scene.glyph("plus", *box.centre, 22, theme.GOLD)
        _compose_people(scene, here, arrival.joins)
        others = listed(person.name for person in arrival.joins)
        scene.spoken.append(_("{name} joins {other}.").format(name=name, other=others))
    else:
        scene.text(_("Someone new"), here, 19, theme.MUTED)
        scene.spoken.append(in_a_list([name, _("Someone new")]))


def _compose_people(scene: Scene, box: Box, people: list[Person]) -> None:
    scene.face(outfit_of(as_player(people[0])), box.x + _FACE / 2, box.centre[1], _FACE)
    words = box.part(_FACE + 8)
    if len(people) == 1:
        scene.name(people[0].name, words, 20, anchor="w")
    else:
        scene.text(listed(person.name for person in people), words, 17, bold=True, lines=2)
