"""Who may join from a phone, which seat they get, and what they may press."""

from collections.abc import Callable, Sequence

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.game import RefusedError
from dropcard_tk.controller.session import Session, Subject
from dropcard_tk.controller.setup_form import is_unnamed, name_key
from dropcard_tk.controller.table import offers
from dropcard_tk.controller.table.offers import Offer, Offers
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.players import MOST_PLAYERS, Player, name_problems, tidy_name
from dropcard_tk.text import _
from dropcard_tk.text.names import listed
from dropcard_tk.text.refusals import explain_name_problem


class Seating:
    """A phone is known by its player's `name_key`, so it follows them to any seat."""

    def __init__(self, session: Session, documents: Documents) -> None:
        self.session = session
        self.is_locked = False
        self.on_join: Callable[[str], object] | None = None
        self._documents = documents

    @property
    def table(self) -> LiveTable | None:
        """None while a match is being set up, or there is none."""
        return None if self.session.is_setting_up else self.session.table

    @property
    def table_is_on_show(self) -> bool:
        return self.session.on_show in (Subject.TABLE, Subject.PODIUM)

    @property
    def players(self) -> Sequence[Player]:
        return self.table.position.setup.players if self.table else self.session.setup_form.players

    def seat_of(self, key: str) -> int | None:
        people = (seat for seat, player in enumerate(self.players) if not player.computer)
        return next((seat for seat in people if name_key(self.players[seat].name) == key), None)

    def join(self, typed: str, earlier_key: str | None) -> str:
        """Returns the phone's key. Raises `RefusedError`."""
        name, key, phones = tidy_name(typed), name_key(typed), self.session.phones
        if problem := name_problems([name])[0]:
            raise RefusedError(explain_name_problem(problem))
        if self.is_locked:
            raise RefusedError(_("The host has locked the table."))
        if key in phones and key != earlier_key:
            raise RefusedError(_("Another phone has that seat. The host can free it."))
        if self.seat_of(key) is None:
            self._add_seat(name)
        self.free(earlier_key)
        if len(phones) >= MOST_PLAYERS:  # the server has a thread for only so many polls
            self.free(next(other for other in phones if self.seat_of(other) is None))
        phones[key] = True
        if self.on_join:
            self.on_join(key)
        return key

    def free(self, key: str | None) -> None:
        self.session.phones.pop(key or "", None)

    def free_animals(self, seat: int) -> list[str]:
        others = self.session.setup_form.others(seat)
        taken = {p.character for p in others if self._has_phone(p) or not is_unnamed(p)}
        return [animal for animal in ANIMALS if animal not in taken]

    def choose_character(self, key: str, animal: str) -> None:
        seat = self.seat_of(key)
        if self.table or seat is None or animal not in self.free_animals(seat):
            raise RefusedError(_("That character is not free."))
        self.session.setup_form.make_animal(seat, animal)

    def offers_for(self, key: str) -> Offers:
        """The big screen's offers to that seat, once the guard would admit a press."""
        if (seat := self.seat_of(key)) is None or self.session.guard.phones_wait:
            return Offers()
        return Offers(*([o for o in part if o.seat in (None, seat)] for part in self._on_show()))

    def press(self, offer: Offer) -> None:
        self.session.guard.note_play(by_phone=True)
        offer.press()

    def _on_show(self) -> Offers:
        on_show, form = self.session.on_show, self.session.setup_form
        if self.table and on_show is Subject.TABLE:
            return offers.table_offers(self.table)
        if self.table:
            return offers.podium_offers(self._documents) if on_show is Subject.PODIUM else Offers()
        # A seat that nobody has named is still waiting for its player.
        is_ready = form.setup and not any(map(is_unnamed, form.players))
        is_open = on_show in (Subject.LOBBY, Subject.SETUP)
        return offers.setup_offers(form, self._documents) if is_ready and is_open else Offers()

    def _has_phone(self, player: Player) -> bool:
        return self.session.phone_is_online(player) is not None

    def _add_seat(self, name: str) -> None:
        form = self.session.setup_form
        if self.table:
            if free := [p.name for p in self.players if not p.computer and not self._has_phone(p)]:
                sentence = _("These seats are free: {}. Type your name as it is there.")
                raise RefusedError(sentence.format(listed(free)))
            raise RefusedError(_("Every seat in this match is taken."))
        if name_problems([*(player.name for player in form.players), name])[-1]:
            raise RefusedError(_("A computer already has this name."))
        held = [seat for seat, player in enumerate(form.players) if self._has_phone(player)]
        if not form.add_player(form.usual(name), keeping=held):
            raise RefusedError(_("The table is full."))
