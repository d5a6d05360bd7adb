"""The ways to a voice: speech-dispatcher on Linux, and Prism on Windows and macOS."""

import sys
from math import log2
from subprocess import DEVNULL, CalledProcessError, Popen, run
from threading import Event
from typing import NamedTuple, Protocol

from dropcard_tk.text import _
from dropcard_tk.text.languages import Language
from dropcard_tk.view.drawing.resources import child_env

_POLL_SECONDS = 0.02
_SECONDS_A_LETTER = 0.07
_SECONDS_AN_IDEOGRAM = 0.25
_CANTONESE = {"hk", "mo", "yue"}


class NoVoiceError(Exception):
    """There are voices, but none for the language."""


class Utterance(NamedTuple):
    words: str
    language: Language
    rate: int  # in per cent
    is_interrupted: Event

    @property
    def usual_seconds(self) -> float:
        """An estimate, in which a digit or a Chinese character counts as a whole word."""
        whole_words = sum(map(_is_whole_word, self.words))
        letters = len(self.words) - whole_words
        seconds = letters * _SECONDS_A_LETTER + whole_words * _SECONDS_AN_IDEOGRAM
        return seconds * 100 / self.rate


def _is_whole_word(character: str) -> bool:
    return character.isdigit() or "\u4e00" <= character <= "\u9fff"


class Engine(Protocol):
    def speak(self, utterance: Utterance) -> None:
        """Returns once it has been said or interrupted. Raises if there is no voice."""


class SpeechDispatcher:
    def speak(self, utterance: Utterance) -> None:
        rate = round(80 * log2(utterance.rate / 100))
        options = "--wait", f"--language={utterance.language.tag}", f"--rate={rate}"
        command: list[str | bytes] = ["spd-say", *options, "--", utterance.words.encode()]
        with Popen(command, stdout=DEVNULL, stderr=DEVNULL, env=child_env()) as client:
            while client.poll() is None:
                if utterance.is_interrupted.wait(_POLL_SECONDS):
                    client.kill()  # which leaves the server talking
                    run(["spd-say", "--cancel"], capture_output=True, env=child_env(), timeout=2)
                    return
        if client.returncode:
            raise CalledProcessError(client.returncode, "spd-say")


class Prism:
    """The screen reader if one is running, which keeps its own voice and rate, or the system's."""

    def __init__(self) -> None:
        from prism import Context

        self._context = Context()
        self._backend = self._context.create_best()
        # With no voice, Prism gives a fallback that says nothing.
        if not self._backend.features.is_supported_at_runtime:
            raise OSError("no screen reader or voice is there")
        self._language: Language | None = None

    def speak(self, utterance: Utterance) -> None:
        backend = self._backend
        can = backend.features
        if can.supports_set_voice and can.supports_get_voice_language:
            self._choose_voice(utterance.language)
        if can.supports_set_rate:
            backend.rate = 0.5 + log2(utterance.rate / 100) / 3
        if can.supports_output:
            backend.output(utterance.words)
        else:
            backend.speak(utterance.words)
        # With VoiceOver, `speaking` is true only while the words are being handed over.
        if can.supports_is_speaking and not backend.name.startswith("VoiceOver"):
            utterance.is_interrupted.wait(0.2)  # a voice takes a moment to start
            while backend.speaking and not utterance.is_interrupted.wait(_POLL_SECONDS):
                pass
        else:
            utterance.is_interrupted.wait(utterance.usual_seconds)
        if utterance.is_interrupted.is_set() and can.supports_stop:
            backend.stop()

    def _choose_voice(self, language: Language) -> None:
        """Raises `NoVoiceError`, since another language's voice would read gibberish."""
        if language is not self._language:
            backend = self._backend
            voices = (backend.voice, *range(backend.voices_count))
            fits = {voice: _fit(backend.get_voice_language(voice), language) for voice in voices}
            if not any(fits.values()):
                raise NoVoiceError
            backend.voice = max(fits, key=lambda voice: fits[voice])
            self._language = language


def _fit(voice_tag: str, language: Language) -> int:
    """2 for the very language and region, 1 for another region's, and 0 for what is no use."""
    stem, *details = voice_tag.lower().replace("_", "-").split("-")
    wanted_stem, _underscore, region = language.code.lower().partition("_")
    if stem != wanted_stem or not _CANTONESE.isdisjoint(details):
        return 0
    return 2 if region in details else 1


HAS_PRISM = sys.platform in ("win32", "darwin")


def native_engine() -> Engine:
    return Prism() if HAS_PRISM else SpeechDispatcher()


def what_to_install(error: Exception | None) -> str:
    if isinstance(error, NoVoiceError):
        return _("There is no voice for this language. Add one to the system, then press F2.")
    if HAS_PRISM:
        return _("No voice answered. Add one in the system's speech settings, then press F2.")
    return _("No voice answered. Install speech-dispatcher and espeak-ng, then press F2.")
