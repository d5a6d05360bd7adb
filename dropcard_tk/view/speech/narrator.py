"""Decides when to speak: after a painting, and when a key asks."""

from collections.abc import Callable

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.table.description import describe_cards
from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.text import _
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.speech import engines
from dropcard_tk.view.speech.announcer import Announcer
from dropcard_tk.view.speech.answers import answer
from dropcard_tk.view.speech.voice import Voice


class Narrator:
    def __init__(self, window: Surface, on_failure: Callable[[str], object]) -> None:
        """`on_failure` gets a sentence that says what to install."""
        self._window = window
        self._announcer = Announcer()

        def report(error: Exception | None) -> None:
            on_failure(engines.what_to_install(error))

        self._voice = Voice(engines.native_engine, window.clock, report)
        self._timer = Timer(window.clock)
        self._last: list[str] = []
        self._showing = ""
        self._last_was_pointed_at = False
        self.say(_("Speech is on. Tab moves, Enter presses, F3 repeats, and F1 tells more."))

    @property
    def is_speaking(self) -> bool:
        return self._timer.is_running or self._voice.is_speaking

    @property
    def has_words_left(self) -> bool:
        """Unlike `is_speaking`, it stays true for a voice that has stalled."""
        return self._voice.has_words_left

    def notice_painting(self) -> None:
        """One press may paint several times, and only the last of them counts."""
        if not self._timer.is_running:
            self._timer.start(0, self._announce)

    def say(self, *sentences: str) -> None:
        self._last = list(sentences)
        self._last_was_pointed_at = False
        for words in sentences:
            self._voice.say(words, self._window.scene.settings.speech_rate)

    def repeat(self) -> None:
        self.say(*self._last)

    def answer(self, question: str) -> None:
        """About the table in front. Away from a table, "turn" reads the screen again."""
        screens = self._window.screens[::-1]
        asked = screens[:1] if question == "turn" else screens
        table = next((screen.table for screen in asked if screen.table), None)
        if table:
            self.say(answer(question, table))
        elif question == "turn":
            self.start_afresh()
        else:
            self.say(_("No match is on the table."))

    def start_afresh(self) -> None:
        self._announcer = Announcer()
        self.notice_painting()

    def interrupt(self) -> None:
        self._voice.interrupt()

    def close(self) -> None:
        self._timer.stop()
        self._voice.close()

    def _announce(self) -> None:
        window = self._window
        scene = window.scene
        top = window.screens[-1]
        news = self._announcer.news(top, scene)
        highlight = self._announcer.highlight(scene)
        sentences = [words for words in (*news, highlight) if words]
        if highlight and window.pointer_has_focus and not news:
            self._say_what_is_pointed_at(highlight)
        elif sentences:
            self.say(*sentences)
        step = top.table.step if top.table and top.table.display else None
        showing = ""
        if step and step.kind is Kind.SHOW:
            showing = describe_cards(step.view.position, step.faces)
        if showing and showing != self._showing:  # it bypasses `say`, so F3 cannot repeat it
            self._voice.say(showing, scene.settings.speech_rate)
        self._showing = showing

    def _say_what_is_pointed_at(self, words: str) -> None:
        """Pointing interrupts what an earlier pointing said, but no other speech."""
        if self._last_was_pointed_at or not self._voice.is_speaking:
            self.interrupt()
            self.say(words)
            self._last_was_pointed_at = True
