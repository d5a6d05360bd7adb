"""Who is playing alone, and what comes next for them."""

from datetime import date
from pathlib import Path

from dropcard_tk.controller.alone.solver import Solver
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.engine.cast import ANIMALS, CHALLENGES, new_robot
from dropcard_tk.engine.match import Setup
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people import editing
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.old_releases import unclaimed_stars, with_old_stars_claimed
from dropcard_tk.people.person import MOST_STARS, Person, Stars
from dropcard_tk.people.streaks import day_to_rescue, streak
from dropcard_tk.puzzles.ids import NUMBERS, PuzzleId
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.storage.user_file import Stored
from dropcard_tk.text.default_names import default_name, is_default
from dropcard_tk.text.puzzle_words import result_line

_WINS_AGAINST_ROBOTS = 2


class Journey:
    def __init__(
        self, home: Path, clock: Clock, people: PeopleEditor, settings: SettingsStore
    ) -> None:
        self._home = home
        self._clock = clock
        self._people = people
        self._settings = settings
        self._chosen_id = ""  # Each window keeps its own player.
        self._solver: Solver | None = None  # of the latest puzzle

    @property
    def today(self) -> date:
        return self._clock.today()

    @property
    def person(self) -> Person:
        """Until someone is chosen it is "Player 1", who may not be stored yet."""
        return self._latest_solver or self._chosen or self._unnamed()

    @property
    def new_hat(self) -> str | None:
        """Earned by `person`, and not yet shown to them."""
        return self._solver.new_hat if self._solver and self._latest_solver else None

    @property
    def player(self) -> Player:
        return as_player(self.person)

    @property
    def must_ask_who_plays(self) -> bool:
        """A newcomer is asked nothing, since there is nobody to choose."""
        has_names = any(not is_default(person.name) for person in self._people.known)
        return has_names and self._chosen is None and is_default(self.person.name)

    @property
    def next_puzzle(self) -> PuzzleId:
        stars = self.person.stars
        unsolved = (number for number in NUMBERS if str(number) not in stars)
        return next(unsolved, self.daily_puzzle)

    @property
    def daily_puzzle(self) -> date:
        """Today's, unless yesterday's would save a streak."""
        return day_to_rescue(self.person.days, self.today) or self.today

    @property
    def unclaimed_stars(self) -> Stored[Stars]:
        return unclaimed_stars(self._home, self._people.directory.people)

    def begin(self) -> Solver:
        """Call when a puzzle is opened."""
        if self._solver is None or self._latest_solver is None:
            self._solver = Solver(self.person, self._people, self._clock)
        return self._solver

    def result_line(self, day: date) -> str:
        """It is empty if that day's puzzle has no stars."""
        person = self.person
        stars = person.stars.get(str(day))
        days = streak(person.days, day) if day in person.days else 0
        return result_line(day, stars, MOST_STARS, days) if stars else ""

    def match_against(self, challenge: str, rules: Rules = Rules.MEMORY) -> Setup:
        players = [self.player]
        for level in CHALLENGES[challenge]:
            players.append(new_robot(level, players))
        return Setup(tuple(players), rules, _WINS_AGAINST_ROBOTS)

    def take_new_hat(self) -> str:
        """Call to show it, after which it is no longer new."""
        hat = self.new_hat or ""
        if self._solver:
            self._solver.new_hat = None
        return hat

    def choose(self, person: Person) -> None:
        """Raises `OutdatedError`."""
        chosen = self._people.stored(person)
        self._people.change(lambda people: editing.playing_alone(people, chosen))
        self._chosen_id = chosen.id
        self._solver = None

    def claim_old_stars(self, person: Person) -> None:
        """Raises `OutdatedError`."""
        if stars := self.unclaimed_stars.value:
            self.choose(person)
            self.begin().take_stars(stars)
        self._people.change(with_old_stars_claimed)

    @property
    def _latest_solver(self) -> Person | None:
        return self._people.directory.living(self._solver.person.id) if self._solver else None

    @property
    def _chosen(self) -> Person | None:
        self._chosen_id = self._chosen_id or self._people.directory.people.alone
        return self._people.directory.living(self._chosen_id)

    def _unnamed(self) -> Person:
        """Nobody with a name of their own plays without having been chosen."""
        for person in self._people.known:
            if is_default(person.name) and person.stars:
                return person
        name = default_name(1)
        last = self._settings.value.last_setup
        animals = (
            [player.character for player in last.players if player.name == name] if last else []
        )
        animal = next((animal for animal in animals if animal in ANIMALS), ANIMALS[0])
        return self._people.directory.named(name) or Person(fresh_id(), name, animal)
