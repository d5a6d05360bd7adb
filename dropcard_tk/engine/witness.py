"""The events of an action, read from the round before it and after it."""

from collections.abc import Iterator

from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick, Shuffle
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import (
    Burnt,
    Chose,
    Counted,
    Event,
    Found,
    LastHidden,
    PicksGiven,
    Shuffled,
    Stuck,
    TurnedUp,
    Won,
)
from dropcard_tk.engine.observation import Observation, Phase


def witness(
    before: Observation, order: tuple[Card, ...], action: Action, after: Observation
) -> Iterator[Event]:
    """`order` is the row's before the action."""
    if isinstance(action, Choose):
        yield Chose(before.seat, action.card)
    elif isinstance(action, Shuffle):
        yield Shuffled(len(action.order), after_joker=bool(before.row))
    else:
        if type(action) is Move:
            path = before.path(action)
            index = path[-1]
            distance = len(path)
            shown = () if before.rules.is_pure_chance else path[:-1]
            yield Counted(path, tuple([order[passed] for passed in shown]))
        else:
            index = before.target(action)
            distance = 0
        turned_up = TurnedUp(before.seat, action, distance, index, order[index])
        yield turned_up
        yield from _results(turned_up, before, after)


def _results(turned_up: TurnedUp, before: Observation, after: Observation) -> Iterator[Event]:
    seat = turned_up.seat
    by = turned_up.by
    card = turned_up.card
    index = turned_up.index
    if after.found != before.found:
        yield Found(after.found[-1], seat, card)
    if after.winner is not None:
        yield _win(after, after.winner, seat)
    elif not card.is_joker:
        yield Burnt(index, card)
        had_moves_left = type(by) is Draw or (type(by) is Move and before.steps_left > 1)
        if had_moves_left and after.phase is not Phase.MOVE:
            yield Stuck(card.number, above=index, below=len(after.row) - index)
    elif type(by) is not Pick:
        yield PicksGiven(seat)


def _win(ending: Observation, winner: int, finder: int) -> Event:
    card = ending.lost[winner]
    assert card
    if ending.rules.last_hidden_wins:
        return LastHidden(winner, card)
    return Won(winner, finder, card)
