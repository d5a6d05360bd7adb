"""One round, from choosing the lost cards to finding one."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick, Shuffle
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import (
    Burnt,
    Chose,
    Counted,
    Event,
    PicksGiven,
    Shuffled,
    Stuck,
    TurnedUp,
    Won,
)
from dropcard_tk.engine.legality import IllegalActionError, objection
from dropcard_tk.engine.observation import MOVES_A_TURN, PICKS_A_JOKER, Observation, Phase, Rules


class Round(NamedTuple):
    seen: Observation
    order: tuple[Card, ...] = ()  # the row's cards, top first: the round's only secret


Outcome = tuple[Round, tuple[Event, ...]]
_Item = TypeVar("_Item")


def new_round(rules: Rules, seats: int, first_seat: int) -> Round:
    return Round(Observation(rules, Phase.CHOOSE, first_seat, lost=(None,) * seats))


def apply(state: Round, action: Action) -> Outcome:
    """The round after the action, and what everyone saw. Raises `IllegalActionError`."""
    if reason := objection(state.seen, action):
        raise IllegalActionError(reason, action, state.seen)
    return _EFFECT_OF[type(action)](state, action)


def _choose(state: Round, action: Choose) -> Outcome:
    seen = state.seen
    lost = _with(seen.lost, seen.seat, action.card)
    phase = Phase.CHOOSE if None in lost else Phase.SHUFFLE
    after = Observation(seen.rules, phase, _next_seat(seen), lost)
    return Round(after), (Chose(seen.seat, action.card),)


def _shuffle(state: Round, action: Shuffle) -> Outcome:
    seen, cards = state.seen, len(action.order)
    after = Observation(seen.rules, Phase.DRAW, seen.seat, seen.lost, (None,) * cards, seen.burnt)
    return Round(after, action.order), (Shuffled(cards, after_joker=bool(seen.row)),)


def _draw(state: Round, draw: Draw) -> Outcome:
    place = state.seen.target(draw)
    after, results = _land(state, place, MOVES_A_TURN)
    return after, (TurnedUp(state.seen.seat, draw, 0, place, state.order[place]), *results)


def _move(state: Round, move: Move) -> Outcome:
    seen, order = state
    path = seen.path(move)
    place = path[-1]
    shown = tuple(order[passed] for passed in path[:-1]) if seen.rules.shows_counted else ()
    after, results = _land(state, place, seen.steps_left - 1)
    turned_up = TurnedUp(seen.seat, move, len(path), place, order[place])
    return after, (Counted(path, shown), turned_up, *results)


def _pick(state: Round, pick: Pick) -> Outcome:
    card = state.order[pick.place]
    is_lost = card in state.seen.lost
    after, results = _find_lost_card(state, card) if is_lost else _use_pick(state, pick.place)
    return after, (TurnedUp(state.seen.seat, pick, 0, pick.place, card), *results)


_EFFECT_OF: dict[type, Callable[[Round, Any], Outcome]] = {
    Choose: _choose,
    Shuffle: _shuffle,
    Draw: _draw,
    Move: _move,
    Pick: _pick,
}


def _land(state: Round, place: int, moves_left: int) -> Outcome:
    """What the card that a draw or a move turns up does."""
    card = state.order[place]
    if card in state.seen.lost:
        return _find_lost_card(state, card)
    if card.is_joker:
        return _give_picks(state, place)
    return _count_on(state, place, moves_left)


def _find_lost_card(state: Round, card: Card) -> Outcome:
    seen, order = state
    owner = seen.lost.index(card)
    after = seen._replace(phase=Phase.OVER, row=order, gap=0, steps_left=0, winner=owner)
    return Round(after, order), (Won(owner, seen.seat, card),)


def _give_picks(state: Round, place: int) -> Outcome:
    seen, order = state
    row = _with(seen.row, place, order[place])
    after = seen._replace(phase=Phase.PICK, row=row, gap=0, steps_left=PICKS_A_JOKER)
    return Round(after, order), (PicksGiven(seen.seat),)


def _use_pick(state: Round, place: int) -> Outcome:
    seen, order = state
    card = order[place]
    events: tuple[Event, ...] = ()
    if card.is_joker:
        seen = seen._replace(row=_with(seen.row, place, card))
    else:
        seen = seen._replace(row=_without(seen.row, place), burnt=(*seen.burnt, card))
        order, events = _without(order, place), (Burnt(place, card),)
    if seen.steps_left > 1:
        return Round(seen._replace(steps_left=seen.steps_left - 1), order), events
    after = seen._replace(phase=Phase.SHUFFLE, seat=_next_seat(seen), steps_left=0)
    return Round(after, order), events


def _count_on(state: Round, place: int, moves_left: int) -> Outcome:
    """Burn a number card, then move on from its gap or pass the turn."""
    seen, order = state
    card = order[place]
    order = _without(order, place)
    row, burnt = seen.row[1:], (*seen.burnt, card)  # outside picks, the whole row is face down
    events: tuple[Event, ...] = (Burnt(place, card),)
    above, below = place, len(order) - place
    if moves_left and (card.number <= above or card.number <= below):
        after = Observation(
            seen.rules, Phase.MOVE, seen.seat, seen.lost, row, burnt, place, moves_left
        )
        return Round(after, order), events
    if moves_left:
        events += (Stuck(card.number, above, below),)
    after = Observation(seen.rules, Phase.DRAW, _next_seat(seen), seen.lost, row, burnt)
    return Round(after, order), events


def _next_seat(seen: Observation) -> int:
    return (seen.seat + 1) % len(seen.lost)


def _with(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: tuple[_Item, ...], index: int) -> tuple[_Item, ...]:
    return items[:index] + items[index + 1 :]
