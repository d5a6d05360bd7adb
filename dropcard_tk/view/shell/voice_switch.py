"""Starts and stops the narrator, to match the setting."""

from typing import TYPE_CHECKING

from dropcard_tk.controller.routes import DocumentRoutes
from dropcard_tk.controller.session import Session
from dropcard_tk.text import _
from dropcard_tk.view.controls.screen import Question
from dropcard_tk.view.shell.window import Window

if TYPE_CHECKING:
    from dropcard_tk.view.shell.narrator import Narrator


class VoiceSwitch:
    def __init__(self, window: Window, session: Session, routes: DocumentRoutes) -> None:
        self._window = window
        self._session = session
        self._routes = routes
        self._narrator: Narrator | None = None
        window.before_painting.append(self._follow_setting)
        window.after_language.append(self._start_afresh)

    def toggle(self) -> None:
        self._session.change_settings(speak=not self._session.settings.speak)

    def repeat(self) -> None:
        if self._narrator:
            self._narrator.repeat()

    def ask(self, question: Question) -> None:
        if self._narrator:
            self._narrator.answer(question)

    def close(self) -> None:
        if self._narrator:
            self._narrator.close()
        self._window.speech = self._narrator = None

    def _start_afresh(self) -> None:
        if self._narrator:
            self._narrator.start_afresh()

    def _follow_setting(self) -> None:
        if not self._session.settings.speak:
            self.close()
        elif self._narrator is None:
            from dropcard_tk.view.shell.narrator import Narrator

            self._window.speech = self._narrator = Narrator(self._window, self._give_up)

    def _give_up(self, advice: str) -> None:
        self._session.change_settings(speak=False)
        self._routes.ask(_("The game cannot speak"), advice, {_("OK"): None})
