"""The notes of every sound, all in C major.

A count climbs the scale, and the roll hangs on G. The card then resolves it: gently down to E if it
is harmless, sideways to A minor for a joker, and up to a full C for a lost card.
"""

from collections.abc import Callable, Sequence

from art.instruments import Samples, bar, bell, loudness, mix, pipe, rustle, scaled
from dropcard_tk.view.sound.names import count_sound

Instrument = Callable[[str, float], Samples]
LOUDNESS = 0.07
_BACKGROUND_SHARE = 0.6  # of that loudness, for the sounds that tell nothing
_BACKGROUND = ("card", "shuffle", "burn", "wait")
COUNT_NOTES = ("E4", "F4", "G4", "A4", "B4", "C5", "D5", "E5", "F5", "G5")
_ROLL_SECONDS_A_STROKE = 0.065

# No two have the same tune, even in another octave, and robots have their own instrument.
SIGNATURES = {
    "fox": "E5 G5 D5",
    "bear": "G4 C4",
    "owl": "A5 E5 E5",
    "frog": "D5 D5 A5",
    "cat": "G5 A5 E5",
    "dog": "C5 C5 G4",
    "panda": "E4 A4",
    "rabbit": "C6 A5 C6",
    "lion": "C4 G4 C5",
    "penguin": "D5 G4 D5",
    "pig": "A4 G4 A4",
    "koala": "E5 D5 A4",
    "robot-easy": "C5 E5",
    "robot-medium": "G4 G4 D5",
    "robot-hard": "A4 E4 D4",
}


def all_sounds() -> dict[str, Samples]:
    sounds = _table_sounds() | _occasions()
    for number, note in enumerate(COUNT_NOTES, 1):
        sounds[count_sound(number)] = bar(note, 0.62)  # It rings through the lingering last step.
    for name, notes in SIGNATURES.items():
        sounds[name] = _tune(pipe if name.startswith("robot") else bell, notes, 0.14, 0.35)
    return {name: _levelled(name, samples) for name, samples in sounds.items()}


def _table_sounds() -> dict[str, Samples]:
    swelling = [0.35 + 0.065 * stroke for stroke in range(11)]
    return {
        "card": rustle(0.16),
        "shuffle": mix((n * 0.034, rustle(0.05, seed=n)) for n in range(20)),
        "burn": rustle(0.36, seed=1),
        "wait": _roll(("G3", "D4"), [0.6, 0.8, *[1.0] * 10, 0.8, 0.6]),
        "roll": _roll(("G4", "D5"), swelling),
        "flip": _roll(("B4", "G5"), [1, 1, 1, 0.9, 0.7, 0.5, 0.3]),
        "glimpse": _tune(bell, "B5 F5", 0.09, 0.45),
        "harmless": _tune(bar, "C4+E4", 0, 0.45),
        "joker": _tune(bell, "A5 E5 C6 A5 E6 C6 A5", 0.075, 0.3),
        "lost-card": _tune(bell, "C5+E5+G5+C6", 0, 1.1),
        "caught": _tune(bar, "E5 D5 C5 A4", 0.13, 0.45),
        "duel": _tune(bar, "A4+E5 A4+E5 B4+F5", 0.24, 0.5),
        "stuck": _tune(bar, "D4 D4", 0.16, 0.3),
    }


def _occasions() -> dict[str, Samples]:
    return {
        "star": _tune(bell, "G5 C6 E6", 0.08, 0.4),
        "match-point": _tune(bell, "G4+D5 G4+D5 A4+E5 B4+F5+G5", 0.16, 0.5),
        "match-won": _tune(bell, "C5 E5 G5 C6+E5 - G5 A5 B5 C5+G5+C6+E6", 0.13, 0.8),
        "podium": _tune(bell, "C4+E5 - G5 F4+A5 - C6 G4+B5 D6 - C4+E5+C6", 0.15, 0.8),
        "hat": _tune(bell, "C5 D5 E5 G5 A5 C6 D6 E6", 0.055, 0.4),
        "puzzle-lost": _tune(bar, "G4 F4 E4+A3", 0.22, 0.6),
        "phone": _tune(bar, "G5 D6", 0.09, 0.3),
    }


def _tune(instrument: Instrument, beats: str, gap: float, ring: float) -> Samples:
    """Spaces part the beats. A plus joins the notes of a chord, and a dash is a rest."""
    parts = []
    for index, beat in enumerate(beats.split()):
        if beat != "-":
            parts += [(index * gap, instrument(note, ring)) for note in beat.split("+")]
    return mix(parts)


def _roll(notes: Sequence[str], strengths: Sequence[float]) -> Samples:
    """Two mallets take turns on two bars."""
    strokes = [bar(note, 0.24) for note in notes]
    return mix(
        (index * _ROLL_SECONDS_A_STROKE, scaled(strokes[index % 2], strength))
        for index, strength in enumerate(strengths)
    )


def _levelled(name: str, samples: Samples) -> Samples:
    wanted = LOUDNESS * _BACKGROUND_SHARE if name in _BACKGROUND else LOUDNESS
    return scaled(samples, wanted / loudness(samples))
