"""The animation of a lost card that turns up: its flight home, the cheer, and the row's reveal."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import TurnedUp, Won
from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced
from dropcard_tk.text.prompts import prompt_for
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.beat import Beat
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import CardPiece, Piece, Spark, fly, slide_all, window
from dropcard_tk.view.table.row import Row, without
from dropcard_tk.view.table.still import still_row
from dropcard_tk.view.table.tableau import Tableau, tableau_of

_WAVE = 0.14  # the share of the reveal for which each card turns
_TRAIL = 6


def flight_to_owner(
    found: Won, card: CardPiece, tableau: Tableau, layout: Layout, row: Sequence[CardPiece]
) -> Beat:
    hand = layout.seats[found.owner].card
    home = CardPiece(*hand.centre, hand.width, card.face)

    def frame(t: float) -> list[Piece]:
        progress = window(t, 0, 0.7)
        behind = (fly(card, home, progress - 0.07 * n, -50) for n in range(1, _TRAIL))
        trail = [Spark(at.x, at.y, theme.GOLD, 34) for at in behind if 0.4 < progress < 1]
        arrival = effects.starburst(home.x, home.y, window(t, 0.6, 0.4), reach=110)
        return [*row, *trail, *arrival, fly(card, home, progress, -50)]

    name = fenced(tableau.position.setup.names[found.owner])
    words = _("That is {name}'s card!").format(name=name)
    return Beat("found", 1.2, tableau.saying(words), frame, "glimpse")


def winning_beats(
    after: Position, turned: TurnedUp, slot: CardPiece, layout: Layout, row: Row
) -> Iterator[Beat]:
    won, others = tableau_of(after, prompt_for(after)), without(row.cards, turned.place)
    yield Beat(
        "win", 1.7, won, lambda t: [*others, *effects.confetti(slot.x, slot.y, t, 36)], "win"
    )

    face_up = still_row(layout, after.seen).cards
    spread_out, home = without(face_up, turned.place), face_up[turned.place]
    hand = layout.seats[after.seen.lost.index(turned.card)].card
    held = CardPiece(*hand.centre, hand.width, turned.card)
    yield Beat(
        "reveal", 0.5, won, lambda t: [*slide_all(others, spread_out, t), fly(held, home, t)]
    )
    faces = [card.face for card in row.cards]
    faces[turned.place] = turned.card
    yield Beat("reveal", 1.5, won, lambda t: _reveal(face_up, faces, t), "shuffle")


def _reveal(row: Sequence[CardPiece], faces: Sequence[Card | None], t: float) -> list[CardPiece]:
    """The face-up `row`, part of the way from showing `faces`."""
    cards = []
    for place, (card, face) in enumerate(zip(row, faces, strict=True)):
        turned = 1.0 if face else window(t, (1 - _WAVE) * place / len(row), _WAVE)
        y = card.y - 20 * sin(pi * turned)
        if turned < 0.5:  # only the back narrows: it is one picture, where the faces are forty
            card = card._replace(face=None, ring=None, turn=cos(pi * turned))
        cards.append(card._replace(y=y))
    return cards
