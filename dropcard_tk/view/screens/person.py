"""The name and the animal of someone who plays alone."""

from functools import partial

from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.session import Session
from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.players import NameProblem, Player, tidy_name
from dropcard_tk.text import _
from dropcard_tk.text.default_names import in_english
from dropcard_tk.text.names import animal_name
from dropcard_tk.text.refusals import explain_name_problem
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.controls.widgets import (
    Look,
    Typing,
    button,
    dialog_with_title,
    face_button,
    name_field,
)
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.portraits import usual_outfit
from dropcard_tk.view.drawing.scene import Scene

_ACROSS, _FACE, _LINE = 6, 100, 126


class PersonDialog(Screen):
    is_dialog = True

    def __init__(
        self, routes: Routes, session: Session, name: str | None, is_claiming: bool
    ) -> None:
        """With no name, it adds someone."""
        super().__init__(routes)
        self._session, self._journey = session, session.journey
        self._old_name, self._name = name, name or ""
        self._is_claiming = is_claiming
        self._chosen_animal = name and session.player_named(name).character
        self._is_typing = True
        self._problem: NameProblem | None = None

    @property
    def caption(self) -> str:
        return _("Who are you?")

    @property
    def _animal(self) -> str:
        return self._chosen_animal or self._session.player_named(self._name.strip()).character

    def default_focus(self) -> str:
        return "name"

    def keys_moved_focus(self) -> None:
        self._is_typing = self.focus == "name"

    def press_enter_in_text(self) -> None:
        self._finish()

    def compose(self, scene: Scene) -> None:
        body = dialog_with_title(scene, 780, 170 + 2 * _LINE, self.caption, self.escape)
        typing = Typing(self._type, self._overflow) if self._is_typing else None
        box = body.strip(4, 54).middle(400, 54)
        scene.text(_("Your name"), body.strip(4, 54).part(0, 174), 22, bold=True, anchor="e")
        name_field(scene, "name", box, self._name, self._start_typing, bool(self._problem), typing)
        for index, animal in enumerate(ANIMALS):
            line, column = divmod(index, _ACROSS)
            face = body.strip(84 + _LINE * line, _LINE).columns(_ACROSS, 0)[column]
            if animal == self._animal:
                scene.panel(face.inset(4, 2), theme.GOLD, 22)
            choose, face = partial(self._choose, animal), face.middle(_FACE, _FACE)
            face_button(scene, animal, face, animal_name(animal), choose, usual_outfit(animal))
        bar = body.strip(-60, 60)
        if self._problem:
            words = explain_name_problem(self._problem)
            scene.text(words, bar.part(0, 540), 20, theme.WARNING, bold=True, lines=2, spoken=True)
        button(scene, "done", bar.part(-200), _("Done"), self._finish, Look.GOLD)

    def _start_typing(self) -> None:
        self._is_typing = True

    def _type(self, name: str) -> None:
        self._name, self._problem = name, None

    def _overflow(self) -> None:
        self._problem = NameProblem.TOO_LONG

    def _choose(self, animal: str) -> None:
        self._chosen_animal, self.focus = animal, "name" if self._is_typing else "done"

    def _finish(self) -> None:
        journey, name = self._journey, in_english(tidy_name(self._name))
        self._problem = journey.name_problem(name, self._old_name)
        if self._problem:
            return
        self._session.remember_characters([Player(name, character=self._animal)])
        if self._old_name:
            journey.rename(self._old_name, name)
        else:
            journey.choose(name)
        if self._is_claiming:
            journey.claim_old_stars()
        self.routes.go_back()
