"""The first screen."""

from dropcard_tk.controller import routes
from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.controller.routes import link
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.text import _
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import Look, button, language_button
from dropcard_tk.view.drawing import shapes
from dropcard_tk.view.drawing.control import Press, Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.lineup import draw_lineup

# Card, offset across and down, and tilt.
_FAN = (("JB", -204, 26, 12), ("JR", 204, 26, -12), ("", 0, 0, 0))


class TitleScreen(Screen):
    is_root = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._library = app.session.library(self._follow_library)

        self._people = app.session.people
        self._is_continuing = False

    @property
    def shows_people(self) -> bool:
        return self._library.unfinished is not None

    def resume(self) -> None:
        self._is_continuing = False
        self._library.read(then=self._choose_subject)

    def suspend(self) -> None:
        self._library.stop()

    def default_focus(self) -> str:
        return "continue" if self._library.unfinished else "new"

    def compose(self, scene: Scene) -> None:
        page = scene.page
        x = page.x + 410
        scene.put(shapes.logo(scene.px(690)), x, page.y + 190)
        motto = _("Lose a card. Count your way back to it.")
        scene.text(motto, Box(x - 330, page.y + 272, 660, 40), 27, bold=True, anchor="center")
        for code, across, down, tilt in _FAN:
            scene.card(CARDS.get(code), x + across, page.y + 516 + down, 204, tilt)
        self._compose_menu(scene, page.part(836, 400))

    def _follow_library(self) -> None:
        self._choose_subject()
        self.app.window.repaint()

    def _choose_subject(self) -> None:
        """While a match can be continued, no phone may start another."""
        is_free = self._library.is_complete and self._library.unfinished is None
        self.subject = Subject.LOBBY if is_free else Subject.OTHER

    def _continue(self) -> None:
        if not (self._is_continuing and self._library.is_reading):
            self._is_continuing = True
            self.app.documents.continue_last(self._library)

    def _compose_menu(self, scene: Scene, column: Box) -> None:
        app = self.app
        documents = app.documents
        match = self._library.unfinished
        if match:
            is_waiting = self._is_continuing and self._library.is_reading
            label = _("Counting the matches…") if is_waiting else _("Continue")
            box = column.strip(186, 84)
            button(scene, "continue", box, label, self._continue, Look.GOLD, "right", Role.COMMIT)
            match = self._people.match_as_today(match)
            draw_lineup(scene, column.strip(58, 114), match, is_centred=True)
            button(scene, "new", column.strip(292, 58), _("New match"), link(app, routes.SETUP))
        else:
            box = column.strip(214, 112)
            button(scene, "new", box, _("New match"), link(app, routes.SETUP), Look.GOLD, "right")
        alone = column.strip(364, 58) if match else column.strip(350, 72)
        button(scene, "alone", alone, _("Play alone"), link(app, routes.PLAY_ALONE), icon="robot")
        others: tuple[tuple[str, str, Press, str], ...] = (
            ("rules", _("How to play"), link(app, routes.RULES, ""), "question"),
            ("scores", _("Scoreboard"), link(app, routes.SCOREBOARD), "trophy"),
            ("saved", _("Saved matches"), link(app, routes.SAVED_MATCHES), "cards"),
            ("settings", _("Settings"), link(app, routes.SETTINGS), "gear"),
        )
        for index, (key, label, press, icon) in enumerate(others):
            line, side = divmod(index, 2)
            box = column.strip(490 + 58 * line, 46).columns(2, 12)[side]
            button(scene, key, box, label, press, icon=icon)
        languages, leave = column.strip(606, 46).columns(2, 12)
        language_button(scene, languages, link(app, routes.LANGUAGES))
        button(scene, "quit", leave, _("Quit"), documents.quit, icon="power")
