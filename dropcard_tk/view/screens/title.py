"""The first screen."""

from functools import partial

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.library import Library
from dropcard_tk.controller.routes import Routes
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.text import _
from dropcard_tk.text.narration import describe_score
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.controls.widgets import Look, button
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene

# Card, offset across and down, and tilt.
_FAN = (("JB", -204, 26, 12), ("JR", 204, 26, -12), ("", 0, 0, 0))


class TitleScreen(Screen):
    def __init__(self, routes: Routes, library: Library, documents: Documents) -> None:
        super().__init__(routes)
        self._library = library
        self._documents = documents

    def resume(self) -> None:
        self._library.refresh()

    def suspend(self) -> None:
        self._library.stop()

    def default_focus(self) -> str:
        return "continue" if self._library.unfinished else "new"

    def compose(self, scene: Scene) -> None:
        page = scene.page
        x = page.x + 410
        scene.put(shapes.logo(scene.px(690)), x, page.y + 190)
        motto = _("Lose a card. Count your way back to it.")
        scene.text(motto, Box(x - 330, page.y + 272, 660, 40), 25, anchor="center")
        for code, across, down, tilt in _FAN:
            scene.card(CARDS.get(code), x + across, page.y + 516 + down, 204, tilt)
        self._compose_menu(scene, page.part(850, 360))

    def _compose_menu(self, scene: Scene, column: Box) -> None:
        routes, match = self.routes, self._library.unfinished
        down = 196.0
        if match:
            resume = partial(self._documents.continue_last, self._library)
            box = column.strip(128, 68)
            button(scene, "continue", box, _("Continue"), resume, Look.GOLD, role=Role.COMMIT)
            score = describe_score(match.names, match.wins)
            lines, height = scene.height_of(score, column.width, 18, most_lines=3)
            scene.text(
                score, column.strip(208, height), 18, theme.CREAM, anchor="center", lines=lines
            )
            down = 228 + height
        look = Look.GLASS if match else Look.GOLD
        button(scene, "new", column.strip(down, 68), _("New game"), routes.show_setup, look)
        others = {
            "rules": (_("How to play"), routes.show_rules),
            "open": (_("Open…"), self._documents.open),
            "saved": (_("Saved games"), routes.show_saved_games),
            "scores": (_("Scoreboard"), routes.show_scoreboard),
            "settings": (_("Settings"), routes.show_settings),
        }
        for index, (key, (label, press)) in enumerate(others.items()):
            button(scene, key, column.strip(down + 96 + 66 * index, 54), label, press)
