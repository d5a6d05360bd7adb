"""Who is playing alone, and what their puzzles earn."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.people_editor import PeopleEditor
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cast import ANIMALS, CHALLENGES, new_robot
from dropcard_tk.engine.match import Setup
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.editing import Edit, edited
from dropcard_tk.people.hats import in_order, wearing_new, with_hats_earned
from dropcard_tk.people.streaks import counts_for_streak, day_to_rescue, streak
from dropcard_tk.puzzles.ids import NUMBERS, PuzzleId
from dropcard_tk.storage.errors import NewerSaveError
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.storage.old_files import puzzles_file
from dropcard_tk.storage.person import MOST_STARS, People, Person, Stars, Unfinished, best_stars
from dropcard_tk.storage.user_file import Stored
from dropcard_tk.text.default_names import default_name, is_default
from dropcard_tk.text.puzzle_words import result_line

_WINS_AGAINST_ROBOTS = 2


class Journey:
    def __init__(
        self, home: Path, clock: Clock, people: PeopleEditor, settings: SettingsStore
    ) -> None:
        self.new_hat: str | None = None  # earned by `person`, and not yet shown to them
        self._clock = clock
        self._people = people
        self._settings = settings
        self._old_stars = puzzles_file(home)
        self._chosen_id = ""  # Each window keeps its own player.

    @property
    def today(self) -> date:
        return self._clock.today()

    @property
    def person(self) -> Person:
        """They may not be stored yet."""
        solvers = (person for person in self._people.known if person.stars)
        return self._chosen or next(solvers, None) or self._in_first_seat()

    @property
    def player(self) -> Player:
        return as_player(self.person)

    @property
    def must_ask_who_plays(self) -> bool:
        """A newcomer is asked nothing, since there is nobody to choose."""
        has_names = any(not is_default(person.name) for person in self._people.known)
        return has_names and self._chosen is None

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
        """Release 2.0's, until someone has said that they are theirs."""
        with suppress(OSError, NewerSaveError):
            if not self._people.store.value.has_old_stars:
                return self._old_stars.read()
        return Stored(None)

    def result_line(self, day: date) -> str:
        person = self.person
        days = streak(person.days, day) if day in person.days else 0
        return result_line(day, person.stars[str(day)], MOST_STARS, days)

    def match_against(self, challenge: str) -> Setup:
        players = [self.player]
        for level in CHALLENGES[challenge]:
            players.append(new_robot(level, players))
        return Setup(tuple(players), Rules.MEMORY, _WINS_AGAINST_ROBOTS)

    def take_new_hat(self) -> str:
        """Call to show it, after which it is no longer new."""
        hat = self.new_hat or ""
        self.new_hat = None
        return hat

    def choose(self, person: Person) -> None:
        def remember(people: People) -> People:
            return edited(people, person, lambda same: same)._replace(alone=person_id)

        person_id = self._people.current(person).id
        self._chosen_id = person_id
        self.new_hat = None
        self._people.change(remember)

    def claim_old_stars(self, person: Person) -> None:
        old_stars = self.unclaimed_stars.value or {}
        if old_stars:
            self.choose(person)
            self._earn(lambda old: old._replace(stars=best_stars(old.stars, old_stars)))
        self._people.change(lambda people: people._replace(has_old_stars=True))

    def limit_on(self, puzzle_id: PuzzleId) -> int:
        """The most stars that the puzzle can still earn today."""
        return _limits(self.person, self.today).get(str(puzzle_id), MOST_STARS)

    def keep(self, puzzle_id: PuzzleId, actions: tuple[Draw | Move, ...], stars: int) -> None:
        """Remember where a puzzle stands, and what it can still earn. No actions is its start."""
        key = str(puzzle_id)
        today = self.today

        def note(person: Person) -> Person:
            limits = _limits(person, today)
            if stars < limits.get(key, MOST_STARS):
                person = person._replace(limits={**limits, key: stars}, limits_day=today)
            if not actions:
                return _without_unfinished(person, key)
            unfinished = {**person.unfinished, key: Unfinished(actions, stars)}
            return person._replace(unfinished=unfinished)

        self._people.edit(self.person, note)

    def note_guided(self, puzzle_id: PuzzleId) -> None:
        def note(person: Person) -> Person:
            return person._replace(guided=person.guided | {str(puzzle_id)})

        self._people.edit(self.person, note)

    def award(self, puzzle_id: PuzzleId, stars: int) -> None:
        key = str(puzzle_id)
        days = set()
        if isinstance(puzzle_id, date) and counts_for_streak(puzzle_id, self.today):
            days.add(puzzle_id)

        def add(person: Person) -> Person:
            best = best_stars(person.stars, {key: stars})
            return _without_unfinished(person, key)._replace(stars=best, days=person.days | days)

        self._earn(add)

    @property
    def _chosen(self) -> Person | None:
        self._chosen_id = self._chosen_id or self._people.store.value.alone
        person = self._people.directory.with_id(self._chosen_id)
        return None if person is None or person.is_removed else person

    def _in_first_seat(self) -> Person:
        """The first person in the last set-up, or whoever a new set-up begins with."""
        players = SetupForm(self._people, self._settings).players
        people = (player for player in players if not player.is_robot)
        player = next(people, Player(default_name(1), character=ANIMALS[0]))
        stored = self._people.directory.named(player.name)
        return stored or Person(fresh_id(), player.name, player.character)

    def _earn(self, edit: Edit) -> None:
        def with_new_hats(old: Person) -> Person:
            person = with_hats_earned(edit(old))
            for hat in in_order(person.hats - old.hats):
                person = wearing_new(person, hat)
            return person

        before = self.person
        self._people.edit(before, with_new_hats)
        for hat in in_order(self._people.current(before).hats - before.hats):
            self.new_hat = hat


def _without_unfinished(person: Person, key: str) -> Person:
    others = {other: left for other, left in person.unfinished.items() if other != key}
    return person._replace(unfinished=others)


def _limits(person: Person, today: date) -> Stars:
    return person.limits if person.limits_day == today else {}
