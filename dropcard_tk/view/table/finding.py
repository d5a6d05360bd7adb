"""The animation of a lost card that turns up: its flight home, the cheer, and the row's reveal."""

from collections.abc import Sequence
from math import cos, pi, sin

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import TurnedUp
from dropcard_tk.engine.match import Position
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.animation import Frames, in_sequence
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import (
    CardPiece,
    Piece,
    Spark,
    Token,
    ease_out,
    fly,
    glide,
    slide_all,
    sub_progress,
)
from dropcard_tk.view.table.resting import resting_row
from dropcard_tk.view.table.row import Row, without

_WAVE = 0.14  # the share of the reveal for which each card turns
_TRAIL, _DUEL_FACE = 6, 210


def flight_to_owner(
    card: CardPiece, after: Position, layout: Layout, row: Sequence[Piece]
) -> Frames:
    """If the round goes on, the card comes back to do what any card does."""
    hand, stays = layout.seats[after.seen.lost.index(card.face)].card, after.seen.winner is not None
    home = CardPiece(*hand.centre, hand.width, card.face)

    def frame(t: float) -> list[Piece]:
        back, t = (0.0, t) if stays else (sub_progress(t, 0.78, 0.22), sub_progress(t, 0, 0.78))
        progress = sub_progress(t, 0, 0.7)
        behind = (fly(card, home, progress - 0.07 * n, -50) for n in range(1, _TRAIL))
        trail = [Spark(at.x, at.y, theme.GOLD, 34) for at in behind if 0.4 < progress < 1]
        arrival = effects.starburst(home.x, home.y, sub_progress(t, 0.6, 0.4), reach=110)
        return [*row, *trail, *arrival, fly(card, home, progress - back, -50)]

    return frame


def duel(position: Position, layout: Layout, row: Sequence[Piece]) -> Frames:
    """The last two who are hidden come face to face."""
    x, y = layout.turn.centre
    seats = sorted(position.seen.hidden, key=lambda seat: layout.seats[seat].face.x)

    def frame(t: float) -> list[Piece]:
        pieces = [*row, *effects.starburst(x, y, sub_progress(t, 0.15, 0.5), reach=330)]
        for side, seat in zip((-1, 1), seats, strict=True):
            start = Token(*layout.seats[seat].face.centre, layout.characters[seat], _DUEL_FACE)
            end = start._replace(x=x + side * _DUEL_FACE * 0.6, y=y)
            pieces.append(glide(start._replace(y=y - 120), end, ease_out(sub_progress(t, 0, 0.25))))
        return pieces

    return frame


def reveal(after: Position, turned: TurnedUp, layout: Layout, row: Row) -> Frames:
    """The last card returns to the row, and the rest turn face up."""
    others = without(row.cards, turned.place)
    face_up = resting_row(layout, after).cards
    spread_out, home = without(face_up, turned.place), face_up[turned.place]
    hand = layout.seats[after.seen.lost.index(turned.card)].card
    held = CardPiece(*hand.centre, hand.width, turned.card)

    def spread(t: float) -> list[CardPiece]:
        return [*slide_all(others, spread_out, t), fly(held, home, t)]

    faces = [card.face for card in row.cards]
    faces[turned.place] = turned.card
    if None not in faces:
        return spread
    return in_sequence((0.25, spread), (0.75, lambda t: _turn_over(face_up, faces, t)))


def _turn_over(row: Sequence[CardPiece], faces: Sequence[Card | None], t: float) -> list[CardPiece]:
    """The face-up `row`, part of the way from showing `faces`."""
    cards = []
    for place, (card, face) in enumerate(zip(row, faces, strict=True)):
        turned = 1.0 if face else sub_progress(t, (1 - _WAVE) * place / len(row), _WAVE)
        y = card.y - 20 * sin(pi * turned)
        if turned < 0.5:  # only the back narrows: it is one picture, where the faces are forty
            card = card._replace(face=None, ring=None, turn=cos(pi * turned))
        cards.append(card._replace(y=y))
    return cards
