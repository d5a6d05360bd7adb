"""The animation of a count: the token hops card by card and, in Memory, each card is shown."""

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.reach import reaches
from dropcard_tk.controller.table.steps import Kind, Step
from dropcard_tk.engine.match import Position
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.portraits import colour_of
from dropcard_tk.view.table.animation import Clip, motionless
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import CardPiece, Piece, ease, flip, glide, hop, slide_all
from dropcard_tk.view.table.resting import owners_tokens, resting_row
from dropcard_tk.view.table.row import COUNTED, REACHABLE, spread


class CountClips:
    def __init__(self, places: range, before: Position, layout: Layout) -> None:
        self._places = places
        self._seen = seen = before.seen
        self._layout = layout
        self._at_rest = self.row = resting_row(layout, before)
        if not self.row.is_fixed:
            wanted = dict.fromkeys(places, COUNTED) | {places[-1]: REACHABLE}
            self.row = spread(layout.row, seen.row, seen.gap, wanted)
            self.row.raise_card(places[-1], theme.GOLD)
        for other in {reach.target for reach in reaches(seen)} - {places[-1]}:
            self.row.raise_card(other, None, 0)  # the way that was not taken
        self._unmarked = list(self.row.cards)
        for place in places[:-1] if layout.is_folded else ():
            self.row.cards[place] = self.row.cards[place]._replace(is_marked=True)
        outfit = layout.outfits[seen.seat]
        # Where the token stands after each number of hops.
        self._tokens = [
            self.row.token_in_gap(outfit),
            *(self.row.token_on(p, outfit) for p in places),
        ]

    def clip(self, step: Step) -> Clip:
        if step.kind is Kind.START_COUNT:
            return self._make_room()
        if step.kind is Kind.COUNT:
            return self._hop(step)
        cards, marks = self._after_hops(step, step.counted)
        if step.kind is Kind.SHOW:
            return motionless([*cards, *marks, self._tokens[-1]])
        homes = list(zip(cards, self.row.cards, strict=True))

        def hide(t: float) -> list[Piece]:
            return [
                *(
                    flip(c._replace(ring=to.ring, is_marked=to.is_marked), to.face, t)
                    for c, to in homes
                ),
                self._tokens[-1],
            ]

        return Clip(hide, "flip")

    def _make_room(self) -> Clip:
        pairs = zip(self._at_rest.cards, self.row.cards, strict=True)
        starts, token = [start._replace(ring=end.ring) for start, end in pairs], self._tokens[0]
        origin = self._at_rest.token_in_gap(token.outfit)
        return Clip(
            lambda t: [*slide_all(starts, self.row.cards, t), glide(origin, token, ease(t))]
        )

    def _hop(self, step: Step) -> Clip:
        number, place = step.counted, self._places[step.counted - 1]
        cards, marks = self._after_hops(step, number - 1)
        face, newest = step.faces.get(place), self.row.badge(place, str(number), True)

        def frame(t: float) -> list[Piece]:
            turning = flip(cards[place], face or cards[place].face, t)
            token = hop(self._tokens[number - 1], self._tokens[number], t)
            return [*cards[:place], turning, *cards[place + 1 :], *marks, newest, token]

        return Clip(frame, "glimpse" if face in self._seen.lost else "flip" if face else "count")

    def _after_hops(self, step: Step, hops: int) -> tuple[list[CardPiece], list[Piece]]:
        """The row's cards, and the numbers and owners' tokens above them."""
        cards, lost = list(self._unmarked), self._seen.lost
        marks: list[Piece] = [*owners_tokens(self._layout, self.row, self._seen)]
        for number, place in enumerate(self._places[:hops], 1):
            marks.append(self.row.badge(place, str(number), False))
            if face := step.faces.get(place):
                cards[place] = cards[place]._replace(face=face)
            if face in lost:
                owner = self._layout.outfits[lost.index(face)]
                cards[place] = cards[place]._replace(ring=colour_of(owner.character))
                marks.append(self.row.token_over(place, owner, Mood.HOPEFUL))
        return cards, marks
