"""The first screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from dropcard_tk.controller.library import Library
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.text import _
from dropcard_tk.text.narration import describe_score
from dropcard_tk.view import theme
from dropcard_tk.view.art import shapes
from dropcard_tk.view.geometry import Box
from dropcard_tk.view.scene import Scene
from dropcard_tk.view.screen import Screen
from dropcard_tk.view.widgets import Look, button

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator

# Card, offset across and down, and tilt.
_FAN = (("JB", -204, 26, 12), ("JR", 204, 26, -12), ("", 0, 0, 0))


class TitleScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._library = Library(self.session.games_folder, self.window.clock, self.window.repaint)

    def resume(self) -> None:
        self._library.find_unfinished()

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
        navigator, match = self.navigator, self._library.unfinished
        down = 196.0
        if match:
            resume = partial(navigator.files.resume, match.file)
            button(scene, "continue", column.strip(128, 68), _("Continue"), resume, Look.GOLD)
            score = describe_score(match.names, match.wins)
            lines, height = scene.height_of(score, column.width, 18, most_lines=3)
            scene.text(
                score, column.strip(208, height), 18, theme.CREAM, anchor="center", lines=lines
            )
            down = 228 + height
        look = Look.GLASS if match else Look.GOLD
        button(scene, "new", column.strip(down, 68), _("New game"), navigator.show_setup, look)
        others = {
            "rules": (_("How to play"), navigator.show_rules),
            "open": (_("Open…"), navigator.files.open),
            "saved": (_("Saved games"), navigator.show_saved_games),
            "scores": (_("Scoreboard"), navigator.show_scoreboard),
            "settings": (_("Settings"), navigator.show_settings),
        }
        for index, (key, (label, press)) in enumerate(others.items()):
            button(scene, key, column.strip(down + 96 + 66 * index, 54), label, press)
