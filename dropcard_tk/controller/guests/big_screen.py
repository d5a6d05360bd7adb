"""What the computer's own screen is showing, which decides what phones may do meanwhile."""

from collections.abc import Sequence
from enum import Enum, auto


class Subject(Enum):
    """What a screen is about."""

    LOBBY = auto()  # the title, or the phones' code
    SETUP = auto()
    TABLE = auto()
    PODIUM = auto()
    OTHER = auto()


class BigScreen:
    def __init__(self) -> None:
        self.subject = Subject.OTHER
        self.is_setting_up = False  # also while another screen covers the set-up

    def follow(self, stack: Sequence[Subject], is_in_view: bool = True) -> None:
        """`stack` has the subject of each open screen, with the top one last."""
        self.subject = stack[-1] if is_in_view else Subject.OTHER
        self.is_setting_up = Subject.SETUP in stack
