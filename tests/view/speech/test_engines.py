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
    app.open(stacked(ROW, computers=[0]))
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


def test_prism_takes_a_voice_of_the_language_and_stops_when_hushed(monkeypatch):
    backend = MagicMock(
        voice=0, voices_count=3, get_voice_language=["en-US", "fr-FR", "de-DE"].__getitem__
    )
    context = SimpleNamespace(create_best=lambda: backend)
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    (is_interrupted := Event()).set()
    engines.Prism().speak(engines.Utterance("Hallo", LANGUAGES["de"], 100, is_interrupted))
    assert backend.voice == 2
    assert backend.rate == 0.5
    assert backend.stop.call_count == 1
    backend.output.assert_called_once_with("Hallo")
