"""Typing the name of someone new, or a new name for someone known."""

from collections.abc import Callable

from dropcard_tk.controller.routes import telling_if_outdated
from dropcard_tk.engine.players import NameProblem
from dropcard_tk.people.person import Person
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.refusals import explain_name_problem
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import Look, Typing, button, dialog_with_title, name_field
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.scene import Scene


class NameDialog(Screen):
    is_dialog = True

    def __init__(self, app: App, person: Person | None, use_name: Callable[[str], object]) -> None:
        super().__init__(app)
        self._people = app.session.people
        self._person = person
        self._use_name = use_name
        self._name = person.name if person else ""
        self._is_typing = True
        self._problem: NameProblem | None = None

    @property
    def caption(self) -> str:
        if self._person:
            return _("A new name for {name}").format(name=bidi_isolated(self._person.name))
        return _("Who are you?")

    def default_focus(self) -> str:
        return "name"

    def keys_moved_focus(self) -> None:
        self._is_typing = self.focus == "name"

    def press_enter_in_text(self) -> None:
        self._finish()

    def compose(self, scene: Scene) -> None:
        body = dialog_with_title(scene, 700, 140, self.caption, self.escape)
        line = body.strip(14, 58)
        typing = Typing(self._type, self._overflow) if self._is_typing else None
        box = line.part(0, 490)
        is_bad = self._problem is not None
        name_field(scene, "name", box, self._name, self._start_typing, is_bad, typing)
        button(scene, "done", line.part(-190), _("Done"), self._finish, Look.GOLD)
        note = body.strip(84, 56)
        if self._problem:
            words = explain_name_problem(self._problem)
            scene.text(words, note, 20, theme.WARNING, bold=True, lines=2, spoken=True)
        elif self._person:
            words = _("Their matches, stars and hats stay with them.")
            scene.text(words, note, 19, theme.MUTED, lines=2, spoken=True)

    def _start_typing(self) -> None:
        self._is_typing = True

    def _type(self, name: str) -> None:
        self._name = name
        self._problem = None

    def _overflow(self) -> None:
        self._problem = NameProblem.TOO_LONG

    def _finish(self) -> None:
        self._problem = self._people.name_problem(self._name, self._person)
        if self._problem is None:
            self.app.go_back()
            with telling_if_outdated(self.app):
                self._use_name(self._name)
