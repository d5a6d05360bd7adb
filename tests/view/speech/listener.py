"""A player who cannot see: it hears what is spoken, and sends keys."""

import re
import time
from threading import Event


class Ear:
    """Stands in for the voice. While `talks_on` is set, it never gets to a sentence's end."""

    def __init__(self):
        self.heard, self.talks_on = [], Event()

    def speak(self, utterance):
        self.heard.append(utterance.words)
        while self.talks_on.is_set() and not utterance.is_interrupted.wait(0.002):
            pass


def wait_for_silence(app):
    """The voice has a thread of its own, which does not keep the fake clock's time."""
    deadline = time.monotonic() + 30
    while app.window.speech and app.window.speech.has_words_left:
        assert time.monotonic() < deadline
        time.sleep(0.0005)


class Listener:
    def __init__(self, app, ear):
        self._app, self._ear = app, ear
        self._read = 0

    def listen(self, seconds=0.6):
        """All that has been said since last time."""
        for _ in range(round(seconds / 0.3)):
            self._app.clock.stall(0.3)
            wait_for_silence(self._app)
        self._app.update()
        fresh, self._read = self._ear.heard[self._read :], len(self._ear.heard)
        return " | ".join(fresh)

    def press(self, key):
        self._app.tap(key)
        return self.listen()

    def tab_to(self, pattern):
        for _ in range(120):
            if re.search(pattern, heard := self.press("Tab")):
                return heard
        raise AssertionError(f"never heard {pattern!r}")

    def choose(self, pattern):
        self.tab_to(pattern)
        return self.press("Return")

    def wait_for(self, pattern, heard=""):
        for _ in range(400):
            if re.search(pattern, heard):
                return heard
            heard += " | " + self.listen()
        raise AssertionError(f"never heard {pattern!r} in {heard!r}")
