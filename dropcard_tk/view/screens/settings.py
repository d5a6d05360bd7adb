"""Preferences in groups, with a preview that changes as they do."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import link
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.storage.settings import SHOWING_SECONDS, SPEECH_RATES, Back, Felt, Speed
from dropcard_tk.text import _, pgettext
from dropcard_tk.view.controls.screen import PagedScreen
from dropcard_tk.view.controls.widgets import button, choice, heading, language_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene

_PITCH = 70


def _options() -> dict[str, tuple[str, Mapping[Any, str]]]:
    on_or_off = {True: _("On"), False: _("Off")}
    speeds = _("Relaxed"), _("Normal"), _("Fast"), _("Off")
    backs = _("Ruby"), _("Ocean"), _("Midnight")
    felts = _("Green"), _("Blue"), _("Plum")
    rates = _("Slow"), pgettext("speech", "Normal"), pgettext("speech", "Fast"), _("Very fast")
    seconds = {number: _("{} s").format(number) for number in SHOWING_SECONDS}
    counting = {False: _("Wait for me"), True: _("Automatic")}
    volumes = {0: _("Off"), 25: _("Quiet"), 55: pgettext("volume", "Medium"), 100: _("Loud")}
    return {
        "speed": (_("Animation"), dict(zip(Speed, speeds, strict=True))),
        "showing_seconds": (_("Memory: how long cards stay face up"), seconds),
        "auto_count": (_("When only one way fits"), counting),
        "volume": (_("Sound"), volumes),
        "brief_speech": (_("Speech"), {None: _("Off"), True: _("Brief"), False: _("Full")}),
        "speech_rate": (_("Speaking rate"), dict(zip(SPEECH_RATES, rates, strict=True))),
        "tips": (_("Tips while playing"), on_or_off),
        "felt": (_("Table colour"), dict(zip(Felt, felts, strict=True))),
        "back": (_("Card back"), dict(zip(Back, backs, strict=True))),
        "four_colours": (_("Suit colours"), {False: _("Two colours"), True: _("Four colours")}),
        "large_text": (_("Text"), {False: pgettext("text", "Normal"), True: _("Larger")}),
        "full_screen": (_("Full screen"), on_or_off),
    }


def _groups() -> dict[str, tuple[str, ...]]:
    """The settings under each tab, which has room for seven."""
    return {
        _("Playing"): ("speed", "showing_seconds", "auto_count", "tips"),
        _("Sound and speech"): ("volume", "brief_speech", "speech_rate"),
        _("Looks"): ("felt", "back", "four_colours", "large_text", "full_screen"),
    }


class SettingsScreen(PagedScreen):
    @property
    def caption(self) -> str:
        return _("Settings")

    @property
    def pages(self) -> int:
        return len(_groups())

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        corner = scene.page.inset(48).strip(32, 44).part(-200)
        language_button(scene, corner, link(self.app, routes.LANGUAGES))
        column = body.part(0, 800)
        titles = dict(enumerate(_groups()))
        choice(scene, "group", column.strip(0, 58), titles, self.page, self.open_page)
        sheet = column.strip(72, column.height - 72 - 62)
        scene.panel(sheet)
        group = _groups()[titles[self.page]]
        for index, name in enumerate(group):
            title, labels = _options()[name]
            row = sheet.inset(22).strip(26 + _PITCH * index, 48)
            _compose_title(scene, row.part(0, 260), title)
            chosen = getattr(scene.settings, name)
            if name == "volume" and not scene.settings.sound:
                chosen = 0
            elif name == "brief_speech" and not scene.settings.speak:
                chosen = None
            with scene.about(title):
                choice(scene, name, row.part(270), labels, chosen, partial(self._change, name))
        folder, other_folder = column.strip(-48, 48).columns(2, 12)
        label = _("Open the game's folder")
        button(scene, "folder", folder, label, self.app.open_home_folder, icon="folder")
        label = _("Bring in another folder")
        button(scene, "import", other_folder, label, self._bring_in_folder, icon="plus")
        preview = scene.reflected(body.part(820))
        with scene.mirrored(None):  # mirrored, each card would cover the next one's corner
            _compose_preview(scene, preview)

    def _bring_in_folder(self) -> None:
        if path := self.app.choose_folder():
            self.app.show(routes.FOLDER_IMPORT, path)

    def _change(self, name: str, value: object) -> None:
        session = self.app.session
        if name == "full_screen":
            self.app.set_full_screen(bool(value))
        elif name == "volume":
            volume = value or session.settings.volume  # It is kept for when the sound comes back.
            session.change_settings(sound=bool(value), volume=volume)
            self.app.play_sounds("star")
        elif name == "brief_speech":
            session.change_settings(speak=value is not None, brief_speech=bool(value))
        elif name == "tips":
            session.settings_store.set_tips(bool(value))
        else:
            session.change_settings(**{name: value})


def _compose_title(scene: Scene, box: Box, title: str) -> None:
    """It shrinks a little before it takes a second line, which would crowd its neighbours."""
    width = scene.width_of(title, box.inset(-box.width), 20)
    lines = 2 if width > box.width * 1.3 else 1
    scene.text(title, box, 20, bold=True, lines=lines)


def _compose_preview(scene: Scene, column: Box) -> None:
    x = column.centre[0]
    scene.text(_("Preview"), column.strip(0, 36), 20, theme.MUTED, bold=True, anchor="center")
    scene.card(None, x, column.y + 170, 164)
    for index, code in enumerate(("AS", "7H", "4D", "10C")):
        across = index - 1.5
        y = column.y + 430 + 7 * across**2
        tilt = -8 * across
        scene.card(CARDS[code], x + 66 * across, y, 124, tilt)
    sample = column.strip(574, 40)
    scene.text(_("Draw the top card."), sample, 28, bold=True, anchor="center")
    detail = _("Its number says how far to count.")
    scene.text(detail, column.strip(618, 52), 19, theme.MUTED, anchor="center", lines=2)
