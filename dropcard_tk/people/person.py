"""What the game keeps about people. Their results are not here: those come from the saves."""

import re
from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import Any, NamedTuple

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.text.default_names import is_default

MOST_STARS = 3
Stars = Mapping[str, int]  # by puzzle: its number, or its date as `YYYY-MM-DD`
NOTHING: Mapping[str, Any] = MappingProxyType({})


class Unfinished(NamedTuple):
    """A puzzle that was left half done."""

    actions: tuple[Draw | Move, ...]  # the solver's and the rival's
    stars: int  # what finishing it earns, on whichever day


class Person(NamedTuple):
    id: str
    name: str
    character: str = ""
    hats: frozenset[str] = frozenset()  # all that they have earned
    hat: str = ""  # the one that they wear
    has_chosen_hat: bool = False  # Until then, each new hat is put on for them.
    stars: Stars = NOTHING
    limits: Stars = NOTHING  # the most that each puzzle can still earn on `limits_day`
    limits_day: date | None = None
    unfinished: Mapping[str, Unfinished] = NOTHING  # keyed as `stars` is
    # How often each puzzle's position has changed, so that the later of two copies is known.
    puzzle_changes: Mapping[str, int] = NOTHING
    guided: frozenset[str] = frozenset()  # the puzzles whose guide they have followed or skipped
    hinted: frozenset[str] = frozenset()  # the positions whose hint they have paid for
    days: frozenset[date] = frozenset()  # whose puzzle counts for the streak
    beaten: frozenset[str] = frozenset()  # a robot's level, or "all" for the three together
    merged_ids: frozenset[str] = frozenset()
    # Each name that they have given up, with the matches that know them by that name alone.
    earlier_names: Mapping[str, frozenset[str]] = NOTHING
    renames: int = 0  # It tells which of two copies has the later name.
    progress_names: frozenset[str] = frozenset()  # their entries in release 2.1's file
    is_removed: bool = False  # The entry stays, or their saves would bring them back.
    set_aside: tuple[Any, ...] = ()  # values in the file that made no sense
    unknown_keys: Mapping[str, Any] = NOTHING

    @property
    def ids(self) -> frozenset[str]:
        return self.merged_ids | {self.id}

    @property
    def total_stars(self) -> int:
        return sum(self.stars.values())

    def giving_up_name(self, match_ids: frozenset[str] = frozenset()) -> "Person":
        """Call before the name changes. Those matches stay theirs."""
        person = self.also_known_as(self.name, match_ids)
        return person._replace(renames=self.renames + 1)

    def also_known_as(self, name: str, match_ids: frozenset[str]) -> "Person":
        earlier = self.earlier_names.get(name, frozenset())
        return self._replace(earlier_names={**self.earlier_names, name: earlier | match_ids})

    @property
    def is_known(self) -> bool:
        """The game knows "Player 2" only once they have earned something."""
        is_somebody = not is_default(self.name) or bool(self.stars or self.hats)
        return is_somebody and not self.is_removed


class People(NamedTuple):
    people: tuple[Person, ...] = ()
    alone: str = ""  # the id of whoever plays alone
    has_old_stars: bool = False  # whether release 2.0's stars have been given to someone
    has_old_progress: bool = False  # whether release 2.1's people have been read
    old_characters: Mapping[str, str] = NOTHING  # the animals that release 2.1 knew, by name
    set_aside: tuple[Any, ...] = ()
    unknown_keys: Mapping[str, Any] = NOTHING
    faults: tuple[Any, ...] = ()  # all that this reading of the file has set aside

    @property
    def known(self) -> list[Person]:
        return [person for person in self.people if person.is_known]


def best_stars(one: Stars, other: Stars) -> Stars:
    better = {puzzle: stars for puzzle, stars in other.items() if stars > one.get(puzzle, 0)}
    return {**one, **better} if better else one


def is_id(written: str) -> bool:
    return re.fullmatch(r"[0-9A-Za-z_-]{1,64}", written) is not None


class OutdatedError(Exception):
    """Someone has changed since this was begun, so it changes nobody. The message says who."""
