"""A message over the current screen, with one or more answers."""

from functools import partial

from dropcard_tk.controller.routes import Answers
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import Look, button, dialog_panel
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Press
from dropcard_tk.view.drawing.scene import Scene

_WIDTH = 720
_BUTTON_PITCH = 200


class QuestionDialog(Screen):
    is_dialog = True

    def __init__(self, app: App, title: str, message: str, answers: Answers) -> None:
        super().__init__(app)
        self._title = title
        self.message = message
        self._answers = answers

    @property
    def caption(self) -> str:
        return self._title

    def default_focus(self) -> str:
        return next(iter(self._answers))

    def compose(self, scene: Scene) -> None:
        count = len(self._answers)
        width = max(_WIDTH, _BUTTON_PITCH * count)
        lines, height = scene.height_of(self.message, width, 20, most_lines=10)
        inside = dialog_panel(scene, width, height + 150)
        scene.text(self.caption, inside.strip(0, 44), 28, theme.GOLD, bold=True)
        scene.text(self.message, inside.strip(62, height), 20, lines=lines, spoken=True)
        line = inside.strip(-56, 56).part(16 - _BUTTON_PITCH * count)
        boxes = line.columns(count, 16)
        for index, (label, answer) in enumerate(self._answers.items()):
            look = Look.GLASS if index else Look.GOLD
            button(scene, label, boxes[index], label, partial(self._answer, answer), look)

    def _answer(self, answer: Press | None) -> None:
        self.app.go_back()
        if answer:
            answer()
