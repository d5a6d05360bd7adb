"""The sixty puzzles as four chapters, each of which ends in a match against robots."""

from typing import NamedTuple

from dropcard_tk.engine.cast import CHALLENGES
from dropcard_tk.engine.players import Level
from dropcard_tk.puzzles.book import turns_needed
from dropcard_tk.puzzles.ids import NUMBERS
from dropcard_tk.text import _


class Chapter(NamedTuple):
    turns: int  # in which its puzzles are won. It is the chapter's number too

    @property
    def name(self) -> str:
        names = _("First steps"), _("Think ahead"), _("Set a trap"), _("Master of the row")
        return names[self.turns - 1]

    @property
    def puzzles(self) -> list[int]:
        return [number for number in NUMBERS if turns_needed(number) == self.turns]

    @property
    def challenge(self) -> str:
        return list(CHALLENGES)[self.turns - 1]

    @property
    def rival(self) -> Level:
        """The robot that its puzzles are played against."""
        return CHALLENGES[self.challenge][-1]


CHAPTERS = [Chapter(turns) for turns in range(1, len(CHALLENGES) + 1)]


def chapter_of(number: int) -> Chapter:
    return Chapter(turns_needed(number))
