"""The animation of a count: the token hops card by card and, in Memory, each card is shown."""

from collections.abc import Iterator
from functools import partial

from dropcard_tk.controller.pacing import showing_time
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Counted
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated, in_a_list
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.portraits import Mood, colour_of
from dropcard_tk.view.table.beat import Beat, hold
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import CardPiece, Piece, ease, flip, glide, hop, slide_all
from dropcard_tk.view.table.resting import owners_tokens, resting_row
from dropcard_tk.view.table.row import COUNTED, REACHABLE, spread
from dropcard_tk.view.table.tableau import Tableau

_HOP, _SHOWING_HOP = 0.25, 0.16  # seconds
_SHORTEST_SHOWING = 0.5


class Count:
    def __init__(
        self, counted: Counted, tableau: Tableau, layout: Layout, showing_seconds: float
    ) -> None:
        self._places = places = counted.places
        self._shown = dict(zip(places, counted.shown, strict=False))
        self._tableau = tableau
        self._seen = seen = tableau.position.seen
        self._showing_seconds = showing_time(showing_seconds, len(self._shown))
        self._characters = layout.characters
        self._at_rest = self.row = resting_row(layout, tableau.position)
        if not self.row.is_fixed:
            wanted = dict.fromkeys(places, COUNTED) | {places[-1]: REACHABLE}
            self.row = spread(layout.row, seen.row, seen.gap, wanted)
            self.row.raise_card(places[-1], theme.GOLD)
        self._cards = self.row.cards
        self._token = self.row.token_in_gap(layout.characters[seen.seat])
        self._marks: list[Piece] = [*owners_tokens(layout, self.row, seen)]

    def beats(self) -> Iterator[Beat]:
        """Call once: each beat starts from where the one before left the cards."""
        if not self.row.is_fixed:
            yield self._make_room()
        for number, place in enumerate(self._places, 1):
            yield self._hop_to(place, number)
        if self._shown:
            yield from self._show_and_hide()

    def _make_room(self) -> Beat:
        starts = [
            start._replace(ring=end.ring)
            for start, end in zip(self._at_rest.cards, self.row.cards, strict=True)
        ]
        origin, token = self._at_rest.token_in_gap(self._token.character), self._token

        def frame(t: float) -> list[Piece]:
            return [*slide_all(starts, self.row.cards, t), glide(origin, token, ease(t))]

        return Beat("count", 0.18, self._tableau.saying(_("Counting…")), frame)

    def _hop_to(self, place: int, number: int) -> Beat:
        cards, start, marks = self._cards, self._token, self._marks
        face = self._shown.get(place, cards[place].face)
        self._cards = _with(cards, place, cards[place]._replace(face=face))
        self._token = end = self.row.token_on(place, start.character)
        self._marks = [*marks, self.row.badge(place, str(number), False)]
        newest = self.row.badge(place, str(number), True)
        is_lost_card = place in self._shown and face in self._seen.lost
        if is_lost_card and face:
            self._point_out(place, face)

        def frame(t: float) -> list[Piece]:
            turning = _with(cards, place, flip(cards[place], face, t))
            return [*turning, *marks, newest, hop(start, end, t)]

        tableau = self._tableau.saying(in_a_list(map(str, range(1, number + 1))) + "…")
        if place in self._shown:
            return Beat(
                "showing", _SHOWING_HOP, tableau, frame, "glimpse" if is_lost_card else "flip"
            )
        return Beat("count", _HOP, tableau, frame, "count")

    def _point_out(self, place: int, card: Card) -> None:
        owner = self._characters[self._seen.lost.index(card)]
        self._cards = _with(self._cards, place, self._cards[place]._replace(ring=colour_of(owner)))
        self._marks = [*self._marks, self.row.token_over(place, owner, Mood.HOPEFUL)]

    def _show_and_hide(self) -> Iterator[Beat]:
        names, lost = self._tableau.position.setup.names, self._seen.lost
        owners = [names[lost.index(card)] for card in self._shown.values() if card in lost]
        if len(owners) == 1:
            words = _("Look: {name}'s card!").format(name=bidi_isolated(owners[0]))
        else:
            words = _("Remember these cards!")
        tableau, pieces = self._tableau.saying(words), [*self._cards, *self._marks, self._token]
        seconds = max(_SHORTEST_SHOWING, self._showing_seconds)
        yield hold("showing", seconds, tableau, pieces, is_rule=True)._replace(shown=self._shown)
        yield Beat("showing", 0.2, tableau, partial(self._hide, self._cards), "flip")

    def _hide(self, cards: list[CardPiece], t: float) -> list[Piece]:
        homes = zip(cards, self.row.cards, strict=True)
        return [
            *(flip(card._replace(ring=home.ring), home.face, t) for card, home in homes),
            self._token,
        ]


def _with(cards: list[CardPiece], place: int, card: CardPiece) -> list[CardPiece]:
    return [*cards[:place], card, *cards[place + 1 :]]
