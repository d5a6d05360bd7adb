"""What a seated phone may do: press its offers, mark a lost card, and react."""

from math import inf

from dropcard_tk.controller.guests.big_screen import BigScreen, Subject
from dropcard_tk.controller.guests.seating import Seating
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.match.live_match import RefusedError
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.offers import Offer, Offers
from dropcard_tk.controller.table.pacing import Pacing
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.controller.table.play_offers import (
    CHANGE_CARD,
    SAME_CARD,
    podium_offers,
    setup_offers,
    table_offers,
    wish_offers,
)
from dropcard_tk.engine.actions import Choose
from dropcard_tk.engine.cards import CARDS, Card
from dropcard_tk.text import _, in_language
from dropcard_tk.text.names import about_card

REACTIONS = {mood.name.lower(): mood for mood in (Mood.DELIGHTED, Mood.HOPEFUL, Mood.DISAPPOINTED)}
SECONDS_BETWEEN_REACTIONS = 2.0


class LostWishError(RefusedError):
    """No snapshot would show why this came to nothing, so the phone must tell its guest."""


class PhonePlay:
    def __init__(
        self,
        seating: Seating,
        form: SetupForm,
        documents: Documents,
        big_screen: BigScreen,
        pacing: Pacing,
    ) -> None:
        self._seating = seating
        self._form = form
        self._big_screen = big_screen
        self._clock = pacing.clock
        self._guard = pacing.guard
        self._result_hold = pacing.result_hold
        self._settings_store = pacing.settings_store
        self._documents = documents
        self._reacted_at: dict[str, float] = {}

    @property
    def state(self) -> str:
        """Whether phones are playing, or waiting because of a pause or another screen."""
        table = self._seating.table
        in_play = (Subject.TABLE, Subject.PODIUM) if table else (Subject.LOBBY, Subject.SETUP)
        if self._big_screen.subject not in in_play:
            return "away"
        if table and table.is_paused and not table.needs_a_person:
            return "paused"
        return "playing"

    @property
    def takes_reactions(self) -> bool:
        return self._settings_store.value.reactions and self._big_screen.subject is Subject.TABLE

    @property
    def is_at_podium(self) -> bool:
        return self._big_screen.subject is Subject.PODIUM

    @property
    def is_holding_result(self) -> bool:
        return self._result_hold.progress < 1

    def on_show(self) -> Offers:
        """The big screen's offers, to any seat and whatever the guard says."""
        table = self._seating.table
        form = self._form
        if self.state == "away":
            return Offers()
        if table and self._big_screen.subject is Subject.TABLE and not table.has_shown_podium:
            return table_offers(table)
        if table:
            return podium_offers(table.position, self._documents)
        is_ready = form.setup and not self._seating.without_a_phone
        return setup_offers(form, self._documents) if is_ready else Offers()

    def offers_for(self, seat: int | None, on_show: Offers) -> Offers:
        """That seat's share of them, once the guard would admit a press, and its own wishes."""
        if seat is None:
            return Offers()
        wishes = self._wishes_of(seat)
        if self._guard.phones_wait:
            return Offers(wishes)
        buttons = [offer for offer in on_show.buttons if offer.seat in (None, seat)]
        cards = [offer for offer in on_show.cards if offer.seat in (None, seat)]
        return Offers([*buttons, *wishes], cards)

    def press(self, key: str, offer_key: str, is_current: bool) -> None:
        """`is_current` says whether nothing has been played since the phone saw the offer."""
        if offer_key in (CHANGE_CARD, SAME_CARD):
            self._wish(key, offer_key)
            return
        if not is_current:
            raise RefusedError(_("The match has moved on since then."))
        buttons, cards = self.offers_for(self._seating.seat_of(key), self.on_show())
        offer = next((offer for offer in (*buttons, *cards) if offer.key == offer_key), None)
        if offer and isinstance(offer.action, Choose) and not offer.is_enabled:
            raise _taken_first(offer.action.card)
        if offer is None or not offer.is_enabled:
            raise RefusedError(_("That is not possible now."))
        self._guard.note_play(by_phone=True)
        with in_language(None):  # a refusal is in the phone's language, but the big screen is not
            offer.press()

    def mark(self, key: str, code: str) -> None:
        """An empty code clears the mark."""
        table, seat = self._seat_at_table(key)
        if code and code not in CARDS:
            raise RefusedError(_("That is not possible now."))
        if not table.holds.may_mark(seat):
            raise _too_late(table, seat)
        card = CARDS.get(code)
        if card and not table.holds.is_free_for(seat, card):
            raise _taken_first(card)
        table.mark(seat, card)

    def react(self, key: str, reaction: str) -> None:
        table, seat = self._seat_at_table(key)
        now = self._clock.now()
        if not self.takes_reactions or reaction not in REACTIONS:
            raise RefusedError(_("That is not possible now."))
        if now - self._reacted_at.get(key, -inf) < SECONDS_BETWEEN_REACTIONS:
            raise RefusedError(_("Slow down a little."))
        self._reacted_at[key] = now
        table.react(seat, REACTIONS[reaction])

    def _wishes_of(self, seat: int) -> list[Offer]:
        """None comes up before a result has been shown, and has had its moment."""
        table = self._seating.table
        if table is None or self.state == "away" or table.is_busy or self.is_holding_result:
            return []
        return wish_offers(table, seat)

    def _wish(self, key: str, offer_key: str) -> None:
        table, seat = self._seat_at_table(key)
        holds = table.holds
        last_card = holds.last_rounds_card(seat)
        for offer in self._wishes_of(seat):
            if offer.key == offer_key:
                offer.press()
                return
        if not holds.may_mark(seat):
            raise _too_late(table, seat)
        if offer_key == SAME_CARD and last_card and not holds.is_free_for(seat, last_card):
            raise _taken_first(last_card)

    def _seat_at_table(self, key: str) -> tuple[LiveTable, int]:
        table = self._seating.table
        seat = self._seating.seat_of(key)
        if table is None or seat is None:
            raise RefusedError(_("That is not possible now."))
        return table, seat


def _taken_first(card: Card) -> LostWishError:
    return LostWishError(about_card(_("The {card} was taken first. Choose another."), card))


def _too_late(table: LiveTable, seat: int) -> RefusedError:
    card = table.position.seen.lost[seat]
    if card is None or table.view.is_round_over:
        return RefusedError(_("That is not possible now."))
    return LostWishError(about_card(_("Too late: your card in this round is the {card}."), card))
