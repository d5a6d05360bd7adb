"""A match as the table may see it, and one action in it."""

from dataclasses import replace
from typing import NamedTuple

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Counted, Event, TurnedUp
from dropcard_tk.engine.match import Match, Position


class Transition(NamedTuple):
    before: Position
    after: Position
    shown: tuple[
        Card, ...
    ] = ()  # the cards that a count goes past, under rules that let them be seen

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.events[len(self.before.events) :]

    @property
    def turned_up(self) -> TurnedUp:
        """Only a draw, a move or a pick has one."""
        return next(event for event in self.events if isinstance(event, TurnedUp))

    def after_hops(self, hops: int | None = None) -> Position:
        """The position once the count has gone that far or, by default, all the way."""
        count = self.events[0]
        seen = self.before.seen
        if not (isinstance(count, Counted) and seen.rules.leaves_counted_up):
            return self.before
        row = list(seen.row)
        for index, card in zip(count.path[:hops], self.shown, strict=False):
            row[index] = card
        return self.before._replace(seen=seen._replace(row=tuple(row)))

    @property
    def passes_turn(self) -> bool:
        return self.before.seen.to_play != self.after.seen.to_play


def public_position(match: Match, face_up: bool = False) -> Position:
    """The match without the cards that Memory showed. Puzzles and replays may turn the row up."""
    position = match.position
    events = tuple(map(_without_shown_cards, position.events))
    seen = position.seen._replace(row=match.round.order) if face_up else position.seen
    return position._replace(seen=seen, events=events)


def _without_shown_cards(event: Event) -> Event:
    return replace(event, shown=()) if isinstance(event, Counted) else event


def earlier_rounds(match: Match) -> list[Position]:
    """How each round before the latest one ended."""
    endings = [moment for moment in match.history() if moment.round.seen.winner is not None]
    earlier = endings[: len(match.record) - 1]
    return [public_position(ending) for ending in earlier]


def transition_between(before: Match, after: Match, face_up: bool = False) -> Transition:
    first = after.events[len(before.events)]
    shown = first.shown if isinstance(first, Counted) and not face_up else ()
    return Transition(public_position(before, face_up), public_position(after, face_up), shown)
