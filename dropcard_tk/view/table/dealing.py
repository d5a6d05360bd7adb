"""Animations of choosing a lost card, and of shuffling."""

from collections.abc import Iterator
from functools import partial

from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.events import Chose
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt, describe_search
from dropcard_tk.view.table.beat import Beat
from dropcard_tk.view.table.layout import GRID_CARD, ROW_CARD, Layout
from dropcard_tk.view.table.pieces import CardPiece, flip, fly, slide_all, slide_in_turn
from dropcard_tk.view.table.resting import grid_cards, resting_row
from dropcard_tk.view.table.tableau import Tableau, tableau_of

_THICKNESS = 0.22  # of one card in a pile


def choosing_beats(transition: Transition, layout: Layout) -> Iterator[Beat]:
    """Of one card or, when all keep the same cards, of several."""
    before, after = transition
    grid = grid_cards(layout, before.seen)
    choices = [event for event in transition.events if isinstance(event, Chose)]
    hands = [layout.seats[chose.seat].card for chose in choices]
    flights = [
        (grid.pop(chose.card), CardPiece(*hand.centre, hand.width, chose.card))
        for chose, hand in zip(choices, hands, strict=True)
    ]

    def frame(t: float) -> list[CardPiece]:
        return [*grid.values(), *(fly(start, end, min(1, 2 * t)) for start, end in flights)]

    words = (
        describe_search(after, choices[0].seat) if len(choices) == 1 else _("The same cards again!")
    )
    yield Beat("choose", 0.9, tableau_of(before, Prompt(words)), frame, "flip")


def shuffling_beats(transition: Transition, layout: Layout) -> Iterator[Beat]:
    before, after = transition
    prompt = Prompt(_("Shuffling…"))
    count = len(after.seen.row)
    if before.seen.row:
        centre = layout.row.centre
        tableau = dealt = tableau_of(before, prompt)
        yield from _gather_row(tableau, layout, _pile(*centre, count))
    else:
        centre = layout.deck
        tableau = tableau_of(before, prompt)._replace(is_bare=True)
        dealt = tableau_of(after, prompt)
        yield from _gather_grid(tableau, layout, _pile(*centre, count))

    pile = _pile(*centre, count)
    halves = [
        card._replace(x=card.x + (110 if index % 2 else -110), y=centre[1] - index * _THICKNESS / 2)
        for index, card in enumerate(pile)
    ]
    yield Beat("shuffle", 0.22, tableau, partial(slide_all, pile, halves))
    riffle = partial(slide_in_turn, halves, pile, each=0.3, arch=34)
    yield Beat("shuffle", 0.7, tableau, riffle, "shuffle")

    row = resting_row(layout, after).cards
    starts = [end._replace(x=card.x, y=card.y) for card, end in zip(pile, row, strict=True)]

    def deal(t: float) -> list[CardPiece]:
        moving = zip(slide_in_turn(starts, row, t, each=0.6), starts, pile, strict=True)
        return [in_pile if card == start else card for card, start, in_pile in moving]

    yield Beat("spread", 0.75, dealt, deal, "burn")


def _pile(x: float, y: float, count: int) -> list[CardPiece]:
    return [CardPiece(x + n * _THICKNESS / 2, y - n * _THICKNESS, ROW_CARD) for n in range(count)]


def _gather_row(tableau: Tableau, layout: Layout, pile: list[CardPiece]) -> Iterator[Beat]:
    row = [card._replace(ring=None) for card in resting_row(layout, tableau.position).cards]
    yield Beat("shuffle", 0.25, tableau, lambda t: [flip(card, None, t) for card in row], "flip")
    face_down = [card._replace(face=None, width=ROW_CARD, slim_height=None) for card in row]
    yield Beat("shuffle", 0.45, tableau, partial(slide_all, face_down, pile))


def _gather_grid(tableau: Tableau, layout: Layout, pile: list[CardPiece]) -> Iterator[Beat]:
    seen = tableau.position.seen
    lost = [
        CardPiece(*layout.seats[seat].card.centre, GRID_CARD, card)
        for seat, card in enumerate(seen.lost)
    ]
    cards = [*grid_cards(layout, seen).values(), *lost]
    yield Beat("gather", 0.8, tableau, partial(slide_in_turn, cards, pile, each=0.4), "burn")
    face_up = pile[-1]._replace(face=cards[-1].face, width=GRID_CARD)
    yield Beat("gather", 0.3, tableau, lambda t: [fly(face_up, pile[-1], t)], "flip")
