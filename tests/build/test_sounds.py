from itertools import pairwise

import pytest
from tinytag import TinyTag

from art.instruments import RATE, hertz, loudness
from art.score import COUNT_NOTES, SIGNATURES, all_sounds
from dropcard_tk.view.drawing.resources import SOUNDS
from dropcard_tk.view.sound.names import SOUND_NAMES, file_of


@pytest.fixture(scope="module")
def sounds():
    return all_sounds()


def test_the_files_are_those_that_the_script_makes(sounds):
    assert sorted(sounds) == sorted(SOUND_NAMES) == sorted(file.stem for file in SOUNDS.iterdir())
    for name, samples in sounds.items():
        file = TinyTag.get(file_of(name))
        assert (file.samplerate, round(file.duration * RATE)) == (44_100, len(samples))


def test_all_are_of_like_loudness_and_three_at_once_cannot_clip(sounds):
    levels = [loudness(samples) for samples in sounds.values()]
    assert max(levels) < 2 * min(levels)
    assert max(max(map(abs, samples)) for samples in sounds.values()) < 1 / 3


def test_each_starts_and_ends_in_silence_and_is_unlike_the_rest(sounds):
    assert max(abs(samples[end]) for samples in sounds.values() for end in (0, -1)) < 1e-4
    assert len({tuple(samples) for samples in sounds.values()}) == len(sounds)


def test_a_count_rises():
    assert all(hertz(lower) < hertz(higher) for lower, higher in pairwise(COUNT_NOTES))


def test_each_signature_is_its_own_tune_of_two_or_three_notes():
    tunes = {tuple(note[0] for note in notes.split()) for notes in SIGNATURES.values()}
    assert len(tunes) == len(SIGNATURES)
    assert {len(tune) for tune in tunes} == {2, 3}
