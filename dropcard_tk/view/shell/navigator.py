"""Opens screens, and gives them what they need of the window and the desktop."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec

from dropcard_tk.controller import routes
from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.routes import Answers, Route
from dropcard_tk.controller.session import Session
from dropcard_tk.storage.errors import describe_os_error
from dropcard_tk.text import _, language, missing_font, set_language
from dropcard_tk.text.languages import Language
from dropcard_tk.text.names import printable
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.screens.title import TitleScreen
from dropcard_tk.view.shell import system_dialogs
from dropcard_tk.view.shell.window import Window

if TYPE_CHECKING:
    from dropcard_tk.phones.service import PhoneService
    from dropcard_tk.view.shell.phone_link import PhoneLink
    from dropcard_tk.view.sound.speaker import Speaker

_Arguments = ParamSpec("_Arguments")
_SHARE_UNDER_SPEECH = 0.35  # of the volume, so that a voice stays clear over the sounds


def screen_class(route: Route[...]) -> type[Screen]:
    found: type[Screen] = getattr(import_module(route.module), route.class_name)
    return found


class Navigator:
    def __init__(self, window: Window, session: Session) -> None:
        self.window = window
        self.desktop = window.desktop
        self.session = session
        self.documents = session.documents(self)
        self.was_interrupted = False
        self._speaker: Speaker | None = None
        self._phone_link: PhoneLink | None = None
        self._notices = session.people_store.notices
        self._notice_timer = Timer(session.clock)
        window.before_painting.append(self._follow_speech_setting)
        window.before_painting.append(self._follow_sound_setting)
        window.after_painting.append(self._give_notices_soon)

    @property
    def phones(self) -> PhoneService:
        # The web server loads only when phones are asked for.
        from dropcard_tk.view.shell.phone_link import PhoneLink

        self._phone_link = self._phone_link or PhoneLink(self.window, self.session, self.documents)
        return self._phone_link.service

    def show(
        self, route: Route[_Arguments], *arguments: _Arguments.args, **options: _Arguments.kwargs
    ) -> None:
        self.window.push(screen_class(route)(self, *arguments, **options))
        if route is routes.TABLE:
            gc.collect()  # Old tables are cycles, of which Python would keep megabytes.

    def go_back(self) -> None:
        self.window.pop()

    def ask(self, title: str, message: str, answers: Answers) -> None:
        self.show(routes.QUESTION, title, message, answers)

    def clear_table(self) -> None:
        self.window.restack([TitleScreen(self), *self.window.screens[1:]])

    def choose_language(self, wanted: Language) -> None:
        if self.use_language(wanted):
            self.session.change_settings(language=wanted.code)
        else:
            self.explain_missing_font(wanted)

    def use_language(self, wanted: Language) -> bool:
        """False, with nothing changed, if it would be drawn as boxes."""
        if wanted is not language():
            if not self.desktop.has_font_for(wanted):
                return False
            set_language(wanted)
            self.window.follow_language()
        return True

    def explain_missing_font(self, wanted: Language) -> None:
        self.ask(missing_font.TITLE, missing_font.explain(wanted), {missing_font.ANSWER: None})

    def copy_text(self, text: str) -> None:
        self.desktop.copy_text(text)

    def choose_file_to_open(self, folder: Path | None) -> Path | None:
        return system_dialogs.ask_file_to_open(self.window, folder)

    def choose_file_to_write(self, folder: Path | None, names: Sequence[str]) -> Path | None:
        return system_dialogs.ask_file_to_write(self.window, folder, names)

    def choose_folder(self) -> Path | None:
        return system_dialogs.ask_folder(self.window)

    def open_home_folder(self) -> None:
        home = self.session.home
        try:
            home.mkdir(parents=True, exist_ok=True)
            self.desktop.open_folder(home)
        except OSError as error:
            message = _("Cannot open {file}: {reason}.")
            message = message.format(file=printable(str(home)), reason=describe_os_error(error))
            self.ask(_("Open the game's folder"), message, {_("OK"): None})

    def play_sounds(self, *names: str) -> None:
        settings = self.session.settings
        if names and settings.sound:
            # Sound loads only when there is some to play.
            from dropcard_tk.view.sound.speaker import Speaker

            self._speaker = self._speaker or Speaker()
            share = _SHARE_UNDER_SPEECH if self.window.speech else 1
            self._speaker.play(names, share * settings.volume / 100)

    def cut_sounds(self) -> None:
        if self._speaker:
            self._speaker.cut()

    def set_full_screen(self, wanted: bool) -> None:
        self.window.placement.set_full_screen(wanted)

    def check_files(self) -> None:
        self.documents.check_files()
        self.window.repaint()

    def interrupt(self) -> None:
        """Quit after Ctrl-C, once any of the system's dialogs has gone."""
        self.was_interrupted = True
        if self.window.is_modal:
            self.desktop.dismiss_dialogs()
            self.window.clock.call_later(0.05, self.interrupt)
        elif not self.window.is_closed:
            self.documents.quit()

    def close(self) -> None:
        if self._phone_link:
            self._phone_link.close()
        self._stop_speech()
        self.window.close()
        if self._speaker:
            self._speaker.close()

    def _follow_sound_setting(self) -> None:
        is_wanted = self.session.settings.sound and not self.window.is_minimised
        if self._speaker and not is_wanted:
            self._speaker.release()

    def _give_notices_soon(self) -> None:
        """A dialog can open only once the painting is over."""
        if self._notices and not self._notice_timer.is_running:
            self._notice_timer.start(0, self._give_notice)

    def _give_notice(self) -> None:
        """It waits for a screen that it concerns, so it interrupts neither play nor a question."""
        screen = self.window.running
        if screen and screen.shows_people and self._notices:
            title, words = self._notices.pop(0)
            self.ask(title, words, {_("OK"): None})

    def _follow_speech_setting(self) -> None:
        if not self.session.settings.speak:
            self._stop_speech()
        elif self.window.speech is None:
            # Speech loads only when it is turned on.
            from dropcard_tk.view.speech.narrator import Narrator

            self.window.speech = Narrator(self.window, self._report_no_voice)

    def _stop_speech(self) -> None:
        if self.window.speech:
            self.window.speech.close()
        self.window.speech = None

    def _report_no_voice(self, advice: str) -> None:
        self.session.change_settings(speak=False)
        self.ask(_("The game cannot speak"), advice, {_("OK"): None})
