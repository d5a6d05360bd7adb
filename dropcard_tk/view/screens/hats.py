"""Choosing a hat, and seeing what earns the others."""

from functools import partial

from dropcard_tk.controller.alone.rewards import Goal, goals
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.text import _
from dropcard_tk.text.puzzle_words import hat_name
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.controls.widgets import dialog_with_title
from dropcard_tk.view.drawing import portraits, theme
from dropcard_tk.view.drawing.control import Control, State
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.scene import Scene

_ACROSS, _FACE, _LINE = 6, 128, 250


class HatsDialog(Screen):
    is_dialog = True

    def __init__(self, routes: Routes, session: Session) -> None:
        super().__init__(routes)
        self._session, self._journey = session, session.journey
        self._new_hat, self._journey.new_hat = self._journey.new_hat, None

    @property
    def caption(self) -> str:
        return _("A new hat!") if self._new_hat else _("My hats")

    def default_focus(self) -> str:
        return f"hat {self._new_hat or self._session.lone_player.hat}"

    def compose(self, scene: Scene) -> None:
        body = dialog_with_title(scene, 1080, 2 * _LINE, self.caption, self.escape)
        for index, goal in enumerate([Goal("", "", 0, 0), *goals(self._journey.person)]):
            line, column = divmod(index, _ACROSS)
            cell = body.strip(_LINE * line, _LINE).columns(_ACROSS, 0)[column]
            self._compose_hat(scene, cell, goal)

    def _compose_hat(self, scene: Scene, cell: Box, goal: Goal) -> None:
        player, key = self._session.lone_player, f"hat {goal.hat}"
        face = around(cell.centre[0], cell.y + 18 + _FACE / 2, _FACE, _FACE)
        is_worn = goal.hat == player.hat
        state = State.SELECTED if is_worn else State.READY if goal.is_reached else State.DISABLED
        needs = "" if goal.is_reached else goal.words
        wear = partial(self._wear, goal)
        scene.add(Control(key, face, wear, hat_name(goal.hat), state=state, detail=needs))
        if goal.hat == self._new_hat:
            scene.glow(*face.centre, _FACE * 2)
        scene.focus_ring(key, face, _FACE / 2)
        mood = Mood.DELIGHTED if scene.focus == key and goal.is_reached else Mood.CALM
        outfit = portraits.outfit_of(player._replace(hat=goal.hat))
        picture = portraits.portrait(outfit, mood, scene.px(_FACE), theme.CREAM)
        scene.put(picture if goal.is_reached else portraits.greyed(picture), *face.centre)
        name = cell.strip(_FACE + 26, 32).inset(4)
        if is_worn:
            scene.panel(name, theme.GOLD, 16)
        ink = theme.DARK if is_worn else theme.CREAM
        scene.text(hat_name(goal.hat), name.inset(6), 19, ink, bold=True, anchor="center")
        scene.text(
            needs, cell.strip(_FACE + 58, 46).inset(6), 17, theme.GOLD, anchor="center", lines=2
        )

    def _wear(self, goal: Goal) -> None:
        if goal.is_reached:
            self._journey.wear(goal.hat)
            self.routes.go_back()
