"""Answers the phones' requests from the controller, on the game's own thread."""

from collections.abc import Callable

from dropcard_tk.controller.game import RefusedError
from dropcard_tk.controller.seating import Seating
from dropcard_tk.phones.mailbox import Answer, refusal
from dropcard_tk.phones.page_words import for_page
from dropcard_tk.phones.roster import Phone, Roster
from dropcard_tk.phones.snapshots import snapshot_for
from dropcard_tk.text import _, in_language
from dropcard_tk.text.languages import Language

_ANSWERS_KEPT = 64


class Api:
    def __init__(self, seating: Seating, repaint: Callable[[], object]) -> None:
        self.seating = seating
        self.roster = Roster()
        self._repaint = repaint
        self._published: object = None

    def publish(self) -> None:
        """Call after the big screen has been painted, so that no phone is ever ahead of it."""
        for phone in self.roster.phones:
            if phone.key not in self.seating.session.phones:
                self.roster.remove(phone)
        table = self.seating.table
        moment = table and (table, table.revision)
        self.roster.publish(lambda p: snapshot_for(self.seating, p), moment != self._published)
        self._published = moment

    def join(self, typed: str, earlier: Phone | None, language: Language | None) -> Answer:
        try:
            key = self.seating.join(typed, earlier.key if earlier else None)
        except RefusedError as error:
            return refusal(409, for_page(str(error)))
        if earlier:
            self.roster.remove(earlier)
        self.roster.add(phone := Phone(key, language))
        return self._done({"token": phone.token, "seat": self.seating.seat_of(key)})

    def choose_character(self, phone: Phone, animal: str) -> Answer:
        try:
            self.seating.choose_character(phone.key, animal)
        except RefusedError as error:
            return refusal(409, str(error))
        return self._done({})

    def press(self, phone: Phone, revision: int, request_id: str | int, key: str) -> Answer:
        """A request that is sent again gets its first answer, and plays nothing."""
        if request_id not in phone.answers:
            phone.answers[request_id] = self._press(phone, revision, key)
            if len(phone.answers) > _ANSWERS_KEPT:
                del phone.answers[next(iter(phone.answers))]
        return phone.answers[request_id]

    def _press(self, phone: Phone, revision: int, key: str) -> Answer:
        if not self.roster.is_current(revision):
            return refusal(409, _("The game has moved on since then."))
        buttons, cards = self.seating.offers_for(phone.key)
        offer = next((o for o in (*buttons, *cards) if o.key == key and o.is_enabled), None)
        if offer is None or self.roster.find(phone.token) is None:
            return refusal(409, _("That is not possible now."))
        with in_language(None):  # the big screen keeps its own language
            self.seating.press(offer)
        return self._done({})

    def _done(self, body: dict[str, object]) -> Answer:
        with in_language(None):
            self._repaint()
        return Answer(200, body)
