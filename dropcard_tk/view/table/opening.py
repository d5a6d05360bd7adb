"""How the turning up of a card begins. None of it depends on the card, so it can be made early."""

from collections.abc import Iterator

from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.view.drawing.fire import SCORCH_STEPS
from dropcard_tk.view.drawing.portraits import Mood
from dropcard_tk.view.table.beat import Beat, hold
from dropcard_tk.view.table.layout import PILE_CARD, Layout
from dropcard_tk.view.table.pieces import CardPiece, Piece, fly, sub_progress
from dropcard_tk.view.table.resting import markers, resting_row
from dropcard_tk.view.table.tableau import Tableau, empty_slots, slots_for, tableau_of


def foreseen_beats(position: Position, layout: Layout) -> Iterator[Beat]:
    """What the next action will show at once, leaving no time to make its images."""
    if position.seen.phase in (Phase.DRAW, Phase.PICK):
        yield from clear_last_turn(position, layout)
        yield hold("suspense", 0, waiting_tableau(position), [])


def waiting_tableau(before: Position) -> Tableau:
    seen = before.seen
    slots = empty_slots(seen.seat) if seen.phase is Phase.DRAW else slots_for(before)
    return Tableau(before, slots, Prompt(_("And it is…")), (Mood.HOPEFUL,) * len(seen.lost))


def clear_last_turn(before: Position, layout: Layout) -> Iterator[Beat]:
    """A draw first sweeps the cards that were burnt onto the pile."""
    last = tableau_of(before, waiting_tableau(before).prompt)
    boxes, pile = layout.slots(len(last.slots)), CardPiece(*layout.pile, PILE_CARD)
    burnt = [
        CardPiece(*box.centre, box.width, slot.card, scorch=SCORCH_STEPS)
        for slot, box in zip(last.slots, boxes, strict=True)
        if slot.card in before.seen.burnt
    ]
    if not burnt or before.seen.phase is not Phase.DRAW:
        return
    row = resting_row(layout, before)
    resting = [*row.cards, *markers(layout, row, before.seen)]

    def sweep(t: float) -> list[Piece]:
        flights = (
            fly(card, pile._replace(face=card.face), sub_progress(t, 0.1 * index, 0.6), 24)
            for index, card in enumerate(burnt)
        )
        return [*resting, *flights]

    yield Beat("sweep", 0.45, last.lifting(*range(len(boxes))), sweep)
