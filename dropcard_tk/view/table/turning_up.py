"""The animation of a draw, a move or a pick: the count, the flip, and what comes of it."""

from math import cos, pi, sin

from dropcard_tk.controller.table.steps import Kind, Step
from dropcard_tk.controller.table.summary import TableView, slots_of
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.events import Counted
from dropcard_tk.engine.observation import Phase
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.fire import SCORCH_STEPS
from dropcard_tk.view.table import effects, finding
from dropcard_tk.view.table.animation import Clip, Frames, in_sequence, motionless
from dropcard_tk.view.table.counting import CountClips
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import (
    CardPiece,
    Piece,
    ease,
    ease_out,
    fly,
    glide,
    lerp,
    slide_all,
    sub_progress,
)
from dropcard_tk.view.table.resting import markers, resting_row
from dropcard_tk.view.table.row import without

_LEAPING_JOKER = 236  # its width


def sweep_clip(last: TableView, layout: Layout) -> Clip:
    """A draw first sweeps the last turn's burnt cards onto the pile."""
    boxes, pile = layout.slots(len(last.slots)), CardPiece(*layout.pile.centre, layout.pile.width)
    burnt = [
        CardPiece(*box.centre, box.width, slot.card, scorch=SCORCH_STEPS)
        for slot, box in zip(last.slots, boxes, strict=True)
        if slot.card in last.position.seen.burnt
    ]
    row = resting_row(layout, last.position)
    resting = [*row.cards, *markers(layout, row, last.position.seen)]

    def sweep(t: float) -> list[Piece]:
        flights = (
            fly(card, pile._replace(face=card.face), sub_progress(t, 0.1 * index, 0.6), 24)
            for index, card in enumerate(burnt)
        )
        return [*resting, *flights]

    return Clip(sweep, lifted=range(len(boxes)))


class TurnClips:
    def __init__(self, transition: Transition, layout: Layout) -> None:
        self._after, self._turned, self._layout = transition.after, transition.turned_up, layout
        self._slot = sum(slot.card is not None for slot in slots_of(transition.after)) - 1
        self._row = resting_row(layout, transition.before)
        if isinstance(count := transition.events[0], Counted):
            self._count = CountClips(count.path, transition.before, layout)
            self._row = self._count.row
        place = self._turned.index
        self._others = without(self._row.cards, place)
        self._token = self._row.token_on(place, layout.outfits[self._turned.seat])
        height = self._row.strips[place].centre[1] - self._row.lift * 2.6
        self._raised = self._row.cards[place]._replace(ring=theme.GOLD, y=height)

    def clip(self, step: Step) -> Clip:
        layout, after, rest = self._layout, self._after, list[Piece]([*self._others, self._token])
        box, lifted = layout.slots(len(step.view.slots))[self._slot], [self._slot]
        card = CardPiece(*box.centre, box.width, self._turned.card)
        clips = {
            Kind.SWEEP: lambda: sweep_clip(step.view, layout),
            Kind.SUSPENSE: lambda: Clip(self._tremble),
            Kind.FLIP: lambda: Clip(lambda t: [*rest, fly(self._raised, card, t, 30)], "flip"),
            Kind.CARD: lambda: motionless(rest),
            Kind.FOUND: lambda: Clip(
                finding.into_spotlight(step.view, self._turned.card, layout, self._others),
                "glimpse",
                lifted=None,
            ),
            Kind.CAUGHT: lambda: Clip(finding.caught(layout, self._others), "joker"),
            Kind.DUEL: lambda: Clip(finding.duel(after, layout, rest), "joker", lifted=None),
            Kind.BURN: lambda: Clip(self._burn(card), "burn", lifted=lifted),
            Kind.STUCK: lambda: motionless(resting_row(layout, after).cards),
            Kind.JOKER: lambda: Clip(self._joker(card), "joker", lifted=lifted),
            Kind.WIN: lambda: Clip(finding.cheer(after, layout, self._others), "win"),
            Kind.REVEAL: lambda: Clip(
                finding.reveal(after, self._turned, layout, self._row), "shuffle"
            ),
        }
        return clips[step.kind]() if step.kind in clips else self._count.clip(step)

    def _tremble(self, t: float) -> list[Piece]:
        place, cards = self._turned.index, self._row.cards
        x = cards[place].x + 2.5 * t * sin(9 * pi * t) * (not self._row.is_fixed)
        card = self._raised._replace(x=x, y=lerp(cards[place].y, self._raised.y, ease_out(t)))
        return [*cards[:place], card, *cards[place + 1 :], self._token]

    def _burn(self, card: CardPiece) -> Frames:
        closed = resting_row(self._layout, self._after)
        gap, goes_on = (
            closed.token_in_gap(self._token.outfit),
            self._after.seen.phase is Phase.MOVE,
        )

        def burn(t: float) -> list[Piece]:
            token = [glide(self._token, gap, ease(t))] if goes_on else []
            scorched = card._replace(scorch=min(SCORCH_STEPS, int(t * 4.5)))
            row = slide_all(self._others, closed.cards, t)
            return [*row, *token, scorched, *effects.blaze(card, t)]

        return burn

    def _joker(self, card: CardPiece) -> Frames:
        (x, y), opened = self._layout.turn.centre, resting_row(self._layout, self._after).cards
        large, home = CardPiece(x, y + 30, _LEAPING_JOKER, card.face), opened[self._turned.index]
        others = without(opened, self._turned.index)

        def leap(t: float) -> list[Piece]:
            joker = fly(card, large, sub_progress(t, 0, 0.3), 30)
            dance = sin(pi * sub_progress(t, 0.3, 0.7))
            across, up = 16 * dance * sin(7 * pi * t), 16 * dance * abs(cos(7 * pi * t))
            sparks = effects.starburst(large.x, large.y, sub_progress(t, 0.15, 0.85), reach=330)
            joker = joker._replace(x=joker.x + across, y=joker.y - up)
            return [*self._others, self._token, *sparks, joker]

        return in_sequence(
            (0.67, leap),
            (0.11, lambda t: [*slide_all(self._others, others, t), fly(large, home, 0)]),
            (0.22, lambda t: [*others, fly(large, home, t)]),
        )
