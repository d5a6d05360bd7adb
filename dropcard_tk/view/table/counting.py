"""The animation of a count: the token hops card by card and, in Memory, each card is shown."""

from collections.abc import Iterator
from functools import partial

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Counted
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.portraits import Mood, colour_of
from dropcard_tk.view.table.beat import Beat, hold
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import CardPiece, Piece, ease, flip, hop, slide, slide_all
from dropcard_tk.view.table.row import COUNTED, RAISED, REACHABLE, READABLE, spread
from dropcard_tk.view.table.still import still_row
from dropcard_tk.view.table.tableau import Tableau


class Count:
    def __init__(
        self, counted: Counted, tableau: Tableau, layout: Layout, showing_seconds: float
    ) -> None:
        self._places = places = counted.places
        self._shown = dict(zip(places, counted.shown, strict=False))
        self._tableau = tableau
        self._seen = seen = tableau.position.seen
        self._showing_seconds = showing_seconds
        self._at_rest = still_row(layout, seen)

        wanted = dict.fromkeys(places, READABLE if self._shown else COUNTED)
        self.row = spread(layout.row, seen.row, seen.gap, wanted | {places[-1]: REACHABLE})
        self.row.raise_card(places[-1], theme.GOLD)
        self._cards = self.row.cards
        self._token = self.row.token_in_gap(layout.characters[seen.seat])
        self._characters = layout.characters
        self._badges: list[Piece] = []

    def beats(self) -> Iterator[Beat]:
        """Call once: each beat starts from where the one before left the cards."""
        yield self._make_room()
        for number, place in enumerate(self._places, 1):
            yield self._hop_to(place, number)
            if (card := self._shown.get(place)) and card in self._seen.lost:
                yield from self._glimpse(place, card)
        if self._shown:
            yield from self._show_and_hide()

    def _make_room(self) -> Beat:
        starts = [
            start._replace(ring=end.ring)
            for start, end in zip(self._at_rest.cards, self.row.cards, strict=True)
        ]
        origin, token = self._at_rest.token_in_gap(self._token.character), self._token

        def frame(t: float) -> list[Piece]:
            x = origin.x + (token.x - origin.x) * ease(t)
            return [*slide_all(starts, self.row.cards, t), token._replace(x=x)]

        return Beat("count", 0.18, self._tableau.saying(_("Counting…")), frame)

    def _hop_to(self, place: int, number: int) -> Beat:
        cards, start, badges = self._cards, self._token, self._badges
        face = self._shown.get(place, cards[place].face)
        self._cards = _with(cards, place, cards[place]._replace(face=face))
        self._token = end = self.row.token_on(place, start.character)
        self._badges = [*badges, self.row.badge(place, str(number), False)]
        newest = self.row.badge(place, str(number), True)

        def frame(t: float) -> list[Piece]:
            turning = _with(cards, place, flip(cards[place], face, t))
            return [*turning, *badges, newest, hop(start, end, t)]

        so_far = ", ".join(map(str, range(1, number + 1)))
        tableau = self._tableau.saying(so_far + "…")
        if place in self._shown:
            return Beat("showing", 0.34, tableau, frame, "flip", is_rule=True)
        return Beat("count", 0.25, tableau, frame, "count")

    def _glimpse(self, place: int, card: Card) -> Iterator[Beat]:
        owner = self._seen.lost.index(card)
        cards, others = self._cards, [*self._badges[:-1], self._token]
        low = cards[place]._replace(ring=colour_of(self._characters[owner]))
        high = low._replace(y=low.y - RAISED)
        self._cards = _with(cards, place, high)
        marker = self.row.token_over(place, self._characters[owner], Mood.HOPEFUL)
        marker = marker._replace(y=marker.y - 4)
        self._badges = [*self._badges[:-1], marker]
        name = fenced(self._tableau.position.setup.names[owner])
        tableau = self._tableau.saying(_("Look! {name}'s card!").format(name=name))

        def frame(t: float) -> list[Piece]:
            bouncing = slide(low, high, min(1.0, 3 * t), arch=26)
            return [*_with(cards, place, bouncing), *others, marker]

        yield Beat("showing", 1.0, tableau, frame, "glimpse", is_rule=True)

    def _show_and_hide(self) -> Iterator[Beat]:
        tableau = self._tableau.saying(_("Remember these cards!"))
        pieces = [*self._cards, *self._badges, self._token]
        yield hold("showing", self._showing_seconds, tableau, pieces, is_rule=True)
        yield Beat("showing", 0.3, tableau, partial(self._hide, self._cards), "flip")

    def _hide(self, cards: list[CardPiece], t: float) -> list[Piece]:
        turning = (
            flip(slide(card, home, t), home.face, t)
            for card, home in zip(cards, self.row.cards, strict=True)
        )
        return [*turning, self._token]


def _with(cards: list[CardPiece], place: int, card: CardPiece) -> list[CardPiece]:
    return [*cards[:place], card, *cards[place + 1 :]]
