"""What a seated phone may do: press its offers, mark a lost card, and react."""

from math import inf

from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.controller.guests.seating import Seating
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.match.live_match import RefusedError
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.offers import Offers
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.controller.table.play_offers import (
    change_card_offer,
    podium_offers,
    setup_offers,
    table_offers,
)
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.text import _, in_language
from dropcard_tk.text.names import about_card

REACTIONS = {mood.name.lower(): mood for mood in (Mood.DELIGHTED, Mood.HOPEFUL, Mood.DISAPPOINTED)}
SECONDS_BETWEEN_REACTIONS = 2.0


class PhonePlay:
    def __init__(self, seating: Seating, documents: Documents) -> None:
        self.seating = seating
        self._session = seating.session
        self._documents = documents
        self._reacted_at: dict[str, float] = {}

    @property
    def state(self) -> str:
        """Whether phones are playing, or waiting because of a pause or another screen."""
        table = self.seating.table
        in_play = (Subject.TABLE, Subject.PODIUM) if table else (Subject.LOBBY, Subject.SETUP)
        if self._session.big_screen.subject not in in_play:
            return "away"
        if table and table.is_paused and not table.needs_a_person:
            return "paused"
        return "playing"

    @property
    def takes_reactions(self) -> bool:
        return (
            self._session.settings.reactions and self._session.big_screen.subject is Subject.TABLE
        )

    def on_show(self) -> Offers:
        """The big screen's offers, to any seat and whatever the guard says."""
        table = self.seating.table
        form = self._session.setup_form
        if self.state == "away":
            return Offers()
        if table and self._session.big_screen.subject is Subject.TABLE:
            return table_offers(table)
        if table:
            return podium_offers(self._documents)
        is_ready = form.setup and not self.seating.without_a_phone
        return setup_offers(form, self._documents) if is_ready else Offers()

    def offers_for(self, seat: int | None, on_show: Offers) -> Offers:
        """That seat's share of them, once the guard would admit a press."""
        if seat is None or self._session.guard.phones_wait:
            return Offers()
        buttons = [offer for offer in on_show.buttons if offer.seat in (None, seat)]
        cards = [offer for offer in on_show.cards if offer.seat in (None, seat)]
        table = self.seating.table
        if table and buttons and (change := change_card_offer(table, seat)):
            buttons.append(change)
        return Offers(buttons, cards)

    def press(self, key: str, offer_key: str) -> None:
        seat = self.seating.seat_of(key)
        buttons, cards = self.offers_for(seat, self.on_show())
        offer = next((offer for offer in (*buttons, *cards) if offer.key == offer_key), None)
        if offer is None or not offer.is_enabled:
            raise RefusedError(_("That is not possible now."))
        self._session.guard.note_play(by_phone=True)
        with in_language(None):  # a refusal is in the phone's language, but the big screen is not
            offer.press()

    def mark(self, key: str, code: str) -> None:
        """An empty code clears the mark."""
        table, seat = self._seat_at_table(key)
        if not table.wishes.may_mark(seat) or (code and code not in CARDS):
            raise RefusedError(_("That is not possible now."))
        card = CARDS.get(code)
        if card and card in table.wishes.owners:
            raise RefusedError(about_card(_("The {card} is already taken."), card))
        table.mark(seat, card)

    def react(self, key: str, reaction: str) -> None:
        table, seat = self._seat_at_table(key)
        now = self._session.clock.now()
        if not self.takes_reactions or reaction not in REACTIONS:
            raise RefusedError(_("That is not possible now."))
        if now - self._reacted_at.get(key, -inf) < SECONDS_BETWEEN_REACTIONS:
            raise RefusedError(_("Slow down a little."))
        self._reacted_at[key] = now
        table.react(seat, REACTIONS[reaction])

    def _seat_at_table(self, key: str) -> tuple[LiveTable, int]:
        table = self.seating.table
        seat = self.seating.seat_of(key)
        if table is None or seat is None:
            raise RefusedError(_("That is not possible now."))
        return table, seat
