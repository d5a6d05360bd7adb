"""What phones may do to the game: join, choose a character, and play. On the game's thread."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.setup_form import is_unnamed
from dropcard_tk.controller.table import Table
from dropcard_tk.engine.actions import Action
from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.players import MOST_PLAYERS, Player, name_problems, tidy_name
from dropcard_tk.phones import snapshots
from dropcard_tk.phones.mailbox import Answer, refusal
from dropcard_tk.phones.page_words import for_page
from dropcard_tk.phones.roster import Phone, Roster, Snapshot
from dropcard_tk.phones.snapshots import seat_of
from dropcard_tk.text import _, in_language
from dropcard_tk.text.languages import Language
from dropcard_tk.text.names import listed
from dropcard_tk.text.refusals import explain_name_problem

_ANSWERS_KEPT = 64
_DONE = Answer(200, {})
Press = Callable[[], object]


class BigScreen(Protocol):
    @property
    def table(self) -> Table | None:
        """None while a match is being set up, or there is none."""

    @property
    def is_on_show(self) -> bool:
        """Whether people can see that table, or that set-up."""

    def repaint(self) -> None: ...


class Seats:
    def __init__(self, session: Session, documents: Documents, screen: BigScreen) -> None:
        self.roster = Roster()
        self.is_locked = False
        self.on_join: Callable[[Phone], None] | None = None
        self._session = session
        self._documents = documents
        self._screen = screen
        self._published: tuple[Table, int] | None = None

    @property
    def players(self) -> Sequence[Player]:
        table = self._screen.table
        return table.position.setup.players if table else self._session.setup_form.players

    def phone_of(self, player: Player) -> Phone | None:
        phones = (phone for phone in self.roster.phones if seat_of(phone.name, [player]) == 0)
        return next(phones, None)

    def publish(self) -> None:
        """Call after the big screen has been painted, so that no phone is ever ahead of it."""
        table = self._screen.table
        moment = (table, table.revision) if table else None
        self.roster.publish(self._snapshot_for, has_moved=moment != self._published)
        self._published = moment

    def free(self, phone: Phone) -> None:
        self.roster.remove(phone)

    def join(self, typed: str, earlier: Phone | None, language: Language | None) -> Answer:
        name = tidy_name(typed)
        if problem := name_problems([name])[0]:
            return refusal(409, explain_name_problem(problem))
        if self.is_locked:
            return refusal(409, _("The host has locked the table."))
        if any(p.name == name.casefold() and p is not earlier for p in self.roster.phones):
            return refusal(409, _("Another phone has that seat. The host can free it."))
        if seat_of(name.casefold(), self.players) is None and (reason := self._make_seat(name)):
            return refusal(409, reason)
        self._make_room(earlier)
        self.roster.add(phone := Phone(name.casefold(), language))
        if self.on_join:
            self.on_join(phone)
        self._show()
        return Answer(200, {"token": phone.token, "seat": seat_of(phone.name, self.players)})

    def choose_character(self, phone: Phone, animal: str) -> Answer:
        seat = seat_of(phone.name, self.players)
        if self._screen.table or seat is None or animal not in self._free_animals(seat):
            return refusal(409, _("That character is not free."))
        self._show(partial(self._session.setup_form.make_animal, seat, animal))
        return _DONE

    def act(self, phone: Phone, revision: int, request_id: str | int, words: str) -> Answer:
        table, seat = self._screen.table, seat_of(phone.name, self.players)
        presses: dict[str, Press] = {}
        if table and seat is not None:
            play = partial(table.act, seat, table.revision)
            presses = {str(action): partial(play, action) for action in self._legal(seat)}
        reason = _("That is not possible now.") if presses else _("It is not your turn.")
        return self._once(phone, revision, request_id, presses.get(words), reason)

    def press(self, phone: Phone, revision: int, request_id: str | int, key: str) -> Answer:
        _label, press = self._shared(seat_of(phone.name, self.players)).get(key, ("", None))
        return self._once(phone, revision, request_id, press, _("That is not possible now."))

    def _once(
        self, phone: Phone, revision: int, request_id: str | int, press: Press | None, why_not: str
    ) -> Answer:
        if request_id in phone.answers:
            return phone.answers[request_id]
        if revision != self.roster.revision:
            answer = refusal(409, _("The game has moved on since then."))
        elif press is None or self.roster.find(phone.token) is None:
            answer = refusal(409, why_not)
        else:
            self._show(press)
            answer = _DONE
        phone.answers[request_id] = answer
        if len(phone.answers) > _ANSWERS_KEPT:
            del phone.answers[next(iter(phone.answers))]
        return answer

    def _show(self, change: Press | None = None) -> None:
        """A phone is answered in its own language, but the big screen keeps to its own."""
        with in_language(None):
            if change:
                change()
            self._screen.repaint()

    def _make_seat(self, name: str) -> str | None:
        """Returns why not."""
        form = self._session.setup_form
        if self._screen.table:
            free = [p.name for p in self.players if not p.computer and not self.phone_of(p)]
            if not free:
                return _("Every seat in this match is taken.")
            return for_page(
                _("These seats are free: {}. Type your name as it is there.").format(listed(free))
            )
        if name_problems([*(player.name for player in form.players), name])[-1]:
            return _("A computer already has this name.")
        held = [seat for seat, player in enumerate(form.players) if self.phone_of(player)]
        if not form.add_player(form.usual(name), keeping=held):
            return _("The table is full.")
        return None

    def _make_room(self, earlier: Phone | None) -> None:
        """There are never more phones than seats, so a held poll always finds a thread."""
        if earlier:
            self.free(earlier)
        unseated = [p for p in self.roster.phones if seat_of(p.name, self.players) is None]
        if unseated and len(self.roster.phones) >= MOST_PLAYERS:
            self.free(unseated[0])

    def _free_animals(self, seat: int) -> list[str]:
        others = self._session.setup_form.others(seat)
        taken = {p.character for p in others if self.phone_of(p) or not is_unnamed(p)}
        return [animal for animal in ANIMALS if animal not in taken]

    def _open_table(self) -> Table | None:
        table = self._screen.table
        is_open = table and self._screen.is_on_show and not table.telling and table.needs_a_person
        return table if is_open else None

    def _legal(self, seat: int | None) -> Sequence[Action]:
        table = self._open_table()
        is_theirs = table and seat is not None and table.position.seen.to_play == seat
        return legal_actions(table.position.seen) if table and is_theirs else ()

    def _shared(self, seat: int | None) -> dict[str, tuple[str, Press]]:
        """What any seated phone may press for the whole table, with its label."""
        form, table = self._session.setup_form, self._open_table()
        if seat is None or not self._screen.is_on_show:
            return {}
        if self._screen.table is None and form.setup and not any(map(is_unnamed, form.players)):
            return {"start": (_("Start"), partial(self._documents.start, form.setup))}
        if table is None:
            return {}
        position, go_on = table.position, partial(table.go_on, table.revision)
        if position.match_winner is not None:
            return {"rematch": (_("Rematch"), partial(self._documents.rematch, position.setup))}
        if table.game.same_cards:
            return {"same": (_("Same cards"), partial(table.keep_cards, table.revision))}
        if position.seen.phase is Phase.SHUFFLE:
            return {"shuffle": (_("Shuffle"), go_on)}
        return {"next": (_("Next round"), go_on)} if position.seen.phase is Phase.OVER else {}

    def _snapshot_for(self, phone: Phone) -> Snapshot:
        with in_language(phone.language):
            return self._snapshot(seat_of(phone.name, self.players))

    def _snapshot(self, seat: int | None) -> Snapshot:
        table = self._screen.table
        if table:
            is_waiting = not self._screen.is_on_show
            snapshot = snapshots.at_table(table.told, seat, self._legal(seat), is_waiting)
        else:
            free = [] if seat is None else self._free_animals(seat)
            snapshot = snapshots.in_set_up(self._session.setup_form, seat, free)
        settings = self._session.settings
        return snapshot | {
            "shared": {key: label for key, (label, _press) in self._shared(seat).items()},
            "back": settings.back.value,
            "felt": settings.felt.value,
            "four_colours": settings.four_colours,
        }
