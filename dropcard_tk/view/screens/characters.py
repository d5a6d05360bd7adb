"""Choosing who a seat appears as."""

from functools import partial

from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.cast import ANIMALS, ROBOTS, new_robot
from dropcard_tk.engine.players import Level
from dropcard_tk.text import _
from dropcard_tk.text.names import animal_name, level_name
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.controls.widgets import dialog_with_title, face_button
from dropcard_tk.view.drawing.control import Press
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.portraits import usual_outfit
from dropcard_tk.view.drawing.scene import Scene

_ACROSS, _FACE, _LINE = 6, 116, 164


class CharacterDialog(Screen):
    is_dialog = True

    def __init__(self, routes: Routes, form: SetupForm, seat: int) -> None:
        super().__init__(routes)
        self._form = form
        self._seat = seat

    @property
    def caption(self) -> str:
        return _("Characters")

    def default_focus(self) -> str:
        player = self._form.players[self._seat]
        return ROBOTS[player.character][0].value if player.computer else player.character

    def compose(self, scene: Scene) -> None:
        form, seat = self._form, self._seat
        inside = dialog_with_title(scene, 900, 64 + 3 * _LINE, _("Who will you be?"), self.escape)
        holders = {other.character: other.name for other in form.others(seat)}
        for index, animal in enumerate(ANIMALS):
            line, column = divmod(index, _ACROSS)
            cell = inside.strip(_LINE * line, _LINE).columns(_ACROSS, 0)[column]
            label = _("Swap") if animal in holders else animal_name(animal)
            with scene.about(animal_name(animal) if animal in holders else ""):
                self._offer(
                    scene, cell, animal, animal, label, partial(form.make_animal, seat, animal)
                )

        robots = inside.strip(-_LINE - 44, _LINE + 44)
        scene.text(_("Or let a robot play"), robots.strip(0, 40), 21, bold=True, anchor="center")
        cells = robots.strip(44, _LINE).inset(120).columns(len(Level), 0)
        for level, cell in zip(Level, cells, strict=True):
            robot = new_robot(level, form.others(seat))
            label = (
                robot.name if form.rules.is_pure_chance else f"{robot.name} · {level_name(level)}"
            )
            choose = partial(form.make_robot, seat, level)
            with scene.about(_("Robot")):
                self._offer(scene, cell, level.value, robot.character, label, choose)

    def _offer(
        self, scene: Scene, cell: Box, key: str, character: str, label: str, choose: Press
    ) -> None:
        def press() -> None:
            choose()
            self.routes.go_back()

        face = around(cell.centre[0], cell.y + 8 + _FACE / 2, _FACE, _FACE)
        face_button(scene, key, face, label, press, usual_outfit(character))
        scene.text(label, cell.strip(_FACE + 16, 28).inset(4), 18, bold=True, anchor="center")
