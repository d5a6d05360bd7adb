import sys
import time
from threading import Event

import pytest
from just_playback.ma_result import MiniaudioError

from dropcard_tk.view.drawing.resources import child_env
from dropcard_tk.view.sound.speaker import MOST_VOICES, Speaker
from tests.support import run_dropcard


def wait_for(condition):
    for _ in range(4000):
        if condition():
            return
        time.sleep(0.005)
    raise AssertionError("it never happened")


class Streams(list):
    """Stands in for the library, and keeps each stream that was played."""

    duration = 0.05
    has_device = True
    sticks = None  # an event, for which the next close waits

    def open(self):
        if not self.has_device:
            self.has_device = True
            raise MiniaudioError("no device")
        return Stream(self)


class Stream:
    def __init__(self, streams):
        self.duration, self.volumes, self.is_closed = streams.duration, [], False
        self.set_volume = self.volumes.append
        self.play = lambda: streams.append(self)
        self.sticks, streams.sticks = streams.sticks, None

    def load_file(self, path):
        self.path, self.loaded_at = path, time.monotonic()

    def close(self):
        if self.sticks:
            self.sticks.wait()
        self.is_closed = True


@pytest.fixture
def streams(monkeypatch):
    streams = Streams()
    monkeypatch.setattr("just_playback.Playback", streams.open)
    monkeypatch.setattr("dropcard_tk.view.sound.speaker._TOO_LATE_SECONDS", 60)
    return streams


@pytest.fixture
def speaker():
    speaker = Speaker()
    yield speaker
    speaker.close()


def test_sounds_follow_one_another_and_the_last_stream_stays_until_release(speaker, streams):
    speaker.play(["star", "fox"], 0.5)
    wait_for(lambda: len(streams) == 2 and streams[0].is_closed)
    star, fox = streams
    time.sleep(0.5)
    assert not fox.is_closed
    speaker.release()
    wait_for(lambda: fox.is_closed)
    assert (star.path[-9:], fox.path[-8:], fox.volumes) == ("star.flac", "fox.flac", [0.5])
    assert fox.loaded_at >= star.loaded_at + star.duration


def test_a_cut_fades_what_is_playing_and_drops_what_was_to_follow(speaker, streams):
    streams.duration = 60
    speaker.play(["star", "fox"], 1)
    wait_for(lambda: streams)
    speaker.cut()
    wait_for(lambda: streams[0].volumes[-1] == 0)
    (star,) = streams
    assert star.volumes == sorted(set(star.volumes), reverse=True)
    assert (len(star.volumes) > 4, star.volumes[-1]) == (True, 0)


def test_streams_never_pile_up(speaker, streams):
    streams.duration = 60
    for _ in range(50):
        speaker.play(["star"], 1)
    wait_for(lambda: len(streams) == MOST_VOICES)
    speaker.close()
    wait_for(lambda: streams and all(stream.is_closed for stream in streams))
    assert len(streams) == MOST_VOICES


def test_steady_taps_that_each_cut_a_sound_leave_no_old_stream_open(speaker, streams):
    streams.duration = 60
    for tap in range(1, 13):
        speaker.cut()
        speaker.play(["card"], 1)
        wait_for(lambda tap=tap: len(streams) == tap)
    wait_for(lambda: all(stream.is_closed for stream in streams[:-1]))


def test_the_device_is_let_go_once_it_has_been_silent_for_long(speaker, streams, monkeypatch):
    monkeypatch.setattr("dropcard_tk.view.sound.speaker.STAY_OPEN_SECONDS", 0.1)
    speaker.play(["star"], 1)
    wait_for(lambda: streams and streams[0].is_closed)


def test_a_stream_that_never_closes_holds_up_no_later_sound(speaker, streams):
    streams.sticks = stuck = Event()
    for count in (1, 2, 3):
        speaker.play(["star"], 1)
        wait_for(lambda count=count: len(streams) == count)
        time.sleep(0.4)
    wait_for(lambda: streams[1].is_closed)
    assert not streams[0].is_closed
    stuck.set()


def test_a_device_that_comes_back_is_used(speaker, streams):
    streams.has_device = False
    speaker.play(["star"], 1)
    wait_for(lambda: streams.has_device)
    speaker.play(["fox"], 1)
    wait_for(lambda: streams)
    assert streams[0].path.endswith("fox.flac")


def test_a_program_that_the_game_starts_inherits_no_setting_for_its_sound(monkeypatch):
    monkeypatch.delenv("PULSE_LATENCY_MSEC", raising=False)
    Speaker()
    assert "PULSE_LATENCY_MSEC" not in child_env()


def test_the_library_loads_only_for_a_sound_and_prints_nothing_whatever_the_device():
    code = """
import sys, time
import dropcard_tk.app
from dropcard_tk.view.sound.speaker import Speaker
speaker = Speaker()
speaker.cut()
assert "just_playback" not in sys.modules
speaker.play(["card"], 0)
time.sleep(1)
speaker.close()
assert "just_playback" in sys.modules"""
    result = run_dropcard(code=code)
    assert result.returncode == 0
    assert result.stderr == "" or sys.platform != "linux"
