"""Joins speech to the window. It loads only when speech is turned on."""

from collections.abc import Callable

from dropcard_tk.controller.clock import Timer
from dropcard_tk.text import _
from dropcard_tk.view.controls.screen import Question
from dropcard_tk.view.shell.window import Window
from dropcard_tk.view.speech import engines
from dropcard_tk.view.speech.announcer import Announcer
from dropcard_tk.view.speech.voice import Voice


class Narrator:
    def __init__(self, window: Window, on_failure: Callable[[str], object]) -> None:
        """`on_failure` gets a sentence that says what to install."""
        self._window = window
        self._announcer = Announcer()
        self._voice = Voice(
            engines.native_engine, window.clock, lambda: on_failure(engines.what_to_install())
        )
        self._timer = Timer(window.clock)
        self._last: list[str] = []
        self._glimpse = ""
        self._last_was_pointed_at = False
        self.say(_("Speech is on. Tab moves, Enter presses, F3 repeats, and F1 tells more."))

    @property
    def is_speaking(self) -> bool:
        return self._timer.is_running or self._voice.is_speaking

    def notice_painting(self) -> None:
        """One press may paint several times, and only the last of them counts."""
        if not self._timer.is_running:
            self._timer.start(0, self._announce)

    def say(self, *sentences: str) -> None:
        self._last, self._last_was_pointed_at = list(sentences), False
        for words in sentences:
            self._voice.say(words, self._window.scene.settings.speech_rate)

    def repeat(self) -> None:
        self.say(*self._last)

    def answer(self, question: Question) -> None:
        """About the game in front. Whose turn it is becomes, on other screens, where one is."""
        screens = self._window.screens[::-1]
        asked = screens[:1] if question is Question.TURN else screens
        if words := next(filter(None, (screen.answer(question) for screen in asked)), None):
            self.say(words)
        elif question is Question.TURN:
            self.start_afresh()
        else:
            self.say(_("No game is on the table."))

    def start_afresh(self) -> None:
        self._announcer = Announcer()
        self.notice_painting()

    def interrupt(self) -> None:
        self._voice.interrupt()

    def close(self) -> None:
        self._timer.stop()
        self._voice.close()

    def _announce(self) -> None:
        window, scene = self._window, self._window.scene
        news, highlight = self._announcer.news(window.top, scene), self._announcer.highlight(scene)
        if highlight and window.pointer_has_focus and not news:
            self._say_what_is_pointed_at(highlight)
        elif sentences := list(filter(None, [*news, highlight])):
            self.say(*sentences)
        if scene.glimpse and scene.glimpse != self._glimpse:  # not kept, so never repeated
            self._voice.say(scene.glimpse, scene.settings.speech_rate)
        self._glimpse = scene.glimpse

    def _say_what_is_pointed_at(self, words: str) -> None:
        """A wandering pointer interrupts only itself."""
        if self._last_was_pointed_at or not self._voice.is_speaking:
            self.interrupt()
            self.say(words)
            self._last_was_pointed_at = True
