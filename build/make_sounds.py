"""Synthesise the sound effects in dropcard_tk/sounds/. Commit the result."""

import struct
import wave
from collections.abc import Iterable
from math import exp, pi, sin
from pathlib import Path
from random import Random

SOUNDS = Path(__file__).resolve().parent.parent / "dropcard_tk" / "sounds"
RATE = 22_050
Samples = list[float]


def chime(hertz: float, seconds: float) -> Samples:
    """A struck wooden bar: a tone, and an overtone that dies sooner."""
    times = (n / RATE for n in range(int(seconds * RATE)))
    return [
        min(1, t / 0.004)
        * exp(-6 * t / seconds)
        * (sin(2 * pi * hertz * t) + 0.25 * exp(-40 * t) * sin(8 * pi * hertz * t))
        for t in times
    ]


def rustle(seconds: float, brightness: float, seed: int = 0) -> Samples:
    """Paper: a swell of noise with the hiss taken off."""
    noise, level, samples = Random(seed), 0.0, []
    length = int(seconds * RATE)
    for n in range(length):
        level += brightness * (noise.uniform(-1, 1) - level)
        samples.append(level * sin(pi * (n / length) ** 0.6) ** 2)
    return samples


def mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    mixed: Samples = []
    for start_seconds, samples in parts:
        start = int(start_seconds * RATE)
        mixed += [0.0] * (start + len(samples) - len(mixed))
        for n, sample in enumerate(samples, start):
            mixed[n] += sample
    return mixed


def tune(semitones: Iterable[int], gap: float, ring: float) -> Samples:
    return mix((n * gap, chime(523.25 * 2 ** (s / 12), ring)) for n, s in enumerate(semitones))


def write(name: str, samples: Samples, peak: float) -> None:
    gain = peak * 32767 / max(map(abs, samples))
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    write("count", chime(784, 0.09), peak=0.18)
    write("flip", mix([(0, rustle(0.11, 0.5)), (0.09, rustle(0.025, 0.9))]), peak=0.22)
    write("burn", rustle(0.34, 0.12), peak=0.18)
    write("shuffle", mix((n * 0.034, rustle(0.04, 0.6, n)) for n in range(20)), peak=0.2)
    write("joker", tune((7, 6, 7, 12, 15), gap=0.075, ring=0.25), peak=0.24)
    write("glimpse", tune((12, 18), gap=0.1, ring=0.4), peak=0.22)
    write("win", tune((0, 4, 7, 12, 7, 12, 16), gap=0.11, ring=0.6), peak=0.3)


if __name__ == "__main__":
    main()
