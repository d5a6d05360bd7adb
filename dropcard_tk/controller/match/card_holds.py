"""Who holds which lost card, from the end of one round until the next one's shuffle."""

from dropcard_tk.engine.actions import Choose
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Match
from dropcard_tk.engine.observation import Phase


class CardHolds:
    """A seat holds the card that it has chosen, marked or is keeping, and nobody can take it.

    The record stays in seat order, since a held card is played only on its own seat's turn.
    """

    def __init__(self, match: Match) -> None:
        self.is_keeping = False  # whether the round was started with Next round
        self._match = match
        self._marks: dict[int, Card] = {}  # by seat
        self._changing: set[int] = set()  # the seats whose phones have asked for another card

    @property
    def holders(self) -> dict[Card, int]:
        """The one list that the big screen, the phones, the robots and Choose for me all read."""
        held = {card: seat for seat, card in self._marks.items()}
        held |= {card: seat for seat, card in enumerate(self._chosen) if card}
        for seat in range(len(self._chosen)):
            card = self.last_rounds_card(seat)
            if card and self._is_keeping_card(seat):
                held.setdefault(card, seat)
        return held

    @property
    def changing(self) -> list[int]:
        """The seats that have asked for another card, and do not hold one yet."""
        return sorted(self._changing - set(self.holders.values()))

    @property
    def due(self) -> list[Card]:
        """The choices that need no press now: one marked card, or a run of kept ones."""
        seen = self._match.round.seen
        if seen.phase is not Phase.CHOOSE:
            return []
        if seen.seat in self._marks:
            return [self._marks[seen.seat]]
        cards = []
        for offset in range(seen.lost.count(None) if self.is_keeping else 0):
            seat = (seen.seat + offset) % len(seen.lost)
            card = self.card_of(seat)
            if card is None or seat in self._marks:
                break
            cards.append(card)
        return cards

    def card_of(self, seat: int) -> Card | None:
        return next((card for card, holder in self.holders.items() if holder == seat), None)

    def mark_of(self, seat: int) -> Card | None:
        return self._marks.get(seat)

    def is_free_for(self, seat: int, card: Card) -> bool:
        return self.holders.get(card, seat) == seat

    def has_own_choice(self, seat: int) -> bool:
        """Whether that seat chooses this round's card, and does not just keep its last one."""
        return not self.is_keeping or seat in self._changing

    def last_rounds_card(self, seat: int) -> Card | None:
        """That seat's lost card in the latest round that is over."""
        seen = self._match.round.seen
        record = self._match.record
        if seen.phase is Phase.OVER:
            return seen.lost[seat]
        if len(record) == 1:
            return None
        first_seat = len(record) - 2
        choice = record[-2][(seat - first_seat) % len(seen.lost)]
        assert isinstance(choice, Choose)
        return choice.card

    def may_ask_to_change(self, seat: int) -> bool:
        is_before_choice = self._match.next_round_is_due or self.is_keeping
        return is_before_choice and seat not in self._changing and self._chosen[seat] is None

    def ask_to_change(self, seat: int) -> None:
        self._changing.add(seat)

    def may_mark(self, seat: int) -> bool:
        if self._match.next_round_is_due:
            return seat in self._changing
        is_choosing = self._match.round.seen.phase is Phase.CHOOSE
        return is_choosing and self._chosen[seat] is None and self.has_own_choice(seat)

    def mark(self, seat: int, card: Card | None) -> None:
        self._marks.pop(seat, None)
        if card:
            self._marks[seat] = card

    def forget_wishes(self, seat: int) -> None:
        """For a seat whose phone has gone. Once the round has begun, it must still choose."""
        self._marks.pop(seat, None)
        if self._match.next_round_is_due:
            self._changing.discard(seat)

    def follow(self, match: Match) -> None:
        """Call after each change to the match."""
        self._match = match
        self._marks = {seat: card for seat, card in self._marks.items() if not self._chosen[seat]}
        if match.round.seen.row and not match.next_round_is_due:
            self.is_keeping = False
            self._changing.clear()

    def take_over(self, earlier: "CardHolds") -> None:
        """The match has been opened again. If it stands where it stood, every wish holds."""
        if earlier._match.record == self._match.record:
            self.is_keeping = earlier.is_keeping
            self._marks = dict(earlier._marks)
            self._changing = set(earlier._changing)

    @property
    def _chosen(self) -> tuple[Card | None, ...]:
        """By seat, for the coming round."""
        lost = self._match.round.seen.lost
        return (None,) * len(lost) if self._match.next_round_is_due else lost

    def _is_keeping_card(self, seat: int) -> bool:
        """Among people a robot always keeps its card, so that it never takes one of theirs."""
        players = self._match.setup.players
        if self._chosen[seat] or seat in self._changing:
            return False
        if players[seat].is_robot:
            return not all(player.is_robot for player in players)
        return self.is_keeping or self._match.next_round_is_due
