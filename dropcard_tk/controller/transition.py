"""One action as the table sees it."""

from typing import NamedTuple

from dropcard_tk.engine.events import Event
from dropcard_tk.engine.match import Position


class Transition(NamedTuple):
    before: Position
    after: Position

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.events[len(self.before.events) :]

    @property
    def passes_turn(self) -> bool:
        return self.before.seen.to_play != self.after.seen.to_play
