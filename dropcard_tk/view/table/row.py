"""The row of cards, spread so that what matters has room."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cards import Card
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import Outfit
from dropcard_tk.view.table.layout import ROW_CARD
from dropcard_tk.view.table.pieces import Badge, CardPiece, Token

# How much of a card's width shows.
COUNTED = 29
REACHABLE = 62
READABLE = 58

RAISED = 22
_GAP = 70
_BADGE_RISE = 22  # of a count's centre, over its clearance
_SMALL_TOKEN = 40
_TINY_TOKEN = 36  # as large as a bright count
_LOOSEST = ROW_CARD + 6


class Row:
    """Cards that overlap, with counts above them and tokens on them."""

    is_fixed = False  # whether each card stays where it is between shuffles
    lift: float = RAISED
    nudge: float = 8 / RAISED  # the share of the lift for a lost card that has not won
    hop_height: float = 30  # of a token that counts

    def __init__(self, cards: list[CardPiece], strips: list[Box], gap: tuple[float, float]) -> None:
        self.cards = cards
        self.strips = strips  # the part of each card that shows
        self._gap = gap

    def badge(self, index: int, mark: str, is_bright: bool) -> Badge:
        strip = self.strips[index]
        return Badge(
            strip.centre[0], strip.y - self._clearance(index) - _BADGE_RISE, mark, is_bright
        )

    def token_over(self, index: int, outfit: Outfit, mood: Mood) -> Token:
        badge = self.badge(index, "", False)
        return Token(badge.x, badge.y - 4, outfit, _SMALL_TOKEN, mood)

    def token_on(self, index: int, outfit: Outfit) -> Token:
        strip = self.strips[index]
        return Token(strip.centre[0], strip.bottom - 30, outfit)

    def token_after_win(self, index: int, outfit: Outfit, mood: Mood) -> Token:
        """It lies on the card, since a match's winner takes up the room above the row."""
        if self.is_fixed:  # These rows keep a lane free for tokens.
            return self.token_over(index, outfit, mood)
        return self.token_on(index, outfit)._replace(
            size=_SMALL_TOKEN, mood=mood, ground=theme.PAPER
        )

    def token_in_gap(self, outfit: Outfit) -> Token:
        x, y = self._gap
        return self.token_on(0, outfit)._replace(x=x, y=y)

    def raise_card(self, index: int, ring: str | None, share: float = 1) -> None:
        y = self.strips[index].centre[1] - self.lift * share
        self.cards[index] = self.cards[index]._replace(y=y, ring=ring)

    def _clearance(self, index: int) -> float:
        return self.lift + 4


class FixedRow(Row):
    """A puzzle's cards are there to be read, so tokens keep clear of them and of the counts."""

    is_fixed = True
    nudge = 0  # The card would touch its count.

    def token_over(self, index: int, outfit: Outfit, mood: Mood) -> Token:
        badge = self.badge(index, "", False)
        return Token(badge.x, badge.y - _TINY_TOKEN, outfit, _TINY_TOKEN, mood)

    def token_on(self, index: int, outfit: Outfit) -> Token:
        strip = self.strips[index]
        return Token(strip.centre[0], strip.bottom - 2, outfit, _SMALL_TOKEN + 4)

    def _clearance(self, index: int) -> float:
        is_raised = self.cards[index].y < self.strips[index].centre[1] - self.lift / 2
        return self.lift + 4 if is_raised else 3


class FoldedRow(Row):
    """Two lines leave one lane above each, which counts and tokens share."""

    is_fixed = True
    lift = 4
    hop_height = 0  # The numbers of the line above leave no room for it.
    lane_rise = 27  # from a card's top to the centre of its count or token
    headroom = lane_rise + _TINY_TOKEN / 2

    def token_over(self, index: int, outfit: Outfit, mood: Mood) -> Token:
        return self.token_on(index, outfit)._replace(mood=mood)

    def token_on(self, index: int, outfit: Outfit) -> Token:
        badge = self.badge(index, "", False)
        return Token(badge.x, badge.y, outfit, _TINY_TOKEN)

    def _clearance(self, index: int) -> float:
        return self.lane_rise - _BADGE_RISE


class OpenRow(FoldedRow):
    """A lost card wears its owner's face itself, so the lanes are left to the counts."""

    lane_rise = 24
    headroom = lane_rise + _TINY_TOKEN / 2 + 2
    nudge = 0

    def token_in_gap(self, outfit: Outfit) -> Token:
        return super().token_in_gap(outfit)._replace(size=_SMALL_TOKEN + 8)


def spread(
    lane: Box, faces: Sequence[Card | None], gap: int | None, wanted: Mapping[int, float]
) -> Row:
    """Each card overlaps the one above it. `wanted` gives some indexes a wider strip."""
    count = len(faces)
    least = [wanted.get(index, 0.0) for index in range(count - 1)]
    lead = _GAP if gap == 0 else 0
    tail = _GAP if gap == count else 0
    if gap and gap < count:
        least[gap - 1] = ROW_CARD + _GAP
    room = lane.width - ROW_CARD - lead - tail
    steps = _share_out(room, least)
    start = lane.x + lead + (room - sum(steps)) / 2
    lefts = list(accumulate(steps, initial=start))

    y = lane.centre[1]
    overlaps = [False] + [step < ROW_CARD for step in steps]
    cards = [
        CardPiece(left + ROW_CARD / 2, y, ROW_CARD, face, overlaps_previous=overlaps_previous)
        for left, face, overlaps_previous in zip(lefts, faces, overlaps, strict=True)
    ]
    strips = [
        Box(left, lane.y, min(step, ROW_CARD), lane.height)
        for left, step in zip(lefts, [*steps, ROW_CARD], strict=True)
    ]
    gap_x = lefts[gap - 1] + ROW_CARD + _GAP / 2 if gap else start - _GAP / 2
    return Row(cards, strips, (gap_x, y))


def without(cards: Sequence[CardPiece], index: int) -> list[CardPiece]:
    """The rest of the row, with no card marked out."""
    return [card._replace(ring=None) for other, card in enumerate(cards) if other != index]


def _share_out(room: float, least: Sequence[float]) -> list[float]:
    """Equal steps that fill the room, except where a step must be longer."""
    sharing = len(least)
    even = 0.0
    for longest in sorted(least, reverse=True):
        even = room / sharing
        if longest <= even:
            break
        room -= longest
        sharing -= 1
    return [max(step, min(even, _LOOSEST)) for step in least]
