"""The rules, one at a time, each for the moment when it first matters."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from dropcard_tk.engine.events import Stuck
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import MOVES_A_TURN, Phase
from dropcard_tk.text import _


class Tip(NamedTuple):
    key: str  # settings store this, so it must not change
    text: str


def next_tip(position: Position, already_seen: Collection[str]) -> Tip | None:
    return next((tip for tip in _tips_for(position) if tip.key not in already_seen), None)


def _tips_for(position: Position) -> Iterator[Tip]:
    seen = position.seen
    if position.events and isinstance(position.events[-1], Stuck):
        yield Tip("stuck", _("When a number is too big to count either way, the turn just ends."))
    if seen.phase is Phase.CHOOSE:
        yield Tip("choose", _("Your card will be lost in the deck. If it turns up first, you win!"))
    elif seen.phase is Phase.DRAW:
        yield from _draw_tips(position)
    elif seen.phase is Phase.MOVE:
        yield from _move_tips(position)
    elif seen.phase is Phase.PICK:
        yield Tip("joker", _("A joker! No counting now: turn up any two cards you like."))
        yield Tip("reshuffle", _("Jokers never burn. After two picks, the row is mixed again."))
    elif seen.phase is Phase.OVER:
        yield Tip("win", _("A lost card wins for its owner, no matter who turned it up."))


def _draw_tips(position: Position) -> Iterator[Tip]:
    if position.seen.rules.either_end:
        yield Tip("either end", _("The lost cards hide in this row. Start from either end."))
    else:
        yield Tip("draw", _("The lost cards hide in this row. A turn starts with the top card."))
    if position.seen.burnt:
        yield Tip("turn", _("One draw and two moves make a turn. Then the next player goes."))


def _move_tips(position: Position) -> Iterator[Tip]:
    seen = position.seen
    yield Tip("count", _("The number says how many cards to count. The last one is turned up."))
    if seen.steps_left < MOVES_A_TURN:
        yield Tip("burn", _("Used cards are burnt: they leave the row. Count on from the gap."))
    if seen.rules.shows_counted:
        yield Tip("showing", _("Watch the cards you count past. Remember where lost cards lie!"))
    if len(legal_actions(seen)) > 1:
        yield Tip("both ways", _("Up is towards the top card, and down is towards the bottom."))
