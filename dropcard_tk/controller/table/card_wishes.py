"""Which lost card each seat wants, from the end of one round until the next one's shuffle."""

from dropcard_tk.controller.match.live_match import LiveMatch
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.observation import Phase


class CardWishes:
    """The record stays in seat order, since a wish is played only on its own seat's turn."""

    def __init__(self, match: LiveMatch) -> None:
        self._match = match
        self.marks: dict[int, Card] = {}  # by seat: the card that a phone has marked
        self.is_keeping = False  # whether the round was started with Next round
        self._changing: set[int] = set()  # the seats whose phones have asked for another card

    def may_ask_to_change(self, seat: int) -> bool:
        return self._match.next_round_is_due and seat not in self._changing

    def ask_to_change(self, seat: int) -> None:
        self._changing.add(seat)

    def may_mark(self, seat: int) -> bool:
        if self._match.next_round_is_due:
            return seat in self._changing
        return self._match.position.seen.lost[seat] is None and not self._kept_card(seat)

    def mark(self, seat: int, card: Card | None) -> None:
        self.marks.pop(seat, None)
        if card:
            self.marks[seat] = card

    @property
    def owners(self) -> dict[Card, int]:
        """The cards that have been chosen for the coming round, or are to be kept for it."""
        seats = range(len(self._match.position.wins))
        kept = {card: seat for seat in seats if (card := self._kept_card(seat))}
        return kept | self._chosen

    @property
    def due(self) -> list[Card]:
        """The choices that need no press now: one marked card, or a run of kept ones."""
        seen = self._match.position.seen
        if seen.phase is not Phase.CHOOSE:
            return []
        marked = self.marks.get(seen.seat)
        if marked and marked not in seen.lost:
            return [marked]
        cards = []
        for offset in range(seen.lost.count(None)):
            card = self._kept_card((seen.seat + offset) % len(seen.lost))
            if card is None:
                break
            cards.append(card)
        return cards

    def forget_what_is_played(self) -> None:
        """Call after each action."""
        seen = self._match.position.seen
        self.marks = {seat: card for seat, card in self.marks.items() if not seen.lost[seat]}
        if seen.row:
            self.is_keeping = False
            self._changing.clear()

    @property
    def _chosen(self) -> dict[Card, int]:
        if self._match.next_round_is_due:
            return {}
        lost = self._match.position.seen.lost
        return {card: seat for seat, card in enumerate(lost) if card}

    def _kept_card(self, seat: int) -> Card | None:
        """None if that seat has to choose, which it must if someone has taken its card."""
        is_keeping = self.is_keeping or self._match.next_round_is_due
        if not is_keeping or seat in self._changing:
            return None
        card = self._match.last_rounds_card(seat)
        chosen = self._chosen
        return None if card in chosen or seat in chosen.values() else card
