"""The animation of a draw, a move or a pick: the count, the flip, and what comes of it."""

from collections.abc import Iterator
from math import pi, sin

from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.actions import Draw, Pick
from dropcard_tk.engine.events import Counted, Stuck, TurnedUp, Won
from dropcard_tk.text import _
from dropcard_tk.text.names import card_name
from dropcard_tk.text.prompts import Prompt, explain_stuck, prompt_for
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.table.beat import Beat, hold
from dropcard_tk.view.table.celebration import confetti, reveal
from dropcard_tk.view.table.counting import Count
from dropcard_tk.view.table.layout import PILE_CARD, Layout
from dropcard_tk.view.table.pieces import (
    CardPiece,
    Piece,
    Token,
    between,
    ease,
    ease_out,
    fly,
    slide_all,
)
from dropcard_tk.view.table.row import RAISED
from dropcard_tk.view.table.still import still_row
from dropcard_tk.view.table.tableau import Tableau, empty_slots, slots_for


class TurningUp:
    def __init__(self, transition: Transition, layout: Layout, showing_seconds: float) -> None:
        self._before, self._after = transition
        self._layout = layout
        self._events = events = transition.events
        self._turned = turned = next(event for event in events if isinstance(event, TurnedUp))

        # Until the card has turned, the table shows nothing that depends on it.
        slots = empty_slots() if isinstance(turned.by, Draw) else slots_for(self._before)
        self._waiting = Tableau(self._before, slots, Prompt(_("And it is…")))
        self._slot = next(index for index, slot in enumerate(slots) if slot.is_next)
        told = self._before.events + events[: events.index(turned) + 1]
        self._shown = Tableau(
            self._before._replace(events=told),
            slots_for(self._after),
            Prompt(_("The {card}!").format(card=card_name(turned.card))),
        )

        self._count = None
        self._row = still_row(layout, self._before.seen)
        if isinstance(events[0], Counted):
            self._count = Count(events[0], self._waiting, layout, showing_seconds)
            self._row = self._count.row
        self._others = self._without_the_card(self._row.cards)

    def beats(self) -> Iterator[Beat]:
        if self._count:
            yield from self._count.beats()
        yield from self._suspense_and_flip()
        if isinstance(self._events[-1], Won):
            yield from self._celebrate()
        elif self._turned.card.is_joker:
            yield from self._joker_enters()
        else:
            yield from self._burn()

    def _suspense_and_flip(self) -> Iterator[Beat]:
        place, cards = self._turned.place, self._row.cards
        resting = cards[place]._replace(ring=theme.GOLD)
        lifted = resting._replace(y=self._layout.row.centre[1] - RAISED - 36)

        def tremble(t: float) -> list[Piece]:
            x = resting.x + 2.5 * t * sin(9 * pi * t)
            card = resting._replace(x=x, y=between(resting.y, lifted.y, ease_out(t)))
            return [*cards[:place], card, *cards[place + 1 :], *self._token()]

        yield Beat("suspense", 0.55 if self._count else 0.35, self._waiting, tremble)
        landing = self._in_slot(self._waiting)
        yield Beat(
            "flip", 0.5, self._waiting, lambda t: self._with(fly(lifted, landing, t, 30)), "flip"
        )

    def _burn(self) -> Iterator[Beat]:
        yield hold("flip", 0.35, self._shown, self._with())
        seen = self._after.seen
        closed = still_row(self._layout, seen)
        start = self._in_slot(self._shown)
        pile = CardPiece(*self._layout.pile, PILE_CARD, self._turned.card)
        origin = self._row.token_on(self._turned.place, self._turned.seat)
        gap = closed.token_in_gap(self._turned.seat)
        moves_on = seen.seat == self._turned.seat and not isinstance(self._turned.by, Pick)

        def close_up(t: float) -> list[Piece]:
            x, y = between(origin.x, gap.x, ease(t)), between(origin.y, gap.y, ease(t))
            token = [Token(x, y, gap.seat)] if moves_on else []
            return [*slide_all(self._others, closed.cards, t), *token, fly(start, pile, t, 26)]

        yield Beat("burn", 0.5, self._shown, close_up, "burn")
        if isinstance(stuck := self._events[-1], Stuck):
            prompt = Prompt(_("{} fits neither way!").format(stuck.number), explain_stuck(stuck))
            still_theirs = self._after._replace(seen=seen._replace(seat=self._turned.seat))
            yield hold("stuck", 1.4, Tableau(still_theirs, self._shown.slots, prompt), closed.cards)

    def _joker_enters(self) -> Iterator[Beat]:
        card = self._in_slot(self._shown)

        def dance(t: float) -> list[Piece]:
            swell = sin(pi * ease(t))
            x, y = card.x + 10 * swell * sin(6 * pi * t), card.y - 8 * swell
            grown = CardPiece(x, y, card.width * (1 + 0.3 * swell), card.face, drawn_at=card.width)
            return self._with(*confetti(card.x, card.y, t, pieces=18, reach=0.5), grown)

        yield Beat("joker", 0.9, self._shown, dance, "joker")
        opened = still_row(self._layout, self._after.seen).cards
        home, others = opened[self._turned.place], self._without_the_card(opened)
        yield Beat(
            "joker",
            0.45,
            self._shown,
            lambda t: [*slide_all(self._others, others, t), fly(card, home, t)],
        )

    def _celebrate(self) -> Iterator[Beat]:
        yield hold("flip", 0.45, self._shown, self._with())
        won = Tableau(self._after, self._shown.slots, prompt_for(self._after))
        card = self._in_slot(won)
        pieces = 36 if self._after.match_winner is None else 52
        yield Beat(
            "win", 1.9, won, lambda t: [*self._others, *confetti(card.x, card.y, t, pieces)], "win"
        )
        face_up = still_row(self._layout, self._after.seen).cards
        home, others = face_up[self._turned.place], self._without_the_card(face_up)
        yield Beat(
            "reveal", 0.4, won, lambda t: [*slide_all(self._others, others, t), fly(card, home, t)]
        )
        faces = [card.face for card in self._row.cards]
        faces[self._turned.place] = self._turned.card
        yield Beat("reveal", 1.5, won, lambda t: reveal(face_up, faces, t), "shuffle")

    def _in_slot(self, tableau: Tableau) -> CardPiece:
        box = self._layout.slots(len(tableau.slots))[self._slot]
        return CardPiece(*box.centre, box.width, self._turned.card)

    def _token(self) -> list[Piece]:
        return [self._row.token_on(self._turned.place, self._turned.seat)] if self._count else []

    def _with(self, *flying: Piece) -> list[Piece]:
        return [*self._others, *self._token(), *flying]

    def _without_the_card(self, row: list[CardPiece]) -> list[CardPiece]:
        place = self._turned.place
        return [card._replace(ring=None) for card in (*row[:place], *row[place + 1 :])]
