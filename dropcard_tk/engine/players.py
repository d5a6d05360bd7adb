"""Who sits at the table, and which names they may have."""

import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10
LONGEST_NAME = 40
_LONGEST_SPELLING = 4 * LONGEST_NAME  # NFC joins at most four code points into one


class Level(Enum):
    """How well a robot plays, under rules where skill counts."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Player(NamedTuple):
    name: str
    is_robot: bool = False
    level: Level = Level.MEDIUM
    character: str = ""  # `cast` gives one to whoever has none
    screen_order: int | None = None  # from 0 at the left
    hat: str = ""  # an earned one or the crown, worn instead of their animal's own
    person_id: str = ""  # a robot has none, and nor has a person who is not stored


class NameProblem(Enum):
    BLANK = auto()
    TOO_LONG = auto()
    CONTROL_CHARACTER = auto()
    REPEATED = auto()
    DEFAULT = auto()  # A seat may be called "Player 2", but nobody can take that as their name.


# Letters, marks and symbols that Unicode defines to draw nothing.
_INKLESS = frozenset(
    [
        0x034F,
        0x115F,
        0x1160,
        0x17B4,
        0x17B5,
        0x2800,
        0x3164,
        0xFFA0,
        *range(0x180B, 0x1810),
        *range(0xFE00, 0xFE10),
        *range(0xE0100, 0xE01F0),
    ]
)


def tidy_name(typed: str) -> str:
    name = typed.strip()
    # Normalising takes time that grows with the square of the length, and cannot save this name.
    return name if len(name) > _LONGEST_SPELLING else unicodedata.normalize("NFC", name)


def is_too_long(typed: str) -> bool:
    return len(typed) > _LONGEST_SPELLING or len(tidy_name(typed)) > LONGEST_NAME


def name_problems(names: Sequence[str]) -> list[NameProblem | None]:
    """What is wrong with each tidied name. Of two that are the same, the later is at fault."""
    problems = []
    earlier = set()
    for name in names:
        problem = _own_problem(name)
        folded = name.casefold()
        if problem is None and folded in earlier:
            problem = NameProblem.REPEATED
        problems.append(problem)
        earlier.add(folded)
    return problems


@lru_cache(maxsize=64)  # a family's saves repeat the same few names
def _own_problem(name: str) -> NameProblem | None:
    if len(name) > LONGEST_NAME:
        return NameProblem.TOO_LONG
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        return NameProblem.CONTROL_CHARACTER
    if not any(map(is_visible, name)):
        return NameProblem.BLANK
    return None


def is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category not in ("Zs", "Zl", "Zp", "Cf") and ord(character) not in _INKLESS
