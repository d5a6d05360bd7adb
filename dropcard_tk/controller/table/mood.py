"""How a character feels."""

from enum import IntEnum


class Mood(IntEnum):
    """A character's sheet of pictures has them in this order."""

    CALM = 0
    HOPEFUL = 1
    DELIGHTED = 2
    DISAPPOINTED = 3
    WORRIED = 4
