"""Stepping through a match's record, by hand or by itself. It can change nothing."""

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.paced_match import Due, PacedMatch
from dropcard_tk.controller.pacing import pause_before_acting
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.transition import Transition, public_position, transition_between
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for

_BRISKER_THAN_PLAY = 0.7


class Replay(PacedMatch):
    def __init__(self, match: Match, session: Session, clock: Clock) -> None:
        self._moments = list(session.with_cast(match).history())
        self._rounds_finished = len(match.record) - (match.round.seen.phase is not Phase.OVER)
        self._session = session
        self._wants_row = False
        self.step = 0
        self.last_step = len(self._moments) - 1
        self.is_playing = self.last_step > 0
        self._was_refused = False
        super().__init__(clock)

    @property
    def position(self) -> Position:
        return self._with_row(public_position(self._moments[self.step]), self.step)

    @property
    def prompt(self) -> Prompt:
        if self._was_refused:
            return Prompt(_("The row stays hidden until this round is finished."), Tone.REFUSAL)
        return prompt_for(self.position, watching=True)

    @property
    def round_endings(self) -> list[tuple[int, int]]:
        """The step at which each round was won, and by which seat."""
        winners = (moment.round.seen.winner for moment in self._moments)
        return [(step, winner) for step, winner in enumerate(winners) if winner is not None]

    @property
    def can_show_row(self) -> bool:
        """Only a round that has since been finished gives up its cards."""
        return self._round_at(self.step) <= self._rounds_finished

    @property
    def shows_row(self) -> bool:
        return self._wants_row and self.can_show_row

    def toggle_row(self) -> None:
        self._wants_row = self.can_show_row and not self._wants_row
        self._rest(was_refused=not self.can_show_row)

    def toggle_pause(self) -> None:
        if self.is_playing:
            self.go_to(self.step)
        elif self.last_step:
            self.go_to(0 if self.step == self.last_step else self.step)
            self.is_playing = True
            self._take_step()

    def forward(self) -> None:
        self.go_to(self.step)
        if self.step < self.last_step:
            self._take_step()

    def back(self) -> None:
        self.go_to(self.step - 1)

    def previous_round(self) -> None:
        """Go to the start of this round or, from there, of the one before."""
        self._go_to_round(self._round_at(max(self.step - 1, 0)))

    def next_round(self) -> None:
        """Go to the start of the next round or, in the last, to the end."""
        self._go_to_round(self._round_at(self.step) + 1)

    def go_to(self, step: int) -> None:
        self.step, self.is_playing = max(0, min(step, self.last_step)), False
        self._rest()

    def finish_telling(self) -> None:
        self.is_playing = self.is_playing and self.step < self.last_step
        super().finish_telling()

    def _due(self) -> Due | None:
        pause = pause_before_acting(self.position, self._session.settings.speed)
        return Due(pause * _BRISKER_THAN_PLAY, self._take_step) if self.is_playing else None

    def _take_step(self) -> None:
        self.step, self._was_refused = self.step + 1, False
        earlier, moment = self._moments[self.step - 1 : self.step + 1]
        if not moment.events:  # a new round
            self._rest()
            return
        # Watching must not be a way to see again what Memory showed once.
        before, after = transition_between(earlier, moment, shows_cards=self.can_show_row)
        self._tell(
            Transition(self._with_row(before, self.step - 1), self._with_row(after, self.step))
        )

    def _rest(self, was_refused: bool = False) -> None:
        self._was_refused = was_refused
        if self.teller:
            self.teller.break_off()
        self.finish_telling()

    def _with_row(self, position: Position, step: int) -> Position:
        if not self.shows_row:
            return position
        return position._replace(seen=position.seen._replace(row=self._moments[step].round.order))

    def _go_to_round(self, number: int) -> None:
        steps = range(len(self._moments))
        self.go_to(next((s for s in steps if self._round_at(s) == number), self.last_step))

    def _round_at(self, step: int) -> int:
        return len(self._moments[step].record)
