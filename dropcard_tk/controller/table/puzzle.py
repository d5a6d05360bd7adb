"""Runs a puzzle at the table: the solver's turns, the rival's defence, the guide and the hints."""

from dropcard_tk.controller.alone import hints
from dropcard_tk.controller.alone.guide import Guide
from dropcard_tk.controller.alone.hints import RIVAL, SOLVER, Attempt, Hint
from dropcard_tk.controller.alone.history import History
from dropcard_tk.controller.alone.journey import Journey
from dropcard_tk.controller.match.transition import Transition, public_position, transition_between
from dropcard_tk.controller.table.base import AutoMove, Display, Table
from dropcard_tk.controller.table.description import TableView
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.pacing import Pacing
from dropcard_tk.controller.table.steps import Step
from dropcard_tk.controller.table.timing import pause_before_acting
from dropcard_tk.engine.actions import Action, Move
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.legality import IllegalActionError
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text import _, puzzle_words
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.people_notices import explain_removed
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for
from dropcard_tk.text.refusals import explain_refusal

_HINT_COUNT_SECONDS = 0.4  # for each card that a hint counts
_LOST_MOODS = Mood.DISAPPOINTED, Mood.CALM  # The rival does not gloat.


class PuzzleTable(Table):
    def __init__(self, puzzle_id: PuzzleId, journey: Journey, pacing: Pacing) -> None:
        super().__init__(pacing)
        self.puzzle_id = puzzle_id
        self.journey = journey
        self.solver = self.journey.begin()
        self.history = History(puzzle_id, self.solver)
        self.puzzle = self.history.puzzle
        self.hint: Hint | None = None  # the one on show
        self.guide = Guide(puzzle_id, self.history, self.solver)
        self._stars_before_action = self.stars
        self._players = self.attempt.match.setup.players
        if self.history.has_begun:
            welcome = _("You left off here.")
            self.remark = Prompt(f"{welcome} {self.prompt.words}")

    @property
    def attempt(self) -> Attempt:
        return self.history.latest

    @property
    def stars(self) -> int:
        return self.history.stars

    @property
    def stars_on_show(self) -> int:
        """A losing move costs its star only once it has been seen to lose."""
        return self._stars_before_action if self.step else self.stars

    @property
    def position(self) -> Position:
        position = public_position(self._as_today(self.attempt), face_up=True)
        if self.attempt.is_out_of_turns:  # The round stops here, so no card is in reach.
            return position._replace(seen=position.seen._replace(phase=Phase.OVER))
        return position

    @property
    def resting_view(self) -> TableView:
        view = super().resting_view
        return _as_lost(view) if self.attempt.has_failed else view

    @property
    def turn(self) -> int:
        return self.attempt.turns_taken if self.step else self.attempt.turn

    @property
    def needs_a_person(self) -> bool:
        return self._waits_at(self.attempt)

    @property
    def automatic_count(self) -> Move | None:
        """A count waits while the guide explains it."""
        return None if self.guide.step else super().automatic_count

    @property
    def pointed_out(self) -> list[int]:
        """The indexes in the row of the cards that the guide is talking about."""
        step = self.guide.step
        codes = step.cards.split() if step else []
        row = self.attempt.match.round.order
        return [index for index, card in enumerate(row) if card.code in codes]

    @property
    def prompt(self) -> Prompt:
        if self.solver.person.is_removed:
            return Prompt(explain_removed(self.solver.person.name), Tone.REFUSAL)
        if step := self.guide.step:
            rival = bidi_isolated(self.position.setup.names[RIVAL])
            return Prompt(step.words.format(name=rival), Tone.TIP)
        if self.remark:
            return self.remark
        if self.hint:
            return Prompt(puzzle_words.advise(self.hint.action), Tone.TIP)
        if self.attempt.is_solved:
            return Prompt(puzzle_words.solved(self.stars), Tone.RESULT)
        if self.attempt.has_failed:
            return Prompt(puzzle_words.failure(self.attempt.is_out_of_turns))
        return prompt_for(self.position, watching=not self.needs_a_person)

    def resume(self, display: Display) -> None:
        if self.step is None:  # They may have been renamed while the table was covered.
            solver = self.solver.player
            rival = self._players[RIVAL]
            self._players = cast([solver, rival])
        super().resume(display)

    def act(self, action: Action) -> None:
        guided = self.guide.step
        is_wanted = guided.action is action if guided else self.needs_a_person
        if is_wanted and not self.step:
            try:
                self._play(self.attempt._replace(match=self.attempt.match.play(action)))
            except IllegalActionError as error:
                self.refuse(explain_refusal(error))

    def describe_turn(self) -> str:
        if self.step and self.view.position.seen.to_play is not None:
            return super().describe_turn()
        return self.view.prompt.words

    def describe_score(self) -> str:
        return puzzle_words.describe_progress(self.turn, self.puzzle.turns, self.stars)

    def undo(self) -> None:
        """Go back to the position before the solver's last press."""
        earlier = self.history.attempts[:-1]
        presses = [index for index, attempt in enumerate(earlier) if self._waits_at(attempt)]
        if presses:
            self._go_back_to(presses[-1])

    def restart(self) -> None:
        if self.history.has_begun:
            self._go_back_to(0)

    def show_hint(self) -> None:
        """After a loss it is the way on, since it goes back to the choice that lost."""
        if self.step or not (self.needs_a_person or self.attempt.has_failed):
            return
        before = self.attempt
        hint = self.history.take_hint()
        is_still = self._settings.speed is Speed.OFF
        self.hint = hint._replace(counted=len(hint.path) if is_still else 0)
        self._go_on(None)
        if self.attempt is not before:
            self.say(Prompt(puzzle_words.try_other_way(), Tone.TIP))

    def dismiss_hint(self) -> None:
        self.hint = None
        self._go_on(None)

    def read_on(self) -> None:
        self.guide.go_on()
        self._go_on(None)

    def skip_guide(self) -> None:
        self.guide.end()
        self._go_on(None)

    def _as_today(self, attempt: Attempt) -> Match:
        return attempt.match.with_players(self._players)

    def _waits_at(self, attempt: Attempt) -> bool:
        return attempt.is_solvers and not self._automatic_count_in(attempt.match.round.seen)

    def _steps_of(self, transition: Transition) -> list[Step]:
        """A puzzle has its own words and faces for its end."""

        def reworded(step: Step) -> Step:
            view = step.view
            if view.position.seen.winner is not None:
                view = view._replace(prompt=self.prompt)
            if view.is_round_over and self.attempt.has_failed:
                view = _as_lost(view) if view.spotlight else view._replace(moods=_LOST_MOODS)
            return step._replace(view=view)

        return list(map(reworded, super()._steps_of(transition)))

    def _hold_for_a_look(self) -> None:
        super()._hold_for_a_look()
        if self.attempt.is_out_of_turns:
            self._result_hold.start()

    def _auto_move(self) -> AutoMove | None:
        if self.hint and self.hint.counted < len(self.hint.path):
            return AutoMove(_HINT_COUNT_SECONDS, self._count_hint_on)
        if self.guide.step or self.attempt.has_failed:
            return None
        pause = pause_before_acting(self.position, self._settings.speed)
        if self.position.seen.to_play == RIVAL:
            return AutoMove(pause, self._defend)
        if count := self.automatic_count:
            return AutoMove(pause, lambda: self._play(self.attempt.play(count)))
        return None

    def _count_hint_on(self) -> None:
        if self.hint:
            self.hint = self.hint._replace(counted=self.hint.counted + 1)
        self._schedule()
        self._announce()

    def _defend(self) -> None:
        defence = hints.defence(self.attempt)
        self._play(self.attempt.play(defence))

    def _play(self, attempt: Attempt) -> None:
        before = self.attempt
        self._stars_before_action = self.stars
        self.history.add(attempt)
        self.hint = None
        self._go_on(before)

    def _go_back_to(self, index: int) -> None:
        self.hint = None
        self.history.go_back_to(index)
        self._go_on(None)

    def _go_on(self, before: Attempt | None) -> None:
        self.remark = None
        reason = self.solver.unsaved_reason
        if self.attempt.is_solved and reason:
            words = _("Solved! Your stars are not saved yet: {}.").format(reason)
            self.remark = Prompt(words, Tone.REFUSAL)
        if before is None:
            self._show(None)
        else:
            earlier = self._as_today(before)
            later = self._as_today(self.attempt)
            transition = transition_between(earlier, later, face_up=True)
            self._show(transition._replace(after=self.position))


def _as_lost(view: TableView) -> TableView:
    return view._replace(moods=_LOST_MOODS, loser=SOLVER)
