"""The few soft instruments that every sound is made of."""

from collections.abc import Iterable
from math import exp, pi, sin, sqrt, tau
from random import Random

RATE = 44_100
Samples = list[float]
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}  # C major has no others.
_ATTACK_SECONDS = 0.008
_RELEASE_SECONDS = 0.06
_LOUDNESS_SECONDS = 0.15  # about as long as the ear sums a sound over


def hertz(note: str) -> float:
    """A note is a letter and an octave, such as "A4"."""
    from_a4 = _SEMITONES[note[0]] - _SEMITONES["A"] + 12 * (int(note[1]) - 4)
    return float(440 * 2 ** (from_a4 / 12))


def bar(note: str, seconds: float) -> Samples:
    """A wooden bar and a soft mallet: a tone, and an overtone that dies sooner."""
    return _struck(note, seconds, overtone=4, strength=0.2, lasting=0.025)


def bell(note: str, seconds: float) -> Samples:
    """Its octave rings on, so it is brighter than a bar."""
    return _struck(note, seconds, overtone=2, strength=0.3, lasting=0.2)


def pipe(note: str, seconds: float) -> Samples:
    """A hollow tone, for robots."""
    return _struck(note, seconds, overtone=3, strength=0.25, lasting=1)


def rustle(seconds: float, seed: int = 0) -> Samples:
    """Paper: a swell of noise with the hiss taken off."""
    noise = Random(seed)
    length = int(seconds * RATE)
    samples = [noise.uniform(-1, 1) for _ in range(length)]
    for _ in range(3):
        samples = _low_pass(samples, 0.25)
    return [sample * sin(pi * (n / length) ** 0.6) ** 2 for n, sample in enumerate(samples)]


def scaled(samples: Samples, gain: float) -> Samples:
    return [sample * gain for sample in samples]


def mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Each part comes with the second at which it starts."""
    mixed: Samples = []
    for start_seconds, samples in parts:
        start = int(start_seconds * RATE)
        mixed += [0.0] * (start + len(samples) - len(mixed))
        for n, sample in enumerate(samples, start):
            mixed[n] += sample
    return mixed


def loudness(samples: Samples) -> float:
    """The root mean square of the loudest short stretch."""
    width = int(_LOUDNESS_SECONDS * RATE)
    starts = range(0, len(samples), width // 4)
    energy = max(sum(sample**2 for sample in samples[start : start + width]) for start in starts)
    return sqrt(energy / width)


def _struck(note: str, seconds: float, overtone: int, strength: float, lasting: float) -> Samples:
    """It rises from silence and returns to it, since a wave that is cut off clicks."""
    speed = tau * hertz(note)
    samples = []
    for n in range(int(seconds * RATE)):
        t = n / RATE
        edge = min(1, t / _ATTACK_SECONDS, (seconds - t) / _RELEASE_SECONDS)
        tone = sin(speed * t) + strength * exp(-t / lasting) * sin(overtone * speed * t)
        samples.append(edge * exp(-3.5 * t / seconds) * tone)
    return samples


def _low_pass(samples: Samples, share: float) -> Samples:
    level = 0.0
    smoothed = []
    for sample in samples:
        level += share * (sample - level)
        smoothed.append(level)
    return smoothed
