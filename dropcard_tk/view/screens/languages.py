"""Every language, each in its own name."""

from functools import partial
from math import ceil

from dropcard_tk.text import _, language
from dropcard_tk.text.languages import LANGUAGES, Language
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import Look, button, dialog_panel, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.scene import Scene

_ACROSS = 3
_PITCH = 80


class LanguageDialog(Screen):
    is_dialog = True
    is_mirrored = False  # Each button stays put, whichever language is chosen.

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._has_font = {other: app.desktop.has_font_for(other) for other in LANGUAGES.values()}

    @property
    def caption(self) -> str:
        return _("Language")

    def default_focus(self) -> str:
        return language().code

    def compose(self, scene: Scene) -> None:
        lines = ceil(len(LANGUAGES) / _ACROSS)
        inside = dialog_panel(scene, 720, 66 + _PITCH * lines)
        top = inside.strip(0, 52)
        scene.glyph("globe", top.x + 22, top.centre[1], 40, theme.GOLD)
        scene.text(self.caption, top.part(58, 400), 30, theme.GOLD, bold=True)
        for index, (other, has_font) in enumerate(self._has_font.items()):
            line, column = divmod(index, _ACROSS)
            box = inside.strip(80 + _PITCH * line, 62).columns(_ACROSS, 16)[column]
            if has_font:
                label = other.own_name
                look = Look.SELECTED if other is language() else Look.GLASS
            else:
                label = other.english_name
                look = Look.DISABLED
            button(scene, other.code, box, label, partial(self._choose, other), look)
        icon_button(scene, "back", top.part(-52), _("Close"), self.escape, "cross")

    def _choose(self, chosen: Language) -> None:
        self.app.go_back()
        self.app.choose_language(chosen)
