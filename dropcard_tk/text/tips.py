"""The rules, one at a time, each for the moment when it first matters."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.events import Stuck, TurnedUp
from dropcard_tk.engine.legality import forced_count
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import MOVES_A_TURN, PICKS_A_JOKER, Phase
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated


class Tip(NamedTuple):
    key: str  # settings store this, so it must not change
    text: str


def next_tip(position: Position, already_seen: Collection[str], auto_count: bool) -> Tip | None:
    """A tip replaces the prompt, so it also says who is to act."""
    for key, text in _tips_for(position, auto_count):
        if key not in already_seen:
            name = bidi_isolated(position.setup.names[position.seen.seat])
            return Tip(key, text.format(name=name))
    return None


def _tips_for(position: Position, auto_count: bool) -> Iterator[Tip]:
    seen = position.seen
    if seen.rules.leaves_counted_up:
        yield from _hunting_tips(position)
        return
    if auto_count and forced_count(seen):
        # A tip makes the table wait, and only the lesson in counting is worth that.
        yield _counting_tip()
        return
    if position.events and isinstance(position.events[-1], Stuck):
        yield Tip(
            "stuck", _("Neither side had enough cards: the number did not fit. Now {name} draws.")
        )
    if seen.rules.last_hidden_wins:
        yield from _hiding_tips(position)
    if seen.phase is Phase.CHOOSE and not seen.rules.last_hidden_wins:
        yield Tip("choose", _("{name}, choose your lost card. If it turns up first, you win!"))
    elif seen.phase is Phase.DRAW:
        yield from _draw_tips(position)
    elif seen.phase is Phase.MOVE:
        yield from _move_tips(position)
    elif seen.phase is Phase.PICK:
        if seen.steps_left == PICKS_A_JOKER:
            yield Tip("joker", _("A joker stops the counting, so {name} picks any two cards."))
        yield Tip("reshuffle", _("{name}, after your second pick the row is shuffled again."))


def _hunting_tips(position: Position) -> Iterator[Tip]:
    """There are only three, so that the players' eyes stay on the row."""
    phase = position.seen.phase
    is_alone = sum(not player.is_robot for player in position.setup.players) == 1
    if phase is Phase.CHOOSE and is_alone:
        words = _("This is the puzzles the other way round: keep your card hidden, {name}!")
        yield Tip("hunt alone", words)
    elif phase is Phase.CHOOSE:
        yield Tip("hunt", _("{name}, choose a card to hide: the last one still hidden wins!"))
    elif phase is Phase.DRAW:
        yield Tip("hunt ends", _("{name}, draw a card from either end: turn it face up."))
    elif phase is Phase.MOVE:
        words = _("Cards that you count past stay face up. Land on a rival's, {name}!")
        yield Tip("hunt count", words)


def _hiding_tips(position: Position) -> Iterator[Tip]:
    seen = position.seen
    if seen.phase is Phase.CHOOSE:
        yield Tip("hide", _("{name}, choose a card to hide: the last one still hidden wins!"))
    elif seen.found and seen.to_play is not None:
        yield Tip("found", _("Whoever is found cannot win the round, but plays on: go on, {name}."))


def _draw_tips(position: Position) -> Iterator[Tip]:
    if position.seen.rules.either_end:
        yield Tip("either end", _("{name}, draw a card from either end: turn it face up."))
    else:
        yield Tip(
            "draw",
            _("The lost cards hide in this row. {name}, draw the top card: turn it face up."),
        )
    if _last_turn_had_two_counts(position):
        yield Tip("turn", _("One draw and two counts make a turn, so now {name} draws."))


def _last_turn_had_two_counts(position: Position) -> bool:
    turned = [event for event in position.events if isinstance(event, TurnedUp)]
    counts = [event for event in turned[-MOVES_A_TURN:] if isinstance(event.by, Move)]
    return len(counts) == MOVES_A_TURN


def _counting_tip() -> Tip:
    return Tip("count", _("{name}, count as many cards as the number says, and turn up the last."))


def _move_tips(position: Position) -> Iterator[Tip]:
    seen = position.seen
    yield _counting_tip()
    if forced_count(seen):
        yield Tip(
            "auto count",
            _("{name}, a count with only one way can play by itself. Turn that on in Settings."),
        )
    else:
        yield Tip("both ways", _("Both sides have enough cards, {name}. Up is towards the top."))
    if seen.steps_left < MOVES_A_TURN:
        yield Tip("burn", _("Used cards burn and leave the row, so {name} counts on from the gap."))
    if seen.rules.shows_counted:
        yield Tip("showing", _("{name}, watch the cards you count past, and remember them!"))
