"""Who is playing alone, and what they earn."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from dropcard_tk.controller.alone import rewards
from dropcard_tk.controller.alone.progress_store import ProgressStore
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.look_alike import appearance
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.players import NameProblem, name_problems, tidy_name
from dropcard_tk.puzzles.book import NUMBERS, PuzzleId
from dropcard_tk.storage.errors import NewerSaveError
from dropcard_tk.storage.progress import Person, Progress
from dropcard_tk.storage.puzzle_stars import MOST_STARS, PuzzleStars, Stars, best_stars
from dropcard_tk.storage.user_file import Stored
from dropcard_tk.text.puzzle_words import result_line


class Journey:
    def __init__(self, home: Path, clock: Clock, first_name: Callable[[], str]) -> None:
        """`first_name` names the player until someone has been stored, so that nothing is asked."""
        self.store = ProgressStore(home, clock)
        self.new_hat: str | None = None  # earned by `person`, and not yet offered to them
        self._clock = clock
        self._first_name = first_name
        self._old_stars = PuzzleStars(home).file
        self._name = self.store.progress.last  # each window has its own player

    @property
    def today(self) -> date:
        return self._clock.today()

    @property
    def people(self) -> tuple[Person, ...]:
        return self.store.progress.people or (Person(self._first_name(), {}, {}),)

    @property
    def person(self) -> Person:
        return self.store.progress.find(self._name) or self.people[0]

    @property
    def next_puzzle(self) -> PuzzleId:
        return next((n for n in NUMBERS if str(n) not in self.person.stars), self.today)

    @property
    def unclaimed_stars(self) -> Stored[Stars]:
        """Release 2.0's, until someone has said that they are theirs."""
        with suppress(OSError, NewerSaveError):
            if not self.store.progress.has_old_stars:
                return self._old_stars.read()
        return Stored(None)

    def hat_for(self, name: str) -> str | None:
        """None if nobody of that name has played alone."""
        person = self.store.progress.find(name)
        return person and (person.hat if person.hat in rewards.earned_hats(person) else "")

    def result_line(self, day: date) -> str:
        streak = rewards.streak(self.person, day) if day in self.person.days else 0
        return result_line(day, self.person.stars[str(day)], MOST_STARS, streak)

    def name_problem(self, typed: str, old_name: str | None) -> NameProblem | None:
        others = (p for p in self.store.progress.people if p.name != old_name)
        if any(appearance(other.name) == appearance(typed) for other in others):
            return NameProblem.REPEATED
        return name_problems([tidy_name(typed)])[0]

    def choose(self, name: str) -> None:
        """Someone new is added."""
        self._name, self.new_hat = name, None
        self._change(name, lambda person: person)

    def rename(self, old: str, new: str) -> None:
        def change(progress: Progress) -> Progress:
            person = progress.find(old) or Person(old, {}, {})
            if progress.find(new) not in (None, person):  # another window has just added them
                return progress
            return progress.replacing(old, person._replace(name=new))._replace(last=new)

        self._name, self.new_hat = new, None
        self.store.change(change)

    def remove(self, name: str) -> None:
        self.new_hat = None
        self.store.change(lambda progress: progress.replacing(name, None))

    def claim_old_stars(self) -> None:
        name, old = self.person.name, self.unclaimed_stars.value or {}
        stars = {puzzle: count for puzzle, count in old.items() if puzzle.isascii()}
        self._change(name, lambda person: person._replace(stars=best_stars(person.stars, stars)))
        self.store.change(lambda progress: progress._replace(has_old_stars=True))

    def wear(self, hat: str) -> None:
        if not hat or hat in rewards.earned_hats(self.person):
            self._change(self.person.name, lambda person: person._replace(hat=hat))

    def limit_on(self, puzzle_id: PuzzleId) -> int:
        """The most stars that the puzzle can still earn today."""
        return _limits(self.person, self.today).get(str(puzzle_id), MOST_STARS)

    def set_limit(self, puzzle_id: PuzzleId, stars: int) -> None:
        today = self.today

        def lower(person: Person) -> Person:
            limits = _limits(person, today)
            most = min(stars, limits.get(str(puzzle_id), MOST_STARS))
            return person._replace(limits=limits | {str(puzzle_id): most}, limits_day=today)

        if stars < self.limit_on(puzzle_id):
            self._change(self.person.name, lower)

    def award(self, puzzle_id: PuzzleId, stars: int) -> None:
        on_the_day = {self.today} if puzzle_id == self.today else set()

        def add(person: Person) -> Person:
            best = best_stars(person.stars, {str(puzzle_id): stars})
            return person._replace(stars=best, days=person.days | on_the_day)

        self._change(self.person.name, add)

    def note_result(self, result: Position) -> None:
        """One person's win over robots counts under rules where skill does, however it began."""
        players, winner = result.setup.players, result.match_winner
        challenge = rewards.challenge_against(p.level for p in players if p.computer)
        people = [seat for seat, player in enumerate(players) if not player.computer]
        if not challenge or people != [winner] or result.setup.rules.is_pure_chance:
            return
        if self.store.progress.find(name := players[people[0]].name):
            self._change(name, lambda person: person._replace(beaten=person.beaten | {challenge}))

    def _change(self, name: str, change: Callable[[Person], Person]) -> None:
        def change_progress(progress: Progress) -> Progress:
            person = change(progress.find(name) or Person(name, {}, {}))
            return progress.replacing(name, person)._replace(last=person.name)

        known = self.store.progress.find(name)
        hats = rewards.earned_hats(known) if known else []
        self._name = name
        self.store.change(change_progress)
        new = (hat for hat in rewards.earned_hats(self.person) if hat not in hats)
        self.new_hat = next(new, self.new_hat)


def _limits(person: Person, today: date) -> Stars:
    return person.limits if person.limits_day == today else {}
