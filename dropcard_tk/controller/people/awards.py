"""Gives out the hats that a match has just earned."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from dropcard_tk.controller.match.library import Library
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.people.goals import wearing_new
from dropcard_tk.people.hats import in_order
from dropcard_tk.people.person import OutdatedError, Person
from dropcard_tk.storage.catalogue import Summary, summarise
from dropcard_tk.storage.savegame import Save


class Awards:
    """If the game is killed first, the hats are still found in the saves later."""

    def __init__(self, people: PeopleEditor, library: Library) -> None:
        self.new_hats: dict[str, list[int]] = {}  # each with the seats that have earned it
        self._people = people
        self._library = library
        self._seated: list[Person | None] = []

    def give(self, finished: Save) -> None:
        match = summarise(finished, "", finished.played or 0)
        self._library.read(then=partial(self._give, match))

    def when_given(self, then: Callable[[], None]) -> None:
        if self._library.is_reading:
            self._library.read(then)
        else:
            then()

    def put_on(self) -> None:
        """Call as the podium announces them. None is put on that would make two look alike."""
        worn = {person.hat for person in self._seated if person}
        for hat in in_order(frozenset(self.new_hats.keys() - worn)):
            seat, *others = self.new_hats[hat]
            person = self._seated[seat]
            if person and not others:
                with suppress(OutdatedError):  # Another window has just removed them.
                    self._people.edit(person, partial(wearing_new, hat=hat))

    def _give(self, match: Summary) -> None:
        people = self._people
        people.check()
        earlier = [other for other in self._library.matches if other.match_id != match.match_id]
        # Hats that earlier matches earned are given first, so that they are not announced.
        people.catch_up(earlier)
        before = self._people_in(match)
        people.catch_up([*earlier, self._counted_file(match)])
        self._seated = self._people_in(match)
        for seat, (old, person) in enumerate(zip(before, self._seated, strict=True)):
            if person:
                for hat in in_order(person.hats - old.hats if old else person.hats):
                    self.new_hats.setdefault(hat, []).append(seat)

    def _counted_file(self, match: Summary) -> Summary:
        """An earlier ending of the same match stands. An unsaved match counts all the same."""
        for file in self._library.matches:
            if file.match_id == match.match_id and file.winner is not None:
                return file
        return match

    def _people_in(self, match: Summary) -> list[Person | None]:
        directory = self._people.directory
        return [directory.in_seat(player, match.match_id) for player in match.players]
