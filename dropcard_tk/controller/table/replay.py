"""Stepping through a match's record, by hand or by itself. It can change nothing."""

from dropcard_tk.controller.match.transition import (
    earlier_rounds,
    public_position,
    transition_between,
)
from dropcard_tk.controller.table.base import AutoMove, Table
from dropcard_tk.controller.table.pacing import Pacing
from dropcard_tk.controller.table.timing import pause_before_acting
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for

_BRISKER_THAN_PLAY = 0.7


class ReplayTable(Table):
    def __init__(self, match: Match, pacing: Pacing) -> None:
        super().__init__(pacing)
        self._moments = list(match.history())
        self._rounds_finished = len(match.record)
        if match.round.seen.phase is not Phase.OVER:
            self._rounds_finished -= 1
        self._wants_row = False
        self.moment = 0
        self.last_moment = len(self._moments) - 1
        self.is_playing = self.last_moment > 0
        self._was_refused = False

    @property
    def position(self) -> Position:
        return public_position(self._moments[self.moment], face_up=self.shows_row)

    @property
    def prompt(self) -> Prompt:
        if self._was_refused:
            return Prompt(_("The row stays hidden until this round is finished."), Tone.REFUSAL)
        return prompt_for(self.position, watching=True)

    @property
    def round_endings(self) -> list[tuple[int, int]]:
        """The moment at which each round was won, and by which seat."""
        winners = (moment.round.seen.winner for moment in self._moments)
        return [(moment, winner) for moment, winner in enumerate(winners) if winner is not None]

    @property
    def earlier_rounds(self) -> list[Position]:
        return earlier_rounds(self._moments[self.moment])

    @property
    def can_show_row(self) -> bool:
        """The row may be turned face up only in a round that has since been finished."""
        return self._round_at(self.moment) <= self._rounds_finished

    @property
    def shows_row(self) -> bool:
        return self._wants_row and self.can_show_row

    def toggle_row(self) -> None:
        self._wants_row = self.can_show_row and not self._wants_row
        self._rest(was_refused=not self.can_show_row)

    def toggle_pause(self) -> None:
        if self.is_playing:
            self.go_to(self.moment)
        elif self.last_moment:
            self.go_to(0 if self.moment == self.last_moment else self.moment)
            self.is_playing = True
            self._play_next()

    def forward(self) -> None:
        self.go_to(self.moment)
        if self.moment < self.last_moment:
            self._play_next()

    def back(self) -> None:
        self.go_to(self.moment - 1)

    def previous_round(self) -> None:
        """Go to the start of this round or, from there, of the one before."""
        self._go_to_round(self._round_at(max(self.moment - 1, 0)))

    def next_round(self) -> None:
        """Go to the start of the next round or, in the last, to the end."""
        self._go_to_round(self._round_at(self.moment) + 1)

    def go_to(self, moment: int) -> None:
        moment = max(0, min(moment, self.last_moment))
        if moment == self.moment + 1:  # It is one action on, so that action has happened.
            earlier, later = self._moments[self.moment : moment + 1]
            self.happened += later.events[len(earlier.events) :]
        self.moment = moment
        self.is_playing = False
        self._rest()

    def _on_step(self) -> None:
        if self.step is None and self.moment == self.last_moment:
            self.is_playing = False
        super()._on_step()

    def _auto_move(self) -> AutoMove | None:
        if not self.is_playing:
            return None
        pause = pause_before_acting(self.position, self._settings.speed)
        return AutoMove(pause * _BRISKER_THAN_PLAY, self._play_next)

    def _play_next(self) -> None:
        self.moment += 1
        self._was_refused = False
        earlier, later = self._moments[self.moment - 1 : self.moment + 1]
        if not later.events:  # a new round
            self._rest()
            return
        transition = transition_between(earlier, later, face_up=self.shows_row)
        if later.setup.rules.shows_counted and not self.can_show_row:
            # Watching must not be a way to see again what Memory showed once.
            transition = transition._replace(shown=())
        self._show(transition)

    def _rest(self, was_refused: bool = False) -> None:
        self._was_refused = was_refused
        self._show(None)

    def _go_to_round(self, number: int) -> None:
        for moment in range(len(self._moments)):
            if self._round_at(moment) == number:
                self.go_to(moment)
                return
        self.go_to(self.last_moment)

    def _round_at(self, moment: int) -> int:
        return len(self._moments[moment].record)
