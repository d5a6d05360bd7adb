"""The animation of a lost card that turns up: the spotlight, the prize, and the row's reveal."""

from collections.abc import Sequence
from math import cos, pi, sin

from dropcard_tk.controller.table.description import TableView, robot_beat_lone_person
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import TurnedUp
from dropcard_tk.engine.match import Position
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.fire import SCORCH_STEPS
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.animation import Frames, in_sequence
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import (
    CardPiece,
    Piece,
    Spark,
    Token,
    ease,
    ease_out,
    fly,
    glide,
    lerp,
    slide_all,
    sub_progress,
)
from dropcard_tk.view.table.resting import resting_row
from dropcard_tk.view.table.row import Row, without
from dropcard_tk.view.table.seats import coin_box
from dropcard_tk.view.table.spotlight import spotlight_boxes, trail_of

_WAVE = 0.14  # the share of the reveal for which each card turns
_TRAIL = 5
_STAR_LAG = 0.17  # as a share of the cheer
_WIN_SHOWER = 56
_REVEAL_SHOWER = 26  # fewer pieces, since the whole row is moving too
_DUEL_FACE = 210


def into_spotlight(
    view: TableView, lost_card: Card, layout: Layout, row: Sequence[Piece]
) -> Frames:
    """The card grows, the turn's earlier cards step aside, and its owner comes down to it."""
    seen = view.position.seen
    trail = trail_of(view, lost_card)
    boxes = spotlight_boxes(layout, len(trail))
    face = boxes.face
    ends = dict(zip(trail, boxes.trail, strict=True))
    ends[lost_card] = boxes.card
    flights = []
    for card, slot in zip(view.turned, layout.slots(len(view.slots)), strict=False):
        scorch = SCORCH_STEPS if card in seen.burnt else 0
        in_slot = CardPiece(*slot.centre, slot.width, card, scorch=scorch)
        in_spotlight = CardPiece(*ends[card].centre, ends[card].width, card)
        flights.append((in_slot, in_spotlight))
    seat = seen.lost.index(lost_card)
    owner = Token(*face.centre, layout.outfits[seat], face.width, view.moods[seat])
    start = owner._replace(x=layout.seats[seat].face.centre[0], y=face.y)

    def frame(t: float) -> list[Piece]:
        moving = sub_progress(t, 0, 0.6)
        token = glide(start, owner, ease_out(moving))
        cards = [fly(in_slot, in_spotlight, moving) for in_slot, in_spotlight in flights]
        return [*row, token, *cards]

    return frame


def caught(layout: Layout, row: Sequence[Piece]) -> Frames:
    x, y = spotlight_boxes(layout, 0).face.centre
    return lambda t: [*row, *effects.starburst(x, y, sub_progress(t, 0, 0.5), reach=250)]


def cheer(after: Position, layout: Layout, row: Sequence[Piece], wins_match: bool) -> Frames:
    """Confetti falls, and the coin flies to the winner's plate. A match fills the whole table."""
    winner = after.seen.winner
    assert winner is not None
    boxes = spotlight_boxes(layout, 0, wins_match)
    home = coin_box(layout.seats[winner], after.wins[winner] - 1, after.setup.wins_needed)

    def celebration(t: float) -> Sequence[Piece]:
        bounds = layout.bounds
        if robot_beat_lone_person(after):
            return []
        if wins_match:
            return [*effects.shower(bounds, t, _WIN_SHOWER), *effects.fireworks(bounds, t)]
        return effects.confetti(boxes.face.x, boxes.face.centre[1], bounds.bottom, t, 36)

    def frame(t: float) -> list[Piece]:
        coin = _flying("coin", boxes.prize, home, sub_progress(t, 0.3, 0.6), last_size=24)
        return [*row, *celebration(t), *coin]

    return frame


def cheer_puzzle(layout: Layout, row: Sequence[Piece], stars: int) -> Frames:
    """Each star that was won flies to the corner. The rival's win gets no cheer."""
    face = spotlight_boxes(layout, 0).face
    homes = layout.puzzle_stars[:stars]

    def frame(t: float) -> list[Piece]:
        pieces = list(row)
        if stars:
            pieces += effects.confetti(face.x, face.centre[1], layout.bounds.bottom, t, 36)
        for index, home in enumerate(homes):
            progress = sub_progress(t, _STAR_LAG * index, 0.55)
            if progress:
                pieces += _flying("star", face, home, progress, last_size=round(home.width))
        return pieces

    return frame


def _flying(prize: str, start: Box, home: Box, progress: float, last_size: int) -> list[Spark]:
    """With its trail of sparkles. It shrinks in steps, so that it needs few images."""

    def spark_at(share: float, size: int, glyph: str) -> Spark:
        start_x, start_y = start.centre
        home_x, home_y = home.centre
        x = lerp(start_x, home_x, ease(share))
        y = lerp(start_y, home_y, ease(share))
        return Spark(x + 70 * sin(pi * share), y, theme.GOLD, size, glyph)

    sparks = []
    for behind in range(1, _TRAIL):
        earlier = progress - 0.06 * behind
        if earlier > 0 and progress < 1:
            sparks.append(spark_at(earlier, 18, "sparkle"))
    size = last_size + 12 * round(lerp(3, 0, progress))
    return [*sparks, spark_at(progress, size, prize)]


def duel(position: Position, layout: Layout, row: Sequence[Piece]) -> Frames:
    """The last two who are hidden come face to face."""
    x, y = layout.turn.centre
    seats = sorted(position.seen.hidden, key=lambda seat: layout.seats[seat].face.x)

    def frame(t: float) -> list[Piece]:
        sparks = effects.starburst(x, y, sub_progress(t, 0.15, 0.5), reach=330)
        arriving = ease_out(sub_progress(t, 0, 0.25))
        pieces = [*row, *sparks]
        for side, seat in zip((-1, 1), seats, strict=True):
            start = Token(
                layout.seats[seat].face.centre[0], y - 120, layout.outfits[seat], _DUEL_FACE
            )
            end = start._replace(x=x + side * _DUEL_FACE * 0.6, y=y)
            pieces.append(glide(start, end, arriving))
        return pieces

    return frame


def reveal(after: Position, turned: TurnedUp, layout: Layout, row: Row) -> Frames:
    """The last card is back in the row, and the rest turn face up."""
    others = without(row.cards, turned.index)
    face_up = resting_row(layout, after).cards
    spread_out = without(face_up, turned.index)
    home = face_up[turned.index]

    def spread(t: float) -> list[CardPiece]:
        return [*slide_all(others, spread_out, t), home]

    faces = [card.face for card in row.cards]
    faces[turned.index] = turned.card
    if None not in faces:
        return spread
    return in_sequence((0.25, spread), (0.75, lambda t: _turn_over(face_up, faces, t)))


def under_shower(frames: Frames, layout: Layout) -> Frames:
    return lambda t: [*frames(t), *effects.shower(layout.bounds, t, _REVEAL_SHOWER)]


def _turn_over(row: Sequence[CardPiece], faces: Sequence[Card | None], t: float) -> list[CardPiece]:
    """The face-up `row`, part of the way from showing `faces`."""
    cards = []
    for index, (card, face) in enumerate(zip(row, faces, strict=True)):
        start = (1 - _WAVE) * index / len(row)
        turned = 1.0 if face else sub_progress(t, start, _WAVE)
        y = card.y - 20 * sin(pi * turned)
        if turned < 0.5:  # only the back narrows: it is one picture, where the faces are forty
            card = card._replace(face=None, ring=None, is_dim=False, turn=cos(pi * turned))
        cards.append(card._replace(y=y))
    return cards
