import sys
from threading import Event
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from dropcard_tk.storage.settings import Speed
from dropcard_tk.text.languages import LANGUAGES
from dropcard_tk.view.speech import engines
from tests.support import stacked
from tests.view.speech.listener import Ear, Listener

ROW = "5D 9C 3H 8S 6H 2C 7D 4H"


class Stalled:
    def speak(self, _utterance):
        Event().wait(5)


class Broken:
    def speak(self, _utterance):
        raise FileNotFoundError


@pytest.mark.parametrize("engine", [Stalled, Broken])
def test_a_bad_voice_is_reported_once_and_the_game_goes_on(launch, monkeypatch, engine):
    monkeypatch.setattr(engines, "native_engine", engine)
    app = launch(speak=True, speed=Speed.OFF)
    app.open(stacked(ROW, robots=[0]))
    start = app.position
    app.wait(90)
    assert "No voice answered" in app.text
    assert not app.session.settings.speak
    app.press("Return")
    app.wait(90)
    assert app.screen_name == "PlayScreen"
    assert app.position != start


@pytest.mark.skipif(sys.platform != "linux", reason="speech-dispatcher is for Linux")
def test_a_name_is_only_text_to_speech_dispatcher(launch, tmp_path, monkeypatch):
    (program := tmp_path / "spd-say").write_text(
        f'#!/bin/sh\nprintf "%s\\n" "$@" >> "{tmp_path}/said"\n'
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    app = launch(speak=True, speech_rate=150, tips=False)
    app.open(stacked(ROW, names=["--stop <a/>[[x]]$(b)", "Bo"]))
    Listener(app, Ear()).listen()
    said = (tmp_path / "said").read_text("utf-8")
    assert "--language=en\n--rate=47\n--\n--stop  a/   x  $(b), draw the top card.\n" in said


def fake_prism(monkeypatch, *voices, name="SAPI"):
    backend = MagicMock(voice=0, voices_count=len(voices), get_voice_language=voices.__getitem__)
    backend.name, backend.speaking = name, False
    context = SimpleNamespace(create_best=lambda: backend)
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    return backend


def say(words, code, is_interrupted):
    engines.Prism().speak(
        utterance := engines.Utterance(words, LANGUAGES[code], 100, is_interrupted)
    )
    return utterance


@pytest.mark.parametrize(("code", "voice"), [("de", 2), ("zh_CN", 4), ("pt_BR", 6), ("en", 0)])
def test_prism_takes_the_best_voice_and_stops_when_interrupted(monkeypatch, code, voice):
    backend = fake_prism(monkeypatch, "en-US", "en-GB", "de-DE", "zh-HK", "zh_CN", "pt-PT", "pt-BR")
    (is_interrupted := Event()).set()
    say("Hallo", code, is_interrupted)
    assert (backend.voice, backend.rate, backend.stop.call_count) == (voice, 0.5, 1)
    backend.output.assert_called_once_with("Hallo")


def test_no_other_languages_voice_is_used(launch, monkeypatch):
    backend = fake_prism(monkeypatch, "en-US", "zh-HK")
    monkeypatch.setattr(engines, "native_engine", engines.Prism)
    app = launch(speak=True, language="zh_CN")
    Listener(app, Ear()).listen(1.2)
    assert app.screen.message == engines.what_to_install(engines.NoVoiceError())
    assert backend.output.call_count == 0


def test_voiceover_is_given_the_time_that_the_words_take(monkeypatch):
    fake_prism(monkeypatch, "en-US", name="VoiceOver (macOS)")
    is_interrupted = MagicMock()
    utterance = say("Place 2: 9 of clubs.", "en", is_interrupted)
    is_interrupted.wait.assert_called_once_with(utterance.usual_seconds)


def test_a_voice_that_waits_for_permission_is_not_given_up(launch, monkeypatch):
    is_allowed, ear = Event(), Ear()
    monkeypatch.setattr(engines, "native_engine", lambda: is_allowed.wait(30) and ear)
    app = launch(speak=True)
    app.wait(115)
    is_allowed.set()
    assert "New match" in Listener(app, ear).listen()
    assert app.session.settings.speak
