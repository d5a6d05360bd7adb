"""One round, from choosing the lost cards to finding one."""

from typing import NamedTuple

from dropcard_tk.engine.actions import Action
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Event
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.referee import Referee
from dropcard_tk.engine.rules import Rules
from dropcard_tk.engine.witness import witness


class Round(NamedTuple):
    seen: Observation
    order: tuple[Card, ...] = ()  # the row's cards, top first: the round's only secret


def new_round(rules: Rules, seats: int, first_seat: int) -> Round:
    return Round(Observation(rules, Phase.CHOOSE, first_seat, lost=(None,) * seats))


def apply(state: Round, action: Action) -> tuple[Round, tuple[Event, ...]]:
    """The round after the action, and what everyone saw. Raises `IllegalActionError`."""
    referee = Referee(state.seen, state.order)
    referee.play(action)
    after = Round(referee.seen, tuple(referee.order))
    events = witness(state.seen, state.order, action, after.seen)
    return after, tuple(events)
