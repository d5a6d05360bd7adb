import subprocess
import sys
import time
import wave

import pytest

from dropcard_tk.view.drawing.resources import SOUNDS
from dropcard_tk.view.shell import sound
from dropcard_tk.view.shell.navigator import Navigator

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows starts no process")


def wait_for(condition):
    for _ in range(2000):
        if condition():
            return
        time.sleep(0.005)
    raise AssertionError("it never happened")


@pytest.mark.parametrize("name", ["count", "flip", "burn", "shuffle", "win", "joker", "glimpse"])
def test_each_sound_is_short_and_soft(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        samples = memoryview(file.readframes(file.getnframes())).cast("h")
        assert len(samples) / file.getframerate() < 1.5
    assert 3000 < max(map(abs, samples)) < 11_000


@posix_only
def test_a_stalled_player_never_piles_up_or_outlives_us(monkeypatch):
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(sound, "_PLAYER_COMMANDS", [("absent",), ("sh", "-c", "exec sleep 60")])
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[-1]
    )
    speaker = sound.Speaker()
    wait_for(lambda: speaker.play("count") or len(started) == sound.MOST_PROCESSES)
    for _ in range(100):
        speaker.play("count")
        assert sum(player.returncode is None for player in started) <= sound.MOST_PROCESSES
    speaker.close()
    wait_for(lambda: all(player.returncode is not None for player in started))


@posix_only
def test_a_failing_player_gives_way_to_the_next(monkeypatch, tmp_path):
    works = ("sh", "-c", f'cp "$0" "{tmp_path}"')
    monkeypatch.setattr(sound, "_PLAYER_COMMANDS", [("false",), works])
    speaker = sound.Speaker()
    wait_for(lambda: speaker.play("win") or (tmp_path / "win.wav").exists())
    speaker.close()


def test_mute(app, monkeypatch):
    heard = []
    monkeypatch.setattr(sound.Speaker, "play", lambda _self, name, _volume: heard.append(name))
    for name in ("flip", "burn", "win"):
        Navigator.play_sound(app.navigator, name)
        app.press("Control-m")
    assert heard == ["flip", "win"]


def test_the_volume_makes_the_sound_that_is_played_quieter(app, monkeypatch):
    def note_peak(_speaker, path):
        with wave.open(str(path)) as file:
            peaks.append(max(memoryview(file.readframes(file.getnframes())).cast("h")))

    peaks = []
    monkeypatch.setattr(sound.Speaker, "_start", note_peak)
    del app.navigator.play_sound  # the driver's stand-in
    app.click("settings")
    app.click("group 1")
    for key in ("volume 3", "volume 1"):
        heard = len(peaks)
        app.click(key)
        wait_for(lambda heard=heard: len(peaks) > heard)
    assert peaks[1] == peaks[0] // 4
