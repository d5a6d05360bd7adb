"""What can be done to a person. Every screen and phone goes through this."""

from collections.abc import Callable, Iterable, Sequence

from dropcard_tk.controller.look_alike import appearance
from dropcard_tk.controller.people_store import PeopleStore
from dropcard_tk.engine.players import NameProblem, Player, name_problems, tidy_name
from dropcard_tk.people import editing
from dropcard_tk.people.casting import as_today
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.editing import Edit
from dropcard_tk.people.migration import from_saves
from dropcard_tk.people.scoreboard import Scoreboard
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.storage.person import People, Person
from dropcard_tk.text.default_names import in_english, is_default


class PeopleEditor:
    """`files` is always every saved file, from which a person's old saves are picked out."""

    def __init__(self, store: PeopleStore) -> None:
        self.store = store
        self._has_unsaved_edit = False

    @property
    def directory(self) -> Directory:
        return self.store.directory

    @property
    def known(self) -> list[Person]:
        return self.store.value.known

    @property
    def unsaved_reason(self) -> str | None:
        """Why something that the saves could not restore is not on disk, if anything is not."""
        return self.store.error if self._has_unsaved_edit else None

    def typed_as(self, typed: str) -> Person | None:
        """Whoever has that name or, failing that, one that looks the same."""
        alike = (person for person in self.known if appearance(person.name) == appearance(typed))
        return self.directory.named(typed) or next(alike, None)

    def current(self, person: Person) -> Person:
        return self.directory.find(person) or person

    def name_problem(self, typed: str, person: Person | None) -> NameProblem | None:
        """What is wrong with that name, for this person or for someone new."""
        holder = self.typed_as(typed)
        owner = self.current(person) if person else None
        if holder and holder is not owner:
            return NameProblem.REPEATED
        return name_problems([tidy_name(typed)])[0]

    def as_today(self, players: Sequence[Player], match_id: str = "") -> tuple[Player, ...]:
        return as_today(players, self.directory, match_id)

    def scoreboard_of(self, matches: Sequence[Summary]) -> Scoreboard:
        return Scoreboard(self.store.value, matches)

    def add_from_saves(self, scoreboard: Scoreboard) -> None:
        """Store any person or hat that only the saves know of."""
        self.store.add(from_saves(scoreboard))

    def enrol(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """A new match's players with their ids. Whoever has a new name is stored."""
        self.store.reload()
        newcomers = []
        for player in players:
            if not (player.is_robot or is_default(player.name) or self._seated_as(player)):
                newcomers.append(Person(fresh_id(), player.name, player.character))
        self.store.add(People(tuple(newcomers)))
        enrolled = []
        for player in players:
            person = self._seated_as(player)
            if person:
                enrolled.append(player._replace(name=person.name, person_id=person.id))
            else:
                enrolled.append(player._replace(person_id=""))
        # Two people who have been merged since their last match keep their two names.
        is_distinct = not any(name_problems([player.name for player in enrolled]))
        return tuple(enrolled if is_distinct else players)

    def add(self, typed: str) -> Person:
        person = Person(fresh_id(), in_english(tidy_name(typed)))
        self.edit(person, lambda same: same)
        return self.current(person)

    def edit(self, person: Person, edit: Edit) -> None:
        self.change(lambda people: editing.edited(people, person, edit))

    def set_character(self, person: Person, animal: str) -> None:
        self.edit(person, lambda old: old._replace(character=animal))

    def wear(self, person: Person, hat: str) -> None:
        if not hat or hat in self.current(person).hats:
            self.edit(person, lambda old: old._replace(hat=hat, has_chosen_hat=True))

    def rename(self, person: Person, typed: str, files: Iterable[Summary]) -> None:
        name = in_english(tidy_name(typed))
        match_ids = self._matches_by_name(person, files)
        if name != self.current(person).name:
            self.change(lambda people: editing.renamed(people, person, name, match_ids))

    def merge(self, person: Person, into: Person, files: Iterable[Summary]) -> None:
        match_ids = self._matches_by_name(person, files)
        self.change(lambda people: editing.merged(people, person, into, match_ids))

    def remove(self, person: Person, files: Iterable[Summary]) -> None:
        match_ids = self._matches_by_name(person, files)
        self.change(lambda people: editing.removed(people, person, match_ids))

    def change(self, change: Callable[[People], People]) -> None:
        self.store.change(change)
        self._has_unsaved_edit = self.store.error is not None

    def _matches_by_name(self, person: Person, files: Iterable[Summary]) -> frozenset[str]:
        self.store.reload()
        return editing.matches_by_name(self.store.value, self.current(person), files)

    def _seated_as(self, player: Player) -> Person | None:
        """In a new match, a name that its owner has given up is someone else's."""
        if player.is_robot:
            return None
        person = self.directory.with_id(player.person_id)
        if person and not person.is_removed:
            return person
        return self.directory.named(player.name)
