"""Who is selected on the scoreboard, and the questions that Rename, Merge and Remove ask."""

from collections.abc import Callable
from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.match.library import Library
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.routes import Navigation, PersonQuestion, telling_if_outdated
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.person import People, Person
from dropcard_tk.people.scoreboard import Scoreboard, Standing
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.puzzle_words import count_stars


class ScoreboardPage:
    def __init__(self, library: Library, people: PeopleEditor, navigation: Navigation) -> None:
        self._library = library
        self._people = people
        self._navigation = navigation
        self._scoreboard = Scoreboard(People(), [])
        self._counted: list[Summary] = []
        self._selected: Person | str = ""  # a person, or a robot's key

    @property
    def scoreboard(self) -> Scoreboard:
        """It is worked out again only when the people or the matches have changed."""
        people = self._people.directory.people
        matches = self._library.matches
        if self._scoreboard.people is not people or self._counted is not matches:
            self._scoreboard = Scoreboard(people, matches)
            self._counted = matches
        return self._scoreboard

    @property
    def standings(self) -> list[Standing]:
        return self.scoreboard.standings if self._library.is_complete else []

    @property
    def selected(self) -> Standing | None:
        """It follows a person through a rename or a merge, and is at first the leader."""
        standings, key = self.standings, self._selected
        if isinstance(key, Person):
            key = self._people.directory.key_of(as_player(key), "")
        chosen = (standing for standing in standings if standing.key == key)
        return next(chosen, standings[0] if standings else None)

    def select(self, standing: Standing) -> None:
        self._selected = standing.key if standing.is_robot else standing.person

    def select_person(self, person: Person) -> None:
        self._selected = person

    def others(self, person: Person) -> list[Person]:
        people = (standing.person for standing in self.standings if not standing.is_robot)
        return [other for other in people if other.id != person.id]

    def add(self) -> None:
        self._navigation.show(
            routes.NAME, None, lambda name: self.select_person(self._people.add(name))
        )

    def edit(self, person: Person) -> None:
        answers: dict[str, Callable[[], object] | None] = {_("Cancel"): None}
        answers[_("Rename")] = partial(self.rename, person)
        if self.others(person):
            answers[_("Merge")] = partial(self.merge, person)
        answers[_("Remove")] = partial(self.remove, person)
        self._navigation.ask(bidi_isolated(person.name), _("What do you want to do?"), answers)

    def rename(self, person: Person) -> None:
        def rename_to(name: str) -> None:
            self._people.rename(person, name, self._library.files)

        person = self._people.stored(person)
        self.select_person(person)
        self._navigation.show(routes.NAME, person, rename_to)

    def merge(self, person: Person) -> None:
        if others := self.others(person):
            title = _("Who is the same person as {name}?").format(name=bidi_isolated(person.name))
            question = PersonQuestion(title, partial(self._ask_to_merge, person))
            self._navigation.show(routes.PEOPLE, question, others)

    def remove(self, person: Person) -> None:
        def remove() -> None:
            with telling_if_outdated(self._navigation):
                self._people.remove(person, self._library.files)

        person = self._people.stored(person)

        title = _("Remove {name}?").format(name=bidi_isolated(person.name))
        message = _(
            "Their hats, streak and stars will be gone for good ({stars}). "
            "Their matches stay in Saved matches."
        )
        message = message.format(stars=count_stars(person.total_stars))
        self._navigation.ask(title, message, {_("Cancel"): None, _("Remove"): remove})

    def _ask_to_merge(self, person: Person, into: Person) -> None:
        def merge() -> None:
            with telling_if_outdated(self._navigation):
                self._people.merge(person, into, self._library.files)
                self._people.catch_up(self._library.matches)
                self.select_person(into)

        person = self._people.stored(person)
        into = self._people.stored(into)

        names = {"name": bidi_isolated(person.name), "other": bidi_isolated(into.name)}
        title = _("Merge {name} into {other}?").format(**names)
        message = _(
            "They become one person, called {other}, with the matches, stars and hats of both. "
            "This cannot be undone."
        )
        self._navigation.ask(title, message.format(**names), {_("Cancel"): None, _("Merge"): merge})
