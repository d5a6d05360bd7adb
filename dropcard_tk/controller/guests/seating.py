"""Who may join from a phone, and which seat they get."""

from collections.abc import Callable, Sequence

from dropcard_tk.controller.guests.big_screen import BigScreen
from dropcard_tk.controller.guests.presence import Presence
from dropcard_tk.controller.match.live_match import RefusedError
from dropcard_tk.controller.match.matches import Matches
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.setup_form import SetupForm, is_unnamed
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.match import Setup
from dropcard_tk.engine.players import MOST_PLAYERS, Player, name_problems, tidy_name
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.names import name_key, seat_key
from dropcard_tk.people.person import Person
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.phone_states import explain_state
from dropcard_tk.text.refusals import explain_name_problem


class AsleepError(RefusedError):
    """The seat's phone is offline, and the request was not to take the seat over."""

    def __init__(self, name: str) -> None:
        super().__init__(_ask_for_another_name(name))
        self.name = name


class KnownNameError(RefusedError):
    """A guest who said that they are new has typed the name of someone whom the game knows."""

    def __init__(self, person: Person) -> None:
        super().__init__(_ask_for_another_name(person.name))
        self.person = person


class Seating:
    """A phone is known by its player's `seat_key`, so it follows them to any seat."""

    def __init__(
        self,
        matches: Matches,
        form: SetupForm,
        people: PeopleEditor,
        presence: Presence,
        big_screen: BigScreen,
    ) -> None:
        self._matches = matches
        self._form = form
        self._people = people
        self._presence = presence
        self._big_screen = big_screen
        self.is_locked = False
        self.on_join: Callable[[str], object] | None = None
        self._person_ids: dict[str, str] = {}  # by key: who each phone was last seen to be
        self._newcomers: set[str] = set()  # the phones that made their own seat, and take it away

    @property
    def table(self) -> LiveTable | None:
        """None while a match is being set up, or there is none."""
        return None if self._big_screen.is_setting_up else self._matches.table

    @property
    def players(self) -> Sequence[Player]:
        if self.table:
            return self.table.position.setup.players
        return self._form.players_in_hats

    @property
    def setup(self) -> Setup:
        """Of the match on the table, or else of the one that is being set up."""
        if self.table:
            return self.table.position.setup
        return Setup(tuple(self.players), self._form.rules, self._form.wins_needed)

    @property
    def has_room(self) -> bool:
        return not self.table and self._form.has_room

    @property
    def known_but_not_seated(self) -> list[Player]:
        players = map(as_player, self._form.not_seated(self._people.known))
        named = [player for player in players if not is_unnamed(player)]
        return sorted(named, key=lambda player: seat_key(player.name))

    @property
    def without_a_phone(self) -> list[Player]:
        return [p for p in self.players if not p.is_robot and not self._has_phone(p)]

    @property
    def offline(self) -> list[Player]:
        return [p for p in self.players if self._presence.is_online(p) is False]

    def is_online(self, player: Player) -> bool | None:
        """None if that player has no phone."""
        return self._presence.is_online(player)

    def may_rename(self, key: str) -> bool:
        """Whether its player is only a name that this phone has typed, and so may correct."""
        seat = self.seat_of(key)
        if seat is None or not self._is_phones_own(seat):
            return False
        person = self._form.person_at(seat)
        return person is None or not person.is_known

    def seat_of(self, key: str | None) -> int | None:
        for seat, player in enumerate(self.players):
            if not player.is_robot and seat_key(player.name) == key:
                return seat
        return None

    def join(self, typed: str, earlier_key: str | None, may_take_over: bool = True) -> str:
        """Returns the phone's key. Raises `RefusedError`.

        A phone that already has a seat gives it back. In set-up, it renames a seat of its own.
        """
        name = tidy_name(typed)
        if problem := name_problems([name])[0]:
            raise RefusedError(explain_name_problem(problem))
        own = self.seat_of(earlier_key)
        seat = self._seat_named(name)
        if own is not None and seat in (None, own) and self._is_phones_own(own):
            return self._attach_phone(
                self._correct_name(own, name), earlier_key, has_made_seat=True
            )
        is_returning = seat is not None and seat == own
        if self.is_locked and not is_returning:
            raise RefusedError(explain_state("locked"))
        if seat is None:
            return self._attach_phone(self._add_seat(name), earlier_key, has_made_seat=True)
        name = self._take_seat(seat, own, may_take_over)
        return self._attach_phone(name, earlier_key, has_made_seat=False)

    def check_is_new(self, typed: str, earlier_key: str | None) -> None:
        """Raises `KnownNameError` if joining under that name would make them a known person."""
        person = self._people.directory.named(typed)
        if self.table or self.is_locked or person is None or not person.is_known:
            return
        seat = self._seat_named(typed)
        if seat is None:
            raise KnownNameError(person)
        player = self.players[seat]
        is_free = not player.is_robot and not self._has_phone(player)
        if is_free and seat != self.seat_of(earlier_key):
            raise KnownNameError(person)

    def follow_renames(self) -> dict[str, str]:
        """Keep each phone with its person. Returns the new key for each that has changed."""
        phones = self._presence
        directory = self._people.directory
        seated = {}
        for player in self.players:
            person = None if player.is_robot else directory.named(player.name)
            if person:
                seated[person.id] = seat_key(player.name)
        new_keys = {}
        for key in phones.keys:
            person = directory.with_id(self._person_ids.get(key, ""))
            new_key = seated.get(person.id) if person else None
            if new_key and new_key not in phones.keys and self.seat_of(key) is None:
                phones.move(key, new_key)
                new_keys[key] = new_key
        self._person_ids |= {key: person_id for person_id, key in seated.items()}
        return new_keys

    def free(self, key: str | None) -> None:
        """The player stays, without a phone."""
        seat = self.seat_of(key) if self.table else None
        if self.table and seat is not None:
            self.table.forget_wishes(seat)
        if not self.table:
            self._form.forget_guests_animal(key or "")
        self._presence.remove(key or "")
        self._newcomers.discard(key or "")

    def leave(self, key: str, is_going_home: bool = False) -> None:
        """In set-up the player goes too, if the phone had seated them or they are going home."""
        if (is_going_home or key in self._newcomers) and not self.table:
            seat = self.seat_of(key)
            if seat is not None:
                self.remove(seat)
        self.free(key)

    def remove(self, seat: int) -> None:
        """Take a player out of the match that is being set up."""
        self.free(seat_key(self.players[seat].name))
        self._form.vacate(seat)

    def free_animals(self, seat: int) -> list[str]:
        others = self._form.others(seat)
        taken = {p.character for p in others if self._has_phone(p) or not is_unnamed(p)}
        return [animal for animal in ANIMALS if animal not in taken]

    def choose_character(self, key: str, animal: str) -> None:
        seat = self.seat_of(key)
        if self.table or seat is None or animal not in self.free_animals(seat):
            raise RefusedError(_("That character is not free."))
        self._form.try_animal(seat, animal)

    def _correct_name(self, own: int, name: str) -> str:
        """Returns the name as it is spelt at the table."""
        spelt = self._form.usual(name).name
        self._form.rename(own, spelt)
        return spelt

    def _attach_phone(self, name: str, earlier_key: str | None, has_made_seat: bool) -> str:
        key = seat_key(name)
        if earlier_key != key:
            self.free(earlier_key)
        self._newcomers.discard(key)
        if has_made_seat:
            self._newcomers.add(key)
        phones = self._presence.keys
        if len(phones) >= MOST_PLAYERS and key not in phones:
            # The server has a thread for only so many polls.
            self.free(next(other for other in phones if self.seat_of(other) is None))
        self._presence.add(key)
        if self.on_join:
            self.on_join(key)
        return key

    def _has_phone(self, player: Player) -> bool:
        return self._presence.is_online(player) is not None

    def _is_phones_own(self, seat: int) -> bool:
        """A player whom the host has seated stays at the table, whatever a phone does."""
        player = self.players[seat]
        is_newcomer = seat_key(player.name) in self._newcomers
        return not self.table and (is_newcomer or is_unnamed(player))

    def _seat_named(self, name: str) -> int | None:
        """The very name comes first, since an old save may hold two that look alike."""
        exact = self.seat_of(seat_key(name))
        if exact is not None:
            return exact
        for seat, player in enumerate(self.players):
            if name_key(player.name) == name_key(name):
                return seat
        return None

    def _take_seat(self, seat: int, own: int | None, may_take_over: bool) -> str:
        player = self.players[seat]
        form = self._form
        if player.is_robot:
            raise RefusedError(_("A robot already has this name."))
        is_online = None if seat == own else self._presence.is_online(player)
        if is_online and self.table:
            raise RefusedError(_("Another phone has that seat. The host can free it."))
        if is_online:
            raise RefusedError(_ask_for_another_name(player.name))
        if is_online is False and not may_take_over:
            raise AsleepError(player.name)
        if not self.table and form.editing == seat:
            form.type_in(None)  # the host's typing would take the seat away again
        if own is not None and own != seat:
            self.leave(seat_key(self.players[own].name))
        return player.name

    def _add_seat(self, typed: str) -> str:
        """Returns the name as it is spelt at the table."""
        form = self._form
        if self.table:
            raise RefusedError(_("Nobody in this match has that name. Tap yours in the list."))
        held = [seat for seat, player in enumerate(form.players) if self._has_phone(player)]
        player = form.usual(typed)
        if not form.add_player(player, keeping=held):
            raise RefusedError(_("The table is full."))
        return player.name


def _ask_for_another_name(name: str) -> str:
    sentence = _("Someone here is already called {name}. Type another name.")
    return sentence.format(name=bidi_isolated(name))
