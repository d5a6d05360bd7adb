"""Choosing a character and a hat, and seeing what earns the other hats."""

from functools import partial

from dropcard_tk.controller.people.wardrobe import SeatWardrobe, Wardrobe
from dropcard_tk.controller.routes import telling_if_outdated
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cast import ANIMALS, ROBOTS
from dropcard_tk.engine.players import Level
from dropcard_tk.people.goals import Goal, all_goals
from dropcard_tk.text import _
from dropcard_tk.text.names import animal_name, hat_name, level_name
from dropcard_tk.view.controls.screen import App, PagedScreen
from dropcard_tk.view.controls.widgets import choice, dialog_with_title, face_button
from dropcard_tk.view.drawing import portraits, theme
from dropcard_tk.view.drawing.control import Control, Press, State
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.scene import Scene

# The two tabs.
_CHARACTERS = 0
_HATS = 1

_WIDTH = 1080
_HEIGHT = 594
_ACROSS = 6
_FACE = 120
_FACE_IN_HAT = 104
_TABS_WIDTH = 380
_NO_HAT = Goal("", "", 0, 0)


class CharacterDialog(PagedScreen):
    is_dialog = True

    def __init__(self, app: App, wardrobe: Wardrobe) -> None:
        super().__init__(app)
        self._wardrobe = wardrobe
        self._new_hat = ""

    @property
    def caption(self) -> str:
        return _("A new hat!") if self._new_hat else _("Who will you be?")

    @property
    def pages(self) -> int:
        """A robot has no hats."""
        return 1 if self._wardrobe.player.is_robot else 2

    def default_focus(self) -> str:
        player = self._wardrobe.player
        if self.page == _HATS:
            return f"hat {self._new_hat or player.hat}"
        if player.is_robot:
            level = ROBOTS[player.character][0]
            return level.value
        return player.character

    def compose(self, scene: Scene) -> None:
        body = dialog_with_title(scene, _WIDTH, _HEIGHT, self.caption, self.escape, _TABS_WIDTH)
        if self.pages > 1:
            tabs = Box(body.right - 160 - _TABS_WIDTH, body.y - 64, _TABS_WIDTH, 48)
            labels = {_CHARACTERS: _("Characters"), _HATS: _("Hats")}
            choice(scene, "tab", tabs, labels, self.page, self.open_page)
        if self.page == _HATS:
            self._compose_hats(scene, body)
        else:
            self._compose_characters(scene, body)

    def _compose_characters(self, scene: Scene, body: Box) -> None:
        wardrobe = self._wardrobe
        animals = body.middle(body.width, 2 * 210)
        if isinstance(wardrobe, SeatWardrobe):
            animals = body.strip(8, 2 * 180)
        for animal, cell in zip(ANIMALS, animals.grid(_ACROSS, 2), strict=True):
            outfit = portraits.outfit_of(wardrobe.player._replace(character=animal))
            choose = partial(wardrobe.choose_animal, animal)
            self._compose_face(scene, cell, animal, outfit, animal_name(animal), choose)
        if isinstance(wardrobe, SeatWardrobe):
            self._compose_robots(scene, body.strip(-214, 214), wardrobe)

    def _compose_robots(self, scene: Scene, area: Box, wardrobe: SeatWardrobe) -> None:
        scene.text(_("Or let a robot play"), area.strip(0, 40), 21, bold=True, anchor="center")
        cells = area.strip(44, 170).inset(210).columns(len(Level), 0)
        for level, cell in zip(Level, cells, strict=True):
            robot = wardrobe.robot(level)
            label = robot.name
            if not wardrobe.form.rules.is_pure_chance:
                label += f" · {level_name(level)}"
            outfit = portraits.outfit_of(robot)
            choose = partial(wardrobe.choose_robot, level)
            with scene.about(_("Robot")):
                self._compose_face(scene, cell, level.value, outfit, label, choose)

    def _compose_face(
        self, scene: Scene, cell: Box, key: str, outfit: portraits.Outfit, label: str, choose: Press
    ) -> None:
        face = around(cell.centre[0], cell.y + 10 + _FACE / 2, _FACE, _FACE)
        face_button(scene, key, face, label, partial(self._choose_and_close, choose), outfit)
        scene.text(label, cell.strip(_FACE + 18, 28).inset(4), 19, bold=True, anchor="center")

    def _compose_hats(self, scene: Scene, body: Box) -> None:
        """Those that can be worn come first."""
        person = self._wardrobe.person
        goals = sorted(all_goals(person, None), key=lambda goal: goal.hat not in person.hats)
        for goal, cell in zip([_NO_HAT, *goals], body.grid(_ACROSS, 3), strict=False):
            is_earned = goal is _NO_HAT or goal.hat in person.hats
            self._compose_hat(scene, cell, goal, is_earned)

    def _compose_hat(self, scene: Scene, cell: Box, goal: Goal, is_earned: bool) -> None:
        player = self._wardrobe.player
        key = f"hat {goal.hat}"
        face = around(cell.centre[0], cell.y + 12 + _FACE_IN_HAT / 2, _FACE_IN_HAT, _FACE_IN_HAT)
        is_worn = goal.hat == player.hat
        if is_worn:
            state = State.SELECTED
        elif is_earned:
            state = State.READY
        else:
            state = State.DISABLED
        needs = "" if is_earned else goal.words
        press = partial(self._press_hat, goal.hat, state)
        scene.add(Control(key, face, press, hat_name(goal.hat), state=state, detail=needs))
        if goal.hat and goal.hat == self._new_hat:
            scene.glow(*face.centre, face.width * 2)
        scene.focus_ring(key, face, face.width / 2)
        mood = Mood.DELIGHTED if scene.focus == key and is_earned else Mood.CALM
        outfit = portraits.outfit_of(player._replace(hat=goal.hat))
        scene.face(outfit, *face.centre, face.width, mood)
        if not is_earned:
            scene.padlock(face.right - 8, face.bottom - 16, 34)
        name = cell.strip(_FACE_IN_HAT + 20, 30).inset(4)
        if is_worn:
            scene.panel(name, theme.GOLD, 15)
        ink = theme.DARK if is_worn else theme.CREAM
        scene.text(hat_name(goal.hat), name.inset(6), 18, ink, bold=True, anchor="center")
        below = cell.strip(_FACE_IN_HAT + 48, 44).inset(4)
        scene.text(needs, below, 16, theme.GOLD, anchor="center", lines=2)

    def _press_hat(self, hat: str, state: State) -> None:
        """Pressing the one that is on chooses nothing, so the next new hat is still put on."""
        if state is State.READY:
            self._choose_and_close(partial(self._wardrobe.wear, hat))
        elif state is State.SELECTED:
            self.app.go_back()

    def _choose_and_close(self, choose: Press) -> None:
        with telling_if_outdated(self.app):
            choose()
            self.app.go_back()


class HatsDialog(CharacterDialog):
    def __init__(self, app: App, wardrobe: Wardrobe) -> None:
        super().__init__(app, wardrobe)
        self.open_page(_HATS)


class NewHatDialog(HatsDialog):
    """Shows the hat that a puzzle has just earned."""

    def __init__(self, app: App) -> None:
        journey = app.session.journey
        super().__init__(app, Wardrobe(app.session.people, journey.person))
        self._new_hat = journey.take_new_hat()
        app.play_sounds("hat")
