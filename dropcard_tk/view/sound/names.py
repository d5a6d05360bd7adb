"""The name of every sound. `build/art/score.py` has the notes of each."""

from pathlib import Path

from dropcard_tk.engine.cast import ANIMALS, ROBOTS
from dropcard_tk.engine.players import Level
from dropcard_tk.view.drawing.resources import SOUNDS

LONGEST_COUNT = 10


def count_sound(number: int) -> str:
    return f"count-{number}"


def signature_of(character: str) -> str:
    """Robots of one level share theirs, as they share their looks."""
    if character in ROBOTS:
        level, _paint = ROBOTS[character]
        return f"robot-{level.value}"
    return character


def file_of(name: str) -> Path:
    return SOUNDS / f"{name}.flac"


SOUND_NAMES = (
    *("card", "shuffle", "burn", "wait", "roll", "flip", "glimpse"),
    *("harmless", "joker", "lost-card", "caught", "duel", "stuck"),
    *("star", "match-point", "match-won", "podium", "hat", "puzzle-lost", "phone"),
    *map(count_sound, range(1, LONGEST_COUNT + 1)),
    *ANIMALS,
    *(f"robot-{level.value}" for level in Level),
)
