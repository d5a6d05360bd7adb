"""Animations of choosing a lost card, and of shuffling."""

from functools import partial

from dropcard_tk.controller.match.transition import Transition
from dropcard_tk.controller.table.steps import FLIGHT_SECONDS, Step
from dropcard_tk.engine.events import Chose
from dropcard_tk.engine.match import Position
from dropcard_tk.view.table.animation import Clip, Frames, in_sequence
from dropcard_tk.view.table.layout import GRID_CARD, ROW_CARD, Layout
from dropcard_tk.view.table.pieces import CardPiece, flip, fly, slide_all, slide_in_turn
from dropcard_tk.view.table.resting import grid_cards, resting_row

_THICKNESS = 0.22  # of one card in a pile


def choosing_clip(transition: Transition, step: Step, layout: Layout) -> Clip:
    """One card flies to its owner or, when all keep the same cards, several do."""
    grid = grid_cards(layout, transition.before.seen, step.view.holders)
    choices = [event for event in transition.events if isinstance(event, Chose)]
    flights = []
    for chose in choices:
        hand = layout.seats[chose.seat].card
        grid.pop(chose.card, None)
        start = CardPiece(*layout.grid_box(chose.card).centre, GRID_CARD, chose.card)
        end = CardPiece(*hand.centre, hand.width, chose.card)
        flights.append((start, end))

    def frame(t: float) -> list[CardPiece]:
        flown = min(1, t * step.seconds / FLIGHT_SECONDS)
        flying = [fly(start, end, flown) for start, end in flights]
        return [*grid.values(), *flying]

    return Clip(frame)


def shuffling_clips(transition: Transition, layout: Layout) -> list[Clip]:
    """Three clips: gathering, shuffling and dealing."""
    before = transition.before
    after = transition.after
    is_first = not before.seen.row
    x, y = layout.deck if is_first else layout.row.centre
    pile = _pile(x, y, len(after.seen.row))
    halves = []
    for index, card in enumerate(pile):
        aside = 110 if index % 2 else -110
        halves.append(card._replace(x=card.x + aside, y=y - index * _THICKNESS / 2))
    riffle = partial(slide_in_turn, halves, pile, each=0.3, arch=34)
    shuffle = in_sequence((0.24, partial(slide_all, pile, halves)), (0.76, riffle))
    row = resting_row(layout, after).cards
    starts = [end._replace(x=card.x, y=card.y) for card, end in zip(pile, row, strict=True)]

    def deal(t: float) -> list[CardPiece]:
        moving = zip(slide_in_turn(starts, row, t, each=0.6), starts, pile, strict=True)
        return [in_pile if card == start else card for card, start, in_pile in moving]

    gather = _gather_grid(before, layout, pile) if is_first else _gather_row(before, layout, pile)
    return [
        Clip(gather, hides_middle=is_first),
        Clip(shuffle, hides_middle=is_first),
        Clip(deal),
    ]


def _pile(x: float, y: float, count: int) -> list[CardPiece]:
    return [CardPiece(x + n * _THICKNESS / 2, y - n * _THICKNESS, ROW_CARD) for n in range(count)]


def _gather_row(before: Position, layout: Layout, pile: list[CardPiece]) -> Frames:
    row = [card._replace(ring=None) for card in resting_row(layout, before).cards]
    face_down = [card._replace(face=None, width=ROW_CARD, slim_height=None) for card in row]

    def turn_down(t: float) -> list[CardPiece]:
        return [flip(card, None, t) for card in row]

    gather = partial(slide_all, face_down, pile)
    return in_sequence((0.36, turn_down), (0.64, gather))


def _gather_grid(before: Position, layout: Layout, pile: list[CardPiece]) -> Frames:
    seen = before.seen
    lost = [
        CardPiece(*layout.seats[seat].card.centre, GRID_CARD, card)
        for seat, card in enumerate(seen.lost)
    ]
    cards = [*grid_cards(layout, seen).values(), *lost]
    face_up = pile[-1]._replace(face=cards[-1].face, width=GRID_CARD)
    gather = partial(slide_in_turn, cards, pile, each=0.4)
    return in_sequence((0.73, gather), (0.27, lambda t: [fly(face_up, pile[-1], t)]))
