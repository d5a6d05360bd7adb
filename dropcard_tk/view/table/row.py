"""The row of cards, spread so that what matters has room."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from dropcard_tk.controller.table.summary import Mood
from dropcard_tk.engine.cards import Card
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.table.layout import ROW_CARD
from dropcard_tk.view.table.pieces import Badge, CardPiece, Token

# How much of a card's width shows.
COUNTED, REACHABLE, READABLE = 29, 62, 58
RAISED = 22
_GAP, _SMALL_TOKEN = 70, 40
_LOOSEST = ROW_CARD + 6


class Row(NamedTuple):
    cards: list[CardPiece]
    strips: list[Box]  # the part of each card that shows
    gap_x: float
    is_fixed: bool = False  # in Memory's row, tokens keep clear of the cards and counts

    def badge(self, place: int, mark: str, is_bright: bool) -> Badge:
        strip = self.strips[place]
        is_raised = self.cards[place].y < strip.centre[1] - RAISED / 2
        lift = RAISED + 4 if is_raised or not self.is_fixed else 0
        return Badge(strip.centre[0], strip.y - lift - 22, mark, is_bright)

    def token_over(self, place: int, character: str, mood: Mood) -> Token:
        badge = self.badge(place, "", False)
        y = badge.y - 34 if self.is_fixed else badge.y - 4
        return Token(badge.x, y, character, _SMALL_TOKEN, mood)

    def token_on(self, place: int, character: str) -> Token:
        strip = self.strips[place]
        if self.is_fixed:
            return Token(strip.centre[0], strip.bottom - 2, character, _SMALL_TOKEN + 4)
        return Token(strip.centre[0], strip.bottom - 30, character)

    def token_in_gap(self, character: str) -> Token:
        if self.is_fixed:
            return self.token_on(0, character)._replace(x=self.gap_x)
        return Token(self.gap_x, self.strips[0].centre[1], character)

    def raise_card(self, place: int, ring: str | None, height: float = RAISED) -> None:
        y = self.strips[place].centre[1] - height
        self.cards[place] = self.cards[place]._replace(y=y, ring=ring)


def spread(
    lane: Box, faces: Sequence[Card | None], gap: int | None, wanted: Mapping[int, float]
) -> Row:
    """Each card overlaps the one above it. `wanted` gives some places a wider strip."""
    count = len(faces)
    least = [wanted.get(place, 0.0) for place in range(count - 1)]
    lead, tail = _GAP * (gap == 0), _GAP * (gap == count)
    if gap and gap < count:
        least[gap - 1] = ROW_CARD + _GAP
    steps = _share_out(lane.width - ROW_CARD - lead - tail, least)
    start = lane.x + lead + (lane.width - ROW_CARD - lead - tail - sum(steps)) / 2
    lefts = list(accumulate(steps, initial=start))

    y, overlaps = lane.centre[1], [False, *(step < ROW_CARD for step in steps)]
    cards = [
        CardPiece(left + ROW_CARD / 2, y, ROW_CARD, face, overlaps_previous=overlaps_previous)
        for left, face, overlaps_previous in zip(lefts, faces, overlaps, strict=True)
    ]
    strips = [
        Box(left, lane.y, min(step, ROW_CARD), lane.height)
        for left, step in zip(lefts, [*steps, ROW_CARD], strict=True)
    ]
    return Row(cards, strips, lefts[gap - 1] + ROW_CARD + _GAP / 2 if gap else start - _GAP / 2)


def without(cards: Sequence[CardPiece], place: int) -> list[CardPiece]:
    """The rest of the row, with no card marked out."""
    return [card._replace(ring=None) for card in (*cards[:place], *cards[place + 1 :])]


def _share_out(room: float, least: Sequence[float]) -> list[float]:
    """Equal steps that fill the room, except where a step must be longer."""
    sharing, even = len(least), 0.0
    for longest in sorted(least, reverse=True):
        even = room / sharing
        if longest <= even:
            break
        room, sharing = room - longest, sharing - 1
    return [max(step, min(even, _LOOSEST)) for step in least]
