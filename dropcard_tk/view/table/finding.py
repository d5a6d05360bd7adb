"""The animation of a lost card that turns up: its flight home, the cheer, and the row's reveal."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Found, TurnedUp, Won
from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.prompts import prompt_for
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.beat import Beat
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
from dropcard_tk.view.table.tableau import Slot, Tableau, resting_moods, tableau_of

_WAVE = 0.14  # the share of the reveal for which each card turns
_TRAIL, _DUEL_FACE = 6, 210


def flight_to_owner(
    found: Won | Found,
    card: CardPiece,
    tableau: Tableau,
    layout: Layout,
    row: Sequence[CardPiece],
    stays: bool,
) -> Beat:
    """If the round goes on, the card comes back to do what any card does."""
    hand = layout.seats[found.owner].card
    home = CardPiece(*hand.centre, hand.width, card.face)

    def frame(t: float) -> list[Piece]:
        back, t = (0.0, t) if stays else (sub_progress(t, 0.78, 0.22), sub_progress(t, 0, 0.78))
        progress = sub_progress(t, 0, 0.7)
        behind = (fly(card, home, progress - 0.07 * n, -50) for n in range(1, _TRAIL))
        trail = [Spark(at.x, at.y, theme.GOLD, 34) for at in behind if 0.4 < progress < 1]
        arrival = effects.starburst(home.x, home.y, sub_progress(t, 0.6, 0.4), reach=110)
        return [*row, *trail, *arrival, fly(card, home, progress - back, -50)]

    sentence = _("That is {name}'s card!") if isinstance(found, Won) else _("Found you, {name}!")
    words = sentence.format(name=bidi_isolated(tableau.position.setup.names[found.owner]))
    return Beat("found", 1.2 if stays else 1.6, tableau.saying(words), frame, "glimpse")


def duel(tableau: Tableau, layout: Layout, row: Sequence[Piece]) -> Beat:
    """The last two who are hidden come face to face."""
    position, (x, y) = tableau.position, layout.turn.centre
    seats = sorted(position.seen.hidden, key=lambda seat: layout.seats[seat].face.x)

    def frame(t: float) -> list[Piece]:
        pieces = [*row, *effects.starburst(x, y, sub_progress(t, 0.15, 0.5), reach=330)]
        for side, seat in zip((-1, 1), seats, strict=True):
            start = Token(*layout.seats[seat].face.centre, layout.characters[seat], _DUEL_FACE)
            end = start._replace(x=x + side * _DUEL_FACE * 0.6, y=y)
            pieces.append(glide(start._replace(y=y - 120), end, ease_out(sub_progress(t, 0, 0.25))))
        return pieces

    one, other = (bidi_isolated(position.setup.names[seat]) for seat in seats)
    words = _("A duel: {one} or {other}?").format(one=one, other=other)
    cleared = tuple(Slot(slot.card, is_aloft=True) for slot in tableau.slots)
    bare = tableau._replace(slots=cleared, moods=resting_moods(position.seen))
    return Beat("duel", 2.0, bare.saying(words), frame, "joker")


def winning_beats(
    after: Position, turned: TurnedUp, slot: CardPiece, layout: Layout, row: Row
) -> Iterator[Beat]:
    won, others = tableau_of(after, prompt_for(after)), without(row.cards, turned.place)
    yield Beat(
        "win", 1.7, won, lambda t: [*others, *effects.confetti(slot.x, slot.y, t, 36)], "win"
    )

    face_up = resting_row(layout, after).cards
    spread_out, home = without(face_up, turned.place), face_up[turned.place]
    hand = layout.seats[after.seen.lost.index(turned.card)].card
    held = CardPiece(*hand.centre, hand.width, turned.card)
    yield Beat(
        "reveal", 0.5, won, lambda t: [*slide_all(others, spread_out, t), fly(held, home, t)]
    )
    faces = [card.face for card in row.cards]
    faces[turned.place] = turned.card
    if None in faces:
        yield Beat("reveal", 1.5, won, lambda t: _reveal(face_up, faces, t), "shuffle")


def _reveal(row: Sequence[CardPiece], faces: Sequence[Card | None], t: float) -> list[CardPiece]:
    """The face-up `row`, part of the way from showing `faces`."""
    cards = []
    for place, (card, face) in enumerate(zip(row, faces, strict=True)):
        turned = 1.0 if face else sub_progress(t, (1 - _WAVE) * place / len(row), _WAVE)
        y = card.y - 20 * sin(pi * turned)
        if turned < 0.5:  # only the back narrows: it is one picture, where the faces are forty
            card = card._replace(face=None, ring=None, turn=cos(pi * turned))
        cards.append(card._replace(y=y))
    return cards
