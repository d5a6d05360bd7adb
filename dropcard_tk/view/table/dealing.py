"""Animations of choosing a lost card, and of shuffling."""

from collections.abc import Iterator
from functools import partial

from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.events import Chose
from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.text.narration import narrate
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.view.table.beat import Beat
from dropcard_tk.view.table.layout import GRID_CARD, ROW_CARD, Layout
from dropcard_tk.view.table.pieces import CardPiece, flip, fly, slide_all, slide_in_turn
from dropcard_tk.view.table.still import grid_cards, still_row
from dropcard_tk.view.table.tableau import Tableau, slots_for

_THICKNESS = 0.22  # of one card in a pile


def choosing_beats(before: Position, chose: Chose, layout: Layout) -> Iterator[Beat]:
    grid = grid_cards(layout, before.seen)
    start, plate = grid.pop(chose.card), layout.lost_card(chose.seat)
    end = CardPiece(*plate.centre, plate.width, chose.card)
    tableau = Tableau(before, (), Prompt(narrate(chose, before.setup.names) or ""))
    yield Beat("choose", 0.45, tableau, lambda t: [*grid.values(), fly(start, end, t)], "flip")


def shuffling_beats(transition: Transition, layout: Layout) -> Iterator[Beat]:
    before, after = transition
    prompt = Prompt(_("Shuffling…"))
    count = len(after.seen.row)
    if before.seen.row:
        centre = layout.row.centre
        tableau = dealt = Tableau(before, slots_for(before), prompt)
        yield from _gather_row(tableau, layout, _pile(*centre, count))
    else:
        centre = layout.deck
        tableau = Tableau(before, (), prompt, is_bare=True)
        dealt = Tableau(after, slots_for(after), prompt)
        yield from _gather_grid(tableau, layout, _pile(*centre, count))

    pile = _pile(*centre, count)
    halves = [
        card._replace(x=card.x + (110 if index % 2 else -110), y=centre[1] - index * _THICKNESS / 2)
        for index, card in enumerate(pile)
    ]
    yield Beat("shuffle", 0.22, tableau, partial(slide_all, pile, halves))
    riffle = partial(slide_in_turn, halves, pile, each=0.3, arch=34)
    yield Beat("shuffle", 0.7, tableau, riffle, "shuffle")

    row = still_row(layout, after.seen).cards
    tucked = [card._replace(tucked=end.tucked) for card, end in zip(pile, row, strict=True)]
    yield Beat("spread", 0.75, dealt, partial(slide_in_turn, tucked, row, each=0.6), "burn")


def _pile(x: float, y: float, count: int) -> list[CardPiece]:
    return [CardPiece(x + n * _THICKNESS / 2, y - n * _THICKNESS, ROW_CARD) for n in range(count)]


def _gather_row(tableau: Tableau, layout: Layout, pile: list[CardPiece]) -> Iterator[Beat]:
    row = [card._replace(ring=None) for card in still_row(layout, tableau.position.seen).cards]
    yield Beat("shuffle", 0.25, tableau, lambda t: [flip(card, None, t) for card in row], "flip")
    face_down = [card._replace(face=None) for card in row]
    yield Beat("shuffle", 0.45, tableau, partial(slide_all, face_down, pile))


def _gather_grid(tableau: Tableau, layout: Layout, pile: list[CardPiece]) -> Iterator[Beat]:
    seen = tableau.position.seen
    lost = [
        CardPiece(*layout.lost_card(seat).centre, GRID_CARD, card)
        for seat, card in enumerate(seen.lost)
    ]
    cards = [*grid_cards(layout, seen).values(), *lost]
    yield Beat("gather", 0.75, tableau, partial(slide_in_turn, cards, pile, each=0.55), "burn")
    face_up = pile[-1]._replace(face=cards[-1].face, width=GRID_CARD)
    yield Beat("gather", 0.3, tableau, lambda t: [fly(face_up, pile[-1], t)], "flip")
