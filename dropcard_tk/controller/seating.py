"""Who may join from a phone, and which seat they get."""

from collections.abc import Callable, Sequence

from dropcard_tk.controller.live_match import RefusedError
from dropcard_tk.controller.look_alike import appearance
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.setup_form import is_unnamed
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.players import MOST_PLAYERS, Player, name_key, name_problems, tidy_name
from dropcard_tk.text import _
from dropcard_tk.text.phone_states import explain_state
from dropcard_tk.text.refusals import explain_name_problem


class Seating:
    """A phone is known by its player's `name_key`, so it follows them to any seat."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.is_locked = False
        self.on_join: Callable[[str], object] | None = None
        self._person_ids: dict[str, str] = {}  # by key: who each phone was last seen to be
        self._newcomers: set[str] = set()  # who made their own seat, and so take it when they leave

    @property
    def table(self) -> LiveTable | None:
        """None while a match is being set up, or there is none."""
        return None if self.session.big_screen.is_setting_up else self.session.matches.table

    @property
    def players(self) -> Sequence[Player]:
        if self.table:
            return self.table.position.setup.players
        return self.session.setup_form.players_in_hats

    @property
    def without_a_phone(self) -> list[Player]:
        return [p for p in self.players if not p.is_robot and not self._has_phone(p)]

    def seat_of(self, key: str | None) -> int | None:
        for seat, player in enumerate(self.players):
            if not player.is_robot and name_key(player.name) == key:
                return seat
        return None

    def join(self, typed: str, earlier_key: str | None) -> str:
        """Returns the phone's key. Raises `RefusedError`.

        A phone that already has a seat gives it up or, in set-up, renames it.
        """
        name = tidy_name(typed)
        own = self.seat_of(earlier_key)
        if problem := name_problems([name])[0]:
            raise RefusedError(explain_name_problem(problem))
        seat = self._seat_named(name)
        is_renaming = own is not None and not self.table and seat in (None, own)
        if self.is_locked and not is_renaming:
            raise RefusedError(explain_state("locked"))
        if own is not None and is_renaming:
            self.session.setup_form.rename(own, name)
            if earlier_key in self._newcomers:
                self._newcomers.add(name_key(name))
        elif seat is None:
            name = self._add_seat(name)
        else:
            name = self._take_seat(seat, own)
        self.free(earlier_key)
        key = name_key(name)
        phones = self.session.phones.keys
        if len(phones) >= MOST_PLAYERS and key not in phones:
            # The server has a thread for only so many polls.
            self.free(next(other for other in phones if self.seat_of(other) is None))
        self.session.phones.add(key)
        if self.on_join:
            self.on_join(key)
        return key

    def follow_renames(self) -> dict[str, str]:
        """Keep each phone with its person. Returns the new key for each that has changed."""
        phones = self.session.phones
        directory = self.session.people.directory
        seated = {}
        for player in self.players:
            person = None if player.is_robot else directory.named(player.name)
            if person:
                seated[person.id] = name_key(player.name)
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
            self.table.mark(seat, None)
        self.session.phones.remove(key or "")

    def leave(self, key: str) -> None:
        if key in self._newcomers and not self.table:
            seat = self.seat_of(key)
            if seat is not None:
                self.remove(seat)
        self.free(key)

    def remove(self, seat: int) -> None:
        """Take a player out of the match that is being set up."""
        key = name_key(self.players[seat].name)
        self.free(key)
        self._newcomers.discard(key)
        self.session.setup_form.vacate(seat)

    def free_animals(self, seat: int) -> list[str]:
        others = self.session.setup_form.others(seat)
        taken = {p.character for p in others if self._has_phone(p) or not is_unnamed(p)}
        return [animal for animal in ANIMALS if animal not in taken]

    def choose_character(self, key: str, animal: str) -> None:
        seat = self.seat_of(key)
        if self.table or seat is None or animal not in self.free_animals(seat):
            raise RefusedError(_("That character is not free."))
        self.session.setup_form.make_animal(seat, animal)

    def _has_phone(self, player: Player) -> bool:
        return self.session.phones.is_online(player) is not None

    def _seat_named(self, name: str) -> int | None:
        """The very name comes first, since an old save may hold two that look alike."""
        exact = self.seat_of(name_key(name))
        if exact is not None:
            return exact
        for seat, player in enumerate(self.players):
            if appearance(player.name) == appearance(name):
                return seat
        return None

    def _take_seat(self, seat: int, own: int | None) -> str:
        player = self.players[seat]
        form = self.session.setup_form
        if player.is_robot:
            raise RefusedError(_("A robot already has this name."))
        if seat != own and self.session.phones.is_online(player):
            raise RefusedError(_("Another phone has that seat. The host can free it."))
        if not self.table and form.editing == seat:
            form.type_in(None)  # the host's typing would take the seat away again
        if own is not None and own != seat:
            self.leave(name_key(self.players[own].name))
        return player.name

    def _add_seat(self, typed: str) -> str:
        """Returns the name as it is spelt at the table."""
        form = self.session.setup_form
        if self.table:
            raise RefusedError(_("Nobody in this match has that name. Tap yours in the list."))
        held = [seat for seat, player in enumerate(form.players) if self._has_phone(player)]
        player = form.usual(typed)
        if not form.add_player(player, keeping=held):
            raise RefusedError(_("The table is full."))
        self._newcomers.add(name_key(player.name))
        return player.name
