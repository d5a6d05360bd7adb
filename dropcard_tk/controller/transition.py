"""A match as the table may see it, and one action in it."""

from typing import NamedTuple

from dropcard_tk.engine.events import Counted, Event
from dropcard_tk.engine.match import Match, Position


class Transition(NamedTuple):
    before: Position
    after: Position

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.events[len(self.before.events) :]

    @property
    def passes_turn(self) -> bool:
        return self.before.seen.to_play != self.after.seen.to_play


def public_position(match: Match, showing: int = 0) -> Position:
    """The one way from a match to what is shown of it.

    Memory shows a card once, so only the last `showing` events keep their shown cards.
    """
    position = match.position
    past = len(position.events) - showing
    events = (
        event._replace(shown=()) if isinstance(event, Counted) and index < past else event
        for index, event in enumerate(position.events)
    )
    return position._replace(events=tuple(events))


def transition_between(before: Match, after: Match, shows_cards: bool = True) -> Transition:
    showing = len(after.events) - len(before.events) if shows_cards else 0
    return Transition(public_position(before), public_position(after, showing))
