"""What can be done to a person. Every screen and phone goes through this."""

from collections.abc import Callable, Iterable, Sequence

from dropcard_tk.controller.match.library import Library
from dropcard_tk.controller.people.store import PeopleStore
from dropcard_tk.engine.players import NameProblem, Player, name_problems, tidy_name
from dropcard_tk.people import editing
from dropcard_tk.people.casting import as_today
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.editing import Edit
from dropcard_tk.people.goals import earned_in_saves
from dropcard_tk.people.hats import uncrowned
from dropcard_tk.people.names import reads_as_default
from dropcard_tk.people.person import People, Person
from dropcard_tk.people.scoreboard import Scoreboard
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.text.default_names import in_english, is_default


class PeopleEditor:
    """A change raises `OutdatedError` if its person has gone, or is not as they were asked about.

    `files` is always every saved file, from which a person's old saves are picked out.
    """

    def __init__(self, store: PeopleStore) -> None:
        self._store = store
        self._has_unsaved_edit = False

    @property
    def directory(self) -> Directory:
        return self._store.directory

    @property
    def known(self) -> list[Person]:
        return self._store.value.known

    @property
    def unsaved_reason(self) -> str | None:
        """Why something that the saves could not restore is not on disk, if anything is not."""
        return self._store.error if self._has_unsaved_edit else None

    @property
    def has_notice(self) -> bool:
        return bool(self._store.notices)

    @property
    def problem(self) -> str | None:
        """Why their file cannot be read or written, if it cannot."""
        return self._store.error

    def reload(self) -> None:
        self._store.reload()

    def check(self) -> None:
        self._store.check()

    def current(self, person: Person) -> Person:
        """As they are now, after any rename or merge."""
        return self.directory.with_id(person.id) or person

    def name_problem(self, typed: str, person: Person | None) -> NameProblem | None:
        """What is wrong with that name, for this person or for someone new."""
        holder = self.directory.named(typed)
        is_own = person is not None and holder is self.current(person)
        if reads_as_default(typed) and not is_own:
            return NameProblem.DEFAULT
        if holder and not is_own:
            return NameProblem.REPEATED
        return name_problems([tidy_name(typed)])[0]

    def as_today(self, players: Sequence[Player], match_id: str = "") -> tuple[Player, ...]:
        return as_today(players, self.directory, match_id)

    def match_as_today(self, match: Summary) -> Summary:
        players = match.players if match.winner is None else uncrowned(match.players)
        return match._replace(players=self.as_today(players, match.match_id))

    def catch_up_with(self, library: Library) -> None:
        """Take in the people's file now, and the saves once the library has read them."""
        self._store.check()
        library.read(then=lambda: self.catch_up(library.matches))

    def catch_up(self, matches: Sequence[Summary]) -> None:
        """Store any person or hat that only the saves know of."""
        self._store.add(earned_in_saves(Scoreboard(self._store.value, matches)))

    def enrol(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """A new match's players with their ids. Whoever has a new name is stored."""
        self._store.check()
        newcomers = []
        for player in players:
            if not (player.is_robot or is_default(player.name) or self._seated_as(player)):
                newcomers.append(Person(fresh_id(), player.name, player.character))
        self._store.change(lambda people: editing.added(people, newcomers))
        enrolled = list(map(self._enrolled, players))
        # Another window may have just renamed or merged them, and a save needs distinct names.
        is_distinct = not any(name_problems([player.name for player in enrolled]))
        return tuple(enrolled if is_distinct else players)

    def add(self, typed: str) -> Person:
        return self.stored(Person(fresh_id(), tidy_name(typed)))

    def stored(self, person: Person) -> Person:
        """Give "Player 2", or someone new, an entry, so that what they begin can follow them."""
        if self.directory.with_id(person.id):
            return person
        self.change(lambda people: editing.added(people, [person]))
        return self.current(person)

    def edit(self, person: Person, edit: Edit) -> None:
        stored = self.stored(person)
        self.change(lambda people: editing.edited(people, stored, edit))

    def set_character(self, person: Person, animal: str) -> None:
        self.edit(person, lambda old: old._replace(character=animal))

    def wear(self, person: Person, hat: str) -> None:
        if not hat or hat in self.current(person).hats:
            self.edit(person, lambda old: old._replace(hat=hat, has_chosen_hat=True))

    def rename(self, person: Person, typed: str, files: Iterable[Summary]) -> None:
        name = in_english(tidy_name(typed))
        match_ids = self._matches_by_name(person, files)
        self.change(lambda people: editing.renamed(people, person, name, match_ids))

    def merge(self, person: Person, into: Person, files: Iterable[Summary]) -> None:
        match_ids = self._matches_by_name(person, files)
        self.change(lambda people: editing.merged(people, person, into, match_ids))

    def remove(self, person: Person, files: Iterable[Summary]) -> None:
        match_ids = self._matches_by_name(person, files)
        self.change(lambda people: editing.removed(people, person, match_ids))

    def change(self, change: Callable[[People], People]) -> None:
        self._store.reload()
        self._store.change(change)
        self._has_unsaved_edit = self._store.error is not None

    def _matches_by_name(self, person: Person, files: Iterable[Summary]) -> frozenset[str]:
        self._store.reload()
        return editing.matches_by_name(self._store.value, person, files)

    def _enrolled(self, player: Player) -> Player:
        """An unnamed seat gets an id too, which its player keeps if they are ever stored."""
        if player.is_robot:
            return player
        if person := self._seated_as(player):
            return player._replace(name=person.name, person_id=person.id)
        is_unused = player.person_id and not self.directory.with_id(player.person_id)
        return player if is_unused else player._replace(person_id=fresh_id())

    def _seated_as(self, player: Player) -> Person | None:
        """In a new match, a name that its owner has given up is someone else's."""
        return self.directory.living(player.person_id) or self.directory.named(player.name)
