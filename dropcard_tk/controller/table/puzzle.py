"""Runs a puzzle at the table: the solver's turns, the rival's defence, the guide and the hints."""

from dropcard_tk.controller.alone import hints
from dropcard_tk.controller.alone.advice import Advice, describe_failure, label_of
from dropcard_tk.controller.alone.guide import Guide
from dropcard_tk.controller.alone.hints import RIVAL, Attempt
from dropcard_tk.controller.alone.history import History
from dropcard_tk.controller.alone.journey import Journey
from dropcard_tk.controller.match.transition import Transition, public_position, transition_between
from dropcard_tk.controller.table.base import AutoMove, Display, Table
from dropcard_tk.controller.table.pacing import Pacing
from dropcard_tk.controller.table.steps import Step
from dropcard_tk.controller.table.timing import pause_before_acting
from dropcard_tk.engine.actions import Action, Move
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.legality import IllegalActionError
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.text import _, puzzle_words
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.people_notices import explain_removed
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for
from dropcard_tk.text.refusals import explain_refusal

_READING_THE_HINT_SECONDS = 2.0  # before a hint starts to play


class PuzzleTable(Table):
    def __init__(self, puzzle_id: PuzzleId, journey: Journey, pacing: Pacing) -> None:
        super().__init__(pacing)
        self.puzzle_id = puzzle_id
        self.journey = journey
        self.solver = self.journey.begin()
        self.history = History(puzzle_id, self.solver)
        self.puzzle = self.history.puzzle
        self.advice = Advice(self.history)
        self.guide = Guide(puzzle_id, self.history, self.solver)
        self._stars_before_action = self.stars
        self._players = self.attempt.match.setup.players
        if self.history.has_begun:
            welcome = _("You left off here.")
            self.remark = Prompt(f"{welcome} {self.prompt.words}")

    @property
    def attempt(self) -> Attempt:
        """The solver's own position, whatever a hint is showing."""
        return self.history.latest

    @property
    def stars(self) -> int:
        return self.history.stars

    @property
    def stars_on_show(self) -> int:
        """A losing move costs its star only once it has been seen to lose."""
        is_playing = self.step is not None and not self.is_teaching
        return self._stars_before_action if is_playing else self.stars

    @property
    def position(self) -> Position:
        return public_position(self._as_today(self._on_show), face_up=True)

    @property
    def turn(self) -> int:
        return self._on_show.turns_taken if self.step else self._on_show.turn

    @property
    def is_teaching(self) -> bool:
        return bool(self.advice.lesson)

    @property
    def needs_a_person(self) -> bool:
        return self._waits_at(self.attempt) and not self.is_teaching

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
        if words := self.advice.words:
            return Prompt(words, Tone.TIP)
        if self.remark:
            return self.remark
        if self.attempt.is_solved:
            return Prompt(puzzle_words.solved(self.stars), Tone.RESULT)
        if self.attempt.has_failed:
            words = f"{describe_failure(self.attempt)} {self.advice.describe_slip()}"
            return Prompt(words, Tone.REFUSAL)
        if self.history.has_begun:
            return prompt_for(self.position, watching=not self.needs_a_person)
        return Prompt(puzzle_words.goal(self.puzzle.lost[0], self.puzzle.turns))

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
        return super().describe_turn() if self.step else self.prompt.words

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

    def go_back_to_slip(self) -> None:
        if slip := hints.slip(self.history.attempts):
            index, action = slip
            self._go_back_to(index)
            words = puzzle_words.try_another(label_of(self.attempt, action))
            self.say(Prompt(words, Tone.TIP))

    def hint(self) -> None:
        self.dismiss_hint()
        if self.step or not self.needs_a_person:
            return
        words = self.advice.hint()
        if self.is_teaching:
            self._go_on(None)
        else:
            self.say(Prompt(words, Tone.TIP) if words else None)

    def dismiss_hint(self) -> None:
        was_teaching = self.is_teaching
        self.advice.dismiss()
        if was_teaching:
            self._go_on(None)
        else:
            self.say(None)

    def read_on(self) -> None:
        self.guide.go_on()
        self._go_on(None)

    def skip_guide(self) -> None:
        self.guide.end()
        self._go_on(None)

    @property
    def _on_show(self) -> Attempt:
        return self.advice.lesson[0] if self.is_teaching else self.attempt

    def _as_today(self, attempt: Attempt) -> Match:
        return attempt.match.with_players(self._players)

    def _waits_at(self, attempt: Attempt) -> bool:
        return attempt.is_solvers and not self._automatic_count_in(attempt.match.round.seen)

    def _steps_of(self, transition: Transition) -> list[Step]:
        """A puzzle has its own words for its end, and a hint has its own throughout."""

        def reworded(step: Step) -> Step:
            if step.view.position.seen.winner is not None or self.advice.plan:
                prompt = self.prompt
            elif self.is_teaching:
                prompt = Prompt(self.advice.lesson_words, Tone.TIP)
            else:
                return step
            return step._replace(view=step.view._replace(prompt=prompt))

        return list(map(reworded, super()._steps_of(transition)))

    def _auto_move(self) -> AutoMove | None:
        pause = pause_before_acting(self.position, self._settings.speed)
        if len(self.advice.lesson) > 1:
            is_first = self._on_show is self.attempt
            return AutoMove(_READING_THE_HINT_SECONDS if is_first else pause, self._teach_on)
        if self.is_teaching or self.guide.step or self.attempt.has_failed:
            return None
        if self.position.seen.to_play == RIVAL:
            return AutoMove(pause, self._defend)
        if count := self.automatic_count:
            return AutoMove(pause, lambda: self._play(self.attempt.play(count)))
        return None

    def _defend(self) -> None:
        defence = hints.defence(self.attempt)
        self._play(self.attempt.play(defence))

    def _teach_on(self) -> None:
        self._go_on(self.advice.lesson.pop(0))

    def _play(self, attempt: Attempt) -> None:
        before = self.attempt
        self._stars_before_action = self.stars
        self.history.add(attempt)
        self.advice.follow_play()
        self._go_on(before)

    def _go_back_to(self, index: int) -> None:
        self.advice.dismiss()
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
            later = self._as_today(self._on_show)
            self._show(transition_between(earlier, later, face_up=True))
