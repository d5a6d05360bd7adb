"""The animation of a draw, a move or a pick: the count, the flip, and what comes of it."""

from math import cos, pi, sin

from dropcard_tk.controller.match.transition import Transition
from dropcard_tk.controller.table.description import TableView, robot_beat_lone_person, slots_of
from dropcard_tk.controller.table.steps import Kind, Step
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
    boxes = layout.slots(len(last.slots))
    pile = CardPiece(*layout.pile.centre, layout.pile.width)
    burnt = [
        CardPiece(*box.centre, box.width, slot.card, scorch=SCORCH_STEPS)
        for slot, box in zip(last.slots, boxes, strict=True)
        if slot.card in last.position.seen.burnt
    ]
    row = resting_row(layout, last.position)
    resting = [*row.cards, *markers(layout, row, last.position.seen)]

    def sweep(t: float) -> list[Piece]:
        pieces = list(resting)
        for index, card in enumerate(burnt):
            on_pile = pile._replace(face=card.face)
            pieces.append(fly(card, on_pile, sub_progress(t, 0.1 * index, 0.6), arch=24))
        return pieces

    return Clip(sweep, lifted=range(len(boxes)))


class TurnClips:
    def __init__(self, transition: Transition, layout: Layout, puzzle_stars: int = 0) -> None:
        """`puzzle_stars` is how many the action wins."""
        self._after = transition.after
        self._wins_match = transition.after.match_winner is not None and not layout.is_puzzle
        self._puzzle_stars = puzzle_stars
        self._turned = transition.turned_up
        self._layout = layout
        filled = [slot for slot in slots_of(transition.after) if slot.card]
        self._slot = len(filled) - 1
        self._row = resting_row(layout, transition.before)
        first = transition.events[0]
        if isinstance(first, Counted):
            self._count = CountClips(first.path, transition, layout)
            self._row = self._count.row
        index = self._turned.index
        self._others = without(self._row.cards, index)
        self._token = self._row.token_on(index, layout.outfits[self._turned.seat])
        height = self._row.strips[index].centre[1] - self._row.lift * 2.6
        self._raised = self._row.cards[index]._replace(ring=theme.GOLD, y=height)

    def clip(self, step: Step) -> Clip:
        layout = self._layout
        after = self._after
        rest: list[Piece] = [*self._others, self._token]
        box = layout.slots(len(step.view.slots))[self._slot]
        lifted = [self._slot]
        card = CardPiece(*box.centre, box.width, self._turned.card)
        clips = {
            Kind.SWEEP: lambda: sweep_clip(step.view, layout),
            Kind.SUSPENSE: lambda: Clip(self._tremble),
            Kind.FLIP: lambda: Clip(lambda t: [*rest, fly(self._raised, card, t, 30)]),
            Kind.CARD: lambda: motionless(rest),
            Kind.FOUND: lambda: Clip(
                finding.into_spotlight(step.view, self._turned.card, layout, self._others),
                lifted=None,
            ),
            Kind.CAUGHT: lambda: Clip(finding.caught(layout, self._others)),
            Kind.DUEL: lambda: Clip(finding.duel(after, layout, rest), lifted=None),
            Kind.BURN: lambda: Clip(self._burn(card), lifted=lifted),
            Kind.STUCK: lambda: motionless(resting_row(layout, after).cards),
            Kind.JOKER: lambda: Clip(self._joker(card), lifted=lifted),
            Kind.WIN: lambda: Clip(self._cheer()),
            Kind.REVEAL: lambda: Clip(self._reveal()),
        }
        return clips[step.kind]() if step.kind in clips else self._count.clip(step)

    def _tremble(self, t: float) -> list[Piece]:
        index = self._turned.index
        cards = self._row.cards
        shake = 0 if self._row.is_fixed else 2.5 * t * sin(9 * pi * t)
        y = lerp(cards[index].y, self._raised.y, ease_out(t))
        card = self._raised._replace(x=cards[index].x + shake, y=y)
        return [*cards[:index], card, *cards[index + 1 :], self._token]

    def _cheer(self) -> Frames:
        if self._layout.is_puzzle:
            return finding.cheer_puzzle(self._layout, self._others, self._puzzle_stars)
        return finding.cheer(self._after, self._layout, self._others, self._wins_match)

    def _reveal(self) -> Frames:
        frames = finding.reveal(self._after, self._turned, self._layout, self._row)
        is_celebrated = self._wins_match and not robot_beat_lone_person(self._after)
        return finding.under_shower(frames, self._layout) if is_celebrated else frames

    def _burn(self, card: CardPiece) -> Frames:
        closed = resting_row(self._layout, self._after)
        gap = closed.token_in_gap(self._token.outfit)
        goes_on = self._after.seen.phase is Phase.MOVE

        def burn(t: float) -> list[Piece]:
            token = [glide(self._token, gap, ease(t))] if goes_on else []
            scorched = card._replace(scorch=min(SCORCH_STEPS, int(t * 4.5)))
            row = slide_all(self._others, closed.cards, t)
            return [*row, *token, scorched, *effects.blaze(card, t)]

        return burn

    def _joker(self, card: CardPiece) -> Frames:
        x, y = self._layout.turn.centre
        large = CardPiece(x, y + 30, _LEAPING_JOKER, card.face)
        opened = resting_row(self._layout, self._after).cards
        home = opened[self._turned.index]
        others = without(opened, self._turned.index)

        def leap(t: float) -> list[Piece]:
            joker = fly(card, large, sub_progress(t, 0, 0.3), 30)
            dance = sin(pi * sub_progress(t, 0.3, 0.7))
            across = 16 * dance * sin(7 * pi * t)
            up = 16 * dance * abs(cos(7 * pi * t))
            sparks = effects.starburst(large.x, large.y, sub_progress(t, 0.15, 0.85), reach=330)
            joker = joker._replace(x=joker.x + across, y=joker.y - up)
            return [*self._others, self._token, *sparks, joker]

        def make_room(t: float) -> list[Piece]:
            return [*slide_all(self._others, others, t), fly(large, home, 0)]

        def go_home(t: float) -> list[Piece]:
            return [*others, fly(large, home, t)]

        return in_sequence((0.67, leap), (0.11, make_room), (0.22, go_home))
