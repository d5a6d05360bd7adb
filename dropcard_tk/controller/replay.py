"""Stepping through a match's record. It reads a match and can change nothing."""

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Counted
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.engine.observation import Phase


class Replay:
    def __init__(self, match: Match) -> None:
        self._moments = list(match.history())
        self._rounds_finished = len(match.record) - (match.round.seen.phase is not Phase.OVER)
        self.step = 0
        self.last_step = len(self._moments) - 1

    @property
    def position(self) -> Position:
        position = self._moments[self.step].position
        if self.can_show_row:
            return position
        # Watching must not be a way to see again what Memory showed once.
        events = [e._replace(shown=()) if isinstance(e, Counted) else e for e in position.events]
        return position._replace(events=tuple(events))

    @property
    def can_show_row(self) -> bool:
        return self._round_at(self.step) <= self._rounds_finished

    @property
    def row_face_up(self) -> tuple[Card, ...] | None:
        """The row's cards, but only in a round that has since been finished."""
        return self._moments[self.step].round.order if self.can_show_row else None

    def forward(self) -> bool:
        """Take one step, and say whether it was an action: not a new round, nor the end."""
        if self.step == self.last_step:
            return False
        self.step += 1
        return bool(self._moments[self.step].events)

    def back(self) -> None:
        self.step = max(self.step - 1, 0)

    def previous_round(self) -> None:
        """Go to the start of this round or, from there, of the one before."""
        self._go_to_round(self._round_at(max(self.step - 1, 0)))

    def next_round(self) -> None:
        """Go to the start of the next round or, in the last, to the end."""
        self._go_to_round(self._round_at(self.step) + 1)

    def _go_to_round(self, number: int) -> None:
        steps = range(len(self._moments))
        self.step = next((s for s in steps if self._round_at(s) == number), self.last_step)

    def _round_at(self, step: int) -> int:
        return len(self._moments[step].record)
