"""The animation of a count: the token hops along, and under some rules each card turns over."""

from dropcard_tk.controller.match.transition import Transition
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.reach import reaches
from dropcard_tk.controller.table.steps import Kind, Step
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.portraits import colour_of
from dropcard_tk.view.table.animation import Clip, motionless
from dropcard_tk.view.table.layout import Layout, RowStyle
from dropcard_tk.view.table.pieces import CardPiece, Piece, ease, flip, glide, hop, slide_all
from dropcard_tk.view.table.resting import owners_tokens, resting_row
from dropcard_tk.view.table.row import COUNTED, REACHABLE, spread


class CountClips:
    def __init__(self, path: range, transition: Transition, layout: Layout) -> None:
        before = transition.before
        seen = before.seen
        landing = path[-1]
        self._path = path
        self._seen = seen
        self._layout = layout
        self._at_rest = resting_row(layout, before)
        self.row = resting_row(layout, transition.after_hops())
        if not self.row.is_fixed:
            wanted = dict.fromkeys(path, COUNTED)
            wanted[landing] = REACHABLE
            self.row = spread(layout.row, seen.row, seen.gap, wanted)
            self.row.raise_card(landing, theme.GOLD)
        for other in {reach.target for reach in reaches(seen)} - {landing}:
            self.row.raise_card(other, None, 0)  # the way that was not taken
        self._unmarked = [
            card if card.face == start.face else start
            for card, start in zip(self.row.cards, self._at_rest.cards, strict=True)
        ]
        if layout.row_style is RowStyle.NUMBERED:
            for index in path[:-1]:
                self.row.cards[index] = self.row.cards[index]._replace(is_marked=True)
        outfit = layout.outfits[seen.seat]
        # Where the token stands after each number of hops.
        self._tokens = [self.row.token_in_gap(outfit)]
        self._tokens += [self.row.token_on(index, outfit) for index in path]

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
            pieces: list[Piece] = []
            for card, home in homes:
                card = card._replace(ring=home.ring, is_marked=home.is_marked)
                pieces.append(flip(card, home.face, t))
            return [*pieces, self._tokens[-1]]

        return Clip(hide)

    def _make_room(self) -> Clip:
        pairs = zip(self._at_rest.cards, self.row.cards, strict=True)
        starts = [start._replace(ring=end.ring) for start, end in pairs]
        token = self._tokens[0]
        origin = self._at_rest.token_in_gap(token.outfit)

        def frame(t: float) -> list[Piece]:
            cards = slide_all(starts, self.row.cards, t)
            return [*cards, glide(origin, token, ease(t))]

        return Clip(frame)

    def _hop(self, step: Step) -> Clip:
        number = step.counted
        index = self._path[number - 1]
        cards, marks = self._after_hops(step, number - 1)
        start = cards[index]
        turned = self._after_hops(step, number)[0][index]
        newest = self.row.badge(index, str(number), is_bright=True)

        def frame(t: float) -> list[Piece]:
            turning = flip(start if t < 0.5 else turned._replace(face=start.face), turned.face, t)
            token = hop(self._tokens[number - 1], self._tokens[number], t, self.row.hop_height)
            return [*cards[:index], turning, *cards[index + 1 :], *marks, newest, token]

        return Clip(frame)

    def _after_hops(self, step: Step, hops: int) -> tuple[list[CardPiece], list[Piece]]:
        """The row's cards, and the numbers and owners' tokens above them."""
        cards = list(self._unmarked)
        lost = self._seen.lost
        marks: list[Piece] = list(owners_tokens(self._layout, self.row, self._seen))
        for number, index in enumerate(self._path[:hops], 1):
            marks.append(self.row.badge(index, str(number), is_bright=False))
            face = step.faces.get(index)
            if self._seen.rules.leaves_counted_up:
                cards[index] = self.row.cards[index]
                continue
            if face:
                cards[index] = cards[index]._replace(face=face)
            if face in lost:
                owner = self._layout.outfits[lost.index(face)]
                cards[index] = cards[index]._replace(ring=colour_of(owner.character))
                marks.append(self.row.token_over(index, owner, Mood.HOPEFUL))
        return cards, marks
