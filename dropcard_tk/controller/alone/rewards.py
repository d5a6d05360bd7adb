"""Streaks, the robots to beat, and the hats that they earn."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import NamedTuple

from dropcard_tk.engine.cast import ROBOT_NAMES
from dropcard_tk.engine.players import Level
from dropcard_tk.storage.progress import Person
from dropcard_tk.text import _, ngettext

# The robots of each challenge, in the order of the chapters that they end.
CHALLENGES = {**{level.value: (level,) for level in Level}, "all": tuple(Level)}


class Goal(NamedTuple):
    hat: str
    words: str  # what earns it
    done: int
    needed: int

    @property
    def is_reached(self) -> bool:
        return self.done >= self.needed


def challenge_against(levels: Iterable[Level]) -> str | None:
    rivals = sorted(levels, key=list(Level).index)
    return next((name for name, robots in CHALLENGES.items() if list(robots) == rivals), None)


def describe_challenge(challenge: str) -> str:
    first, *others = CHALLENGES[challenge]
    return _("Beat all three") if others else _("Beat {name}").format(name=ROBOT_NAMES[first][0])


def total_stars(person: Person) -> int:
    return sum(person.stars.values())


def streak(person: Person, today: date) -> int:
    """It is not broken until today has passed unsolved."""
    now = today.toordinal()
    return next((len(run) for run in _runs(person) if now in run or now - 1 in run), 0)


def goals(person: Person) -> list[Goal]:
    """A streak counts at its longest, so no hat is ever taken away."""
    longest = max(map(len, _runs(person)), default=0)

    def stars(hat: str, needed: int) -> Goal:
        words = ngettext("Earn {} star", "Earn {} stars", needed)
        return Goal(hat, words.format(needed), total_stars(person), needed)

    def days(hat: str, needed: int) -> Goal:
        words = ngettext("Reach a streak of {} day", "Reach a streak of {} days", needed)
        return Goal(hat, words.format(needed), longest, needed)

    def robots(hat: str, challenge: str) -> Goal:
        return Goal(hat, describe_challenge(challenge), challenge in person.beaten, 1)

    return [
        *(stars("propeller", 9), robots("cowboy", "easy"), stars("chef", 45), days("straw", 3)),
        *(robots("pirate", "medium"), stars("top", 100), days("viking", 7)),
        *(robots("wizard", "hard"), robots("jester", "all"), stars("scholar", 180)),
    ]


def earned_hats(person: Person) -> list[str]:
    return [goal.hat for goal in goals(person) if goal.is_reached]


def next_goal(person: Person) -> Goal | None:
    return next((goal for goal in goals(person) if not goal.is_reached), None)


def _runs(person: Person) -> list[list[int]]:
    """Each unbroken run of days, as ordinals."""
    numbered = enumerate(sorted(day.toordinal() for day in person.days))
    return [[day for _n, day in run] for _key, run in groupby(numbered, lambda p: p[1] - p[0])]
