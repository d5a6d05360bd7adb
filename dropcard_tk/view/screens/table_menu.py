"""The table's menu."""

from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import link
from dropcard_tk.text import _
from dropcard_tk.text.narration import describe_goal
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.controls.widgets import Look, button, dialog_panel, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Press
from dropcard_tk.view.drawing.scene import Scene

_BUTTON = 54
_PITCH = 66


class TableMenu(Screen):
    is_dialog = True

    @property
    def caption(self) -> str:
        return _("Menu")

    def compose(self, scene: Scene) -> None:
        app = self.app
        documents = app.documents
        settings = scene.settings
        change = app.session.change_settings
        inside = dialog_panel(scene, 680, 140 + 5 * _PITCH)
        assert app.session.matches.current
        goal = describe_goal(app.session.matches.current.position.setup)
        top = inside.strip(0, 44)
        scene.text(goal, top.inset(50), 26, theme.GOLD, bold=True, anchor="center", spoken=True)
        button(scene, "back", inside.strip(58, 68), _("Back to the match"), self.escape, Look.GOLD)

        sound = _("Sound is on") if settings.sound else _("Sound is off")
        tips = _("Tips are on") if settings.tips else _("Tips are off")
        screen = _("Leave full screen") if settings.full_screen else _("Full screen")
        switch_sound = partial(change, sound=not settings.sound)
        switch_tips = partial(app.session.settings_store.set_tips, not settings.tips)
        switch_screen = partial(app.set_full_screen, not settings.full_screen)
        items: tuple[tuple[str, str, str, Press], ...] = (
            ("sound", sound, "speaker", switch_sound),
            ("tips", tips, "bulb", switch_tips),
            ("screen", screen, "expand", switch_screen),
            ("settings", _("Settings"), "gear", link(app, routes.SETTINGS)),
            ("rules", _("How to play"), "question", link(app, routes.RULES, "")),
            ("new", _("New match"), "plus", link(app, routes.SETUP)),
            ("save as", _("Save As…"), "export", documents.save_as),
            ("phones", _("Play with phones"), "phone", link(app, routes.PHONES)),
            ("title", _("Title screen"), "home", documents.leave_table),
            ("quit", _("Quit"), "power", documents.quit),
        )
        for index, (key, label, icon, press) in enumerate(items):
            column, line = divmod(index, 5)
            box = inside.strip(150 + _PITCH * line, _BUTTON).columns(2, 16)[column]
            button(scene, key, box, label, press, icon=icon)
        show_languages = link(app, routes.LANGUAGES)
        icon_button(scene, "language", top.part(-44), _("Language"), show_languages, "globe")
