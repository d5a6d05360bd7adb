"""Gives out the hats that a match has just earned."""

from contextlib import suppress
from functools import partial

from dropcard_tk.controller.session_parts import SessionParts
from dropcard_tk.people.goals import wearing_new
from dropcard_tk.people.hats import in_order
from dropcard_tk.people.person import OutdatedError, Person
from dropcard_tk.storage.catalogue import Summary, summarise
from dropcard_tk.storage.savegame import Save


class Awards:
    """If the game is killed first, the hats are still found in the saves later."""

    def __init__(self, finished: Save, session: SessionParts) -> None:
        self._match = summarise(finished, "", finished.played or 0)
        self._library = session.library()
        self._people = session.people
        self._new_hats: dict[str, list[int]] = {}
        self._library.read(then=self._give)

    def new_hats(self) -> dict[str, list[int]]:
        """Each hat, with the seats that have earned it."""
        self._library.finish()
        return self._new_hats

    def _give(self) -> None:
        match = self._match
        self._people.store.check()
        earlier = [other for other in self._library.matches if other.match_id != match.match_id]
        # Hats that earlier matches earned are given first, so that they are not announced.
        self._people.catch_up(earlier)
        before = [self._person_in(seat) for seat in range(len(match.players))]
        self._people.catch_up([*earlier, self._counted_file()])
        for seat, old in enumerate(before):
            if person := self._person_in(seat):
                earned = person.hats - old.hats if old else person.hats
                self._announce(seat, person, earned)

    def _announce(self, seat: int, person: Person, hats: frozenset[str]) -> None:
        for hat in in_order(hats):
            self._new_hats.setdefault(hat, []).append(seat)
            with suppress(OutdatedError):  # Another window has just removed them.
                self._people.edit(person, partial(wearing_new, hat=hat))

    def _counted_file(self) -> Summary:
        """An earlier ending of the same match stands. An unsaved match counts all the same."""
        for file in self._library.matches:
            if file.match_id == self._match.match_id and file.winner is not None:
                return file
        return self._match

    def _person_in(self, seat: int) -> Person | None:
        return self._people.directory.in_seat(self._match.players[seat], self._match.match_id)
