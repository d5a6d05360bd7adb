"""The animation of a draw, a move or a pick: the count, the flip, and what comes of it."""

from collections.abc import Iterator
from math import cos, pi, sin

from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.events import Counted, Found, PicksGiven, Stuck, TurnedUp, Won
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.names import card_name
from dropcard_tk.text.prompts import Prompt, explain_stuck
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.fire import SCORCH_STEPS
from dropcard_tk.view.drawing.portraits import Mood
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.beat import Beat, hold
from dropcard_tk.view.table.counting import Count
from dropcard_tk.view.table.finding import duel, flight_to_owner, winning_beats
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.opening import clear_last_turn, waiting_tableau
from dropcard_tk.view.table.pieces import (
    CardPiece,
    Piece,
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
from dropcard_tk.view.table.row import RAISED, without
from dropcard_tk.view.table.tableau import Tableau, reactions, slots_for, tableau_of

_BRISK = 0.5
_JOKER_ON_STAGE = 236  # its width


class TurningUp:
    def __init__(self, transition: Transition, layout: Layout, showing_seconds: float) -> None:
        self._before, self._after = before, after = transition
        self._layout = layout
        self._events = events = transition.events
        self._turned = turned = next(event for event in events if isinstance(event, TurnedUp))
        self._character = layout.characters[turned.seat]

        # Until the card has turned, the table shows nothing that depends on it.
        self._waiting = waiting_tableau(before)
        self._slot = next(index for index, slot in enumerate(self._waiting.slots) if slot.is_next)
        self._shown = Tableau(
            before._replace(events=before.events + events[: events.index(turned) + 1]),
            slots_for(after),
            Prompt(_("The {card}!").format(card=card_name(turned.card))),
            reactions(before.seen, turned),
        )

        self._count = None
        self._row = resting_row(layout, before)
        if isinstance(events[0], Counted):
            self._count = Count(events[0], tableau_of(before, Prompt("")), layout, showing_seconds)
            self._row = self._count.row
        self._others = self._without_the_card(self._row.cards)

    def beats(self) -> Iterator[Beat]:
        """Showings make turns long, so a computer's waste no time. Nor does a face-up row's."""
        seen, player = self._before.seen, self._before.setup.players[self._turned.seat]
        is_brisk = seen.rules.shows_counted and (player.computer or not seen.face_down)
        for beat in self._beats():
            is_routine = beat.name in ("sweep", "suspense", "flip", "burn")
            yield beat._replace(seconds=beat.seconds * _BRISK) if is_brisk and is_routine else beat

    def _beats(self) -> Iterator[Beat]:
        yield from clear_last_turn(self._before, self._layout)
        if self._count:
            yield from self._count.beats()
        yield from self._suspense_and_flip()
        yield hold("flip", 0.4, self._shown, self._with())
        card, seen = self._in_slot(self._shown), self._after.seen
        found = next((event for event in self._events if isinstance(event, Won | Found)), None)
        if found:
            lifted, is_over = self._shown.lifting(self._slot), seen.winner is not None
            yield flight_to_owner(found, card, lifted, self._layout, self._others, stays=is_over)
            told = self._shown.position
            told = told._replace(seen=told.seen._replace(found=seen.found))
            self._shown = self._shown._replace(position=told)
        if seen.winner is not None:
            yield from winning_beats(self._after, self._turned, card, self._layout, self._row)
            return
        if found and len(seen.hidden) == 2:
            yield duel(self._shown, self._layout, self._with())
        yield from self._joker_enters() if self._turned.card.is_joker else self._burn()

    def _suspense_and_flip(self) -> Iterator[Beat]:
        place, cards = self._turned.place, self._row.cards
        resting = cards[place]._replace(ring=theme.GOLD)
        lifted = resting._replace(y=self._row.strips[place].centre[1] - RAISED - 36)

        def tremble(t: float) -> list[Piece]:
            x = resting.x + 2.5 * t * sin(9 * pi * t) * (not self._row.is_fixed)
            card = resting._replace(x=x, y=lerp(resting.y, lifted.y, ease_out(t)))
            return [*cards[:place], card, *cards[place + 1 :], self._token]

        yield Beat("suspense", 0.55 if self._count else 0.35, self._waiting, tremble)
        landing = self._in_slot(self._waiting)
        yield Beat(
            "flip", 0.5, self._waiting, lambda t: self._with(fly(lifted, landing, t, 30)), "flip"
        )

    def _burn(self) -> Iterator[Beat]:
        seen, card = self._after.seen, self._in_slot(self._shown)
        closed = resting_row(self._layout, self._after)
        gap = closed.token_in_gap(self._character)

        def burn(t: float) -> list[Piece]:
            token = [glide(self._token, gap, ease(t))] if seen.phase is Phase.MOVE else []
            scorched = card._replace(scorch=min(SCORCH_STEPS, int(t * 4.5)))
            row = slide_all(self._others, closed.cards, t)
            return [*row, *token, scorched, *effects.blaze(card, t)]

        yield Beat("burn", 0.75, self._shown.lifting(self._slot), burn, "burn")
        if isinstance(stuck := self._events[-1], Stuck):
            still_theirs = self._after._replace(seen=seen._replace(seat=self._turned.seat))
            moods = tuple(
                Mood.DISAPPOINTED if seat == self._turned.seat else Mood.CALM
                for seat in range(len(seen.lost))
            )
            tableau = Tableau(still_theirs, self._shown.slots, Prompt(explain_stuck(stuck)), moods)
            yield hold("stuck", 1.6, tableau, closed.cards)

    def _joker_enters(self) -> Iterator[Beat]:
        card, (x, y) = self._in_slot(self._shown), self._layout.turn.centre
        star = CardPiece(x, y + 30, _JOKER_ON_STAGE, card.face)
        tableau = self._shown.lifting(self._slot)
        if isinstance(self._events[-1], PicksGiven):
            tableau = tableau.saying(_("A joker: two free picks!"))

        def leap(t: float) -> list[Piece]:
            joker = fly(card, star, sub_progress(t, 0, 0.3), 30)
            dance = sin(pi * sub_progress(t, 0.3, 0.7))
            across, up = 16 * dance * sin(7 * pi * t), 16 * dance * abs(cos(7 * pi * t))
            sparks = effects.starburst(star.x, star.y, sub_progress(t, 0.15, 0.85), reach=330)
            return self._with(*sparks, joker._replace(x=joker.x + across, y=joker.y - up))

        yield Beat("joker", 1.2, tableau, leap, "joker")
        opened = resting_row(self._layout, self._after).cards
        home, others = opened[self._turned.place], self._without_the_card(opened)
        in_flight = fly(star, home, 0)
        yield Beat(
            "joker", 0.2, tableau, lambda t: [*slide_all(self._others, others, t), in_flight]
        )
        yield Beat("joker", 0.4, tableau, lambda t: [*others, fly(star, home, t)])

    @property
    def _token(self) -> Token:
        return self._row.token_on(self._turned.place, self._character)

    def _in_slot(self, tableau: Tableau) -> CardPiece:
        box = self._layout.slots(len(tableau.slots))[self._slot]
        return CardPiece(*box.centre, box.width, self._turned.card)

    def _with(self, *flying: Piece) -> list[Piece]:
        return [*self._others, self._token, *flying]

    def _without_the_card(self, row: list[CardPiece]) -> list[CardPiece]:
        return without(row, self._turned.place)
