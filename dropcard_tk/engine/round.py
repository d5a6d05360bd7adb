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
    Found,
    LastHidden,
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
    after = seen._replace(phase=Phase.DRAW, row=(None,) * cards)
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
    after, results = _find(state, card)
    if after.seen.phase is not Phase.OVER:
        after, burning = _use_pick(after, pick.place)
        results += burning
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
    state, finding = _find(state, card)
    if state.seen.phase is Phase.OVER:
        return state, finding
    after, rest = (
        _give_picks(state, place) if card.is_joker else _count_on(state, place, moves_left)
    )
    return after, finding + rest


def _find(state: Round, card: Card) -> Outcome:
    """What comes first when any card is turned up: it may be someone's."""
    seen, order = state
    if card not in seen.lost or (owner := seen.lost.index(card)) in seen.found:
        return state, ()
    if not seen.rules.last_hidden_wins:
        return _end(state, owner), (Won(owner, seen.seat, card),)
    found = Found(owner, seen.seat, card)
    state = Round(seen._replace(found=(*seen.found, owner)), order)
    winner, *rivals = state.seen.hidden
    if rivals:
        return state, (found,)
    winning_card = seen.lost[winner]
    assert winning_card
    return _end(state, winner), (found, LastHidden(winner, winning_card))


def _end(state: Round, winner: int) -> Round:
    seen, order = state
    over = seen._replace(phase=Phase.OVER, row=order, gap=0, steps_left=0, winner=winner)
    return Round(over, order)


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
            seen.rules,
            Phase.MOVE,
            seen.seat,
            seen.lost,
            row,
            burnt,
            place,
            moves_left,
            None,
            seen.found,
        )
        return Round(after, order), events
    if moves_left:
        events += (Stuck(card.number, above, below),)
    after = Observation(
        seen.rules, Phase.DRAW, _next_seat(seen), seen.lost, row, burnt, found=seen.found
    )
    return Round(after, order), events


def _next_seat(seen: Observation) -> int:
    return (seen.seat + 1) % len(seen.lost)


def _with(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: tuple[_Item, ...], index: int) -> tuple[_Item, ...]:
    return items[:index] + items[index + 1 :]
