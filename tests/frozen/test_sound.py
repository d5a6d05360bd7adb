"""The Linux executable, recorded from a PulseAudio null sink."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
import soundfile

from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.sound.names import file_of
from tests.frozen.program import wait_until
from tests.support import stacked, write_save, write_settings
from tooling import pulse
from tooling.pulse import RATE

# One Enter draws the 5, and two forced counts lead to Bo's card.
ROUND = stacked("5D 9C 3H 8S 6H 7C 2C 3C 4C 5C 6C 8C 2S", wins=2)
AUDIBLE = 0.003
CLICK = 0.004
LONGEST_SILENCE = 0.3  # in seconds


@pytest.fixture
def sink():
    with pulse.null_sink() as sink:
        yield sink


@pytest.fixture
def recorded(sink):
    with pulse.recording(sink) as recorded:
        yield recorded


def start(linux, sink, match, **settings):
    """The game has nothing on its PATH, so it cannot borrow a player."""
    write_settings(linux.data, tips=False, **settings)
    usual = linux.env
    linux.env = usual | sink | {"PATH": str(linux.folder / "bin")}
    linux.spawn(linux.command(str(write_save(linux.folder / "a.json", match))))
    linux.env = usual
    linux.expect("Table.*")


def wave_of(recorded, start=0):
    return np.array(recorded.samples[start:]) / 32768


def levels(wave, seconds):
    """The root mean square of each stretch of that length."""
    width = int(seconds * RATE)
    stretches = wave[: len(wave) // width * width].reshape(-1, width)
    return np.sqrt((stretches**2).mean(axis=1))


def sharpest_edge(wave):
    """The peak of all that lies above 14 kHz. The sounds have nothing there, but a click has."""
    spectrum = np.fft.rfft(wave)
    spectrum[np.fft.rfftfreq(len(wave), 1 / RATE) < 14_000] = 0
    return np.abs(np.fft.irfft(spectrum)).max()


def moment_of(name, wave):
    """When that sound starts in the recording, in seconds: where the two are most alike."""
    sound, rate = soundfile.read(file_of(name))
    sound = np.interp(np.arange(0, len(sound), rate / RATE), np.arange(len(sound)), sound)
    spectrum = np.fft.rfft(wave) * np.conj(np.fft.rfft(sound, len(wave)))
    likeness = np.fft.irfft(spectrum, len(wave))[: -len(sound)]
    energy = np.concatenate([[0], np.cumsum(wave**2)])
    loudness = np.sqrt(energy[len(sound) : -1] - energy[: -len(sound) - 1] + AUDIBLE)
    return (likeness / loudness).argmax() / RATE


def wait_for_silence(recorded, seconds):
    def is_silent():
        return recorded.first_sound_at and not any(recorded.samples[-int(seconds * RATE) :])

    wait_until(is_silent, "the sounds to end")


def test_a_round_neither_clips_nor_clicks_and_then_one_stream_keeps_the_device_open(
    linux, sink, recorded
):
    start(linux, sink, ROUND)
    assert pulse.stream_buffers(sink) == []
    linux.keys("Return")
    wait_until(lambda: linux.match().round.seen.winner == 1, "the round's end")
    wait_for_silence(recorded, 2)
    assert len(pulse.stream_buffers(sink)) == 1
    linux.quit()

    wave = wave_of(recorded)
    np.save(linux.folder / "round.npy", wave)
    assert 0.1 < np.abs(wave).max() < 0.9
    assert sharpest_edge(wave) < CLICK
    cut_off = np.concatenate([wave[: np.abs(wave).argmax()], np.zeros(RATE)])
    assert sharpest_edge(cut_off) > CLICK
    # A sound's loudness is that of a stretch that is louder than all within 0.3 s of it.
    loudness = levels(wave, 0.15)
    around = np.lib.stride_tricks.sliding_window_view(loudness, 5)
    peaks = around[(around.argmax(axis=1) == 2) & (around[:, 2] > AUDIBLE), 2]
    assert len(peaks) >= 8
    assert peaks.max() < 4 * peaks.min()


@pytest.mark.parametrize(("chosen", "least_ms"), [({}, 35), ({"PULSE_LATENCY_MSEC": "400"}, 150)])
def test_enough_sound_is_buffered_for_a_busy_computer_or_as_much_as_the_user_chose(
    linux, sink, recorded, chosen, least_ms
):
    start(linux, sink | chosen, ROUND)
    linux.keys("Return")
    wait_until(lambda: max(pulse.stream_buffers(sink), default=0) > least_ms, "a full buffer")
    linux.quit()


@pytest.mark.parametrize("rules", [Rules.CLASSIC, Rules.MEMORY])
def test_a_count_has_no_long_silence_before_its_flip(linux, sink, recorded, rules):
    choice = stacked("6D 9C 3H 8S 6H 7C 4C 2C 3C 5C 2S", "draw", "down", rules=rules, wins=2)
    start(linux, sink, choice, speed=Speed.RELAXED)
    linux.keys("Return")
    wait_for_silence(recorded, 2.5)
    linux.quit()
    wave = wave_of(recorded)
    heard = np.flatnonzero(levels(wave, 0.02) > AUDIBLE) * 0.02
    flipped = moment_of("flip", wave)
    assert heard[0] + 1 < flipped < heard[-1]
    assert np.diff(heard[heard < flipped]).max() <= LONGEST_SILENCE


def test_mute_is_silent(linux, sink, recorded):
    start(linux, sink, ROUND)
    linux.keys("Return")
    wait_until(lambda: recorded.first_sound_at, "a sound")
    linux.keys("ctrl+m")
    wait_for_silence(recorded, 0.3)
    wait_until(lambda: not pulse.stream_buffers(sink), "the device to be let go")
    muted_at = len(recorded.samples)
    assert linux.match().round.seen.winner is None
    wait_until(lambda: linux.match().round.seen.winner == 1, "the round's end")
    time.sleep(1)
    linux.quit()
    assert len(recorded.samples) > muted_at + RATE
    assert not wave_of(recorded, muted_at).any()


def test_sound_comes_back_with_the_server_and_the_game_still_quits(linux):
    with TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        with pulse.null_sink(socket) as sink:
            start(linux, sink, ROUND)
            linux.keys("Return")
            wait_until(lambda: pulse.stream_buffers(sink), "a sound")
        wait_until(lambda: linux.match().round.seen.winner == 1, "the round's end")
        with pulse.null_sink(socket) as sink, pulse.recording(sink) as recorded:
            wait_until(lambda: linux.keys("Return") or recorded.first_sound_at, "sound again")
            linux.quit()
