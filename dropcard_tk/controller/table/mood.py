"""How a character feels. It is apart from `summary`, so that the title can load without that."""

from enum import IntEnum


class Mood(IntEnum):
    """A character's sheet of pictures has them in this order."""

    CALM = 0
    HOPEFUL = 1
    DELIGHTED = 2
    DISAPPOINTED = 3
