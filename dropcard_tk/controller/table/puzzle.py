"""Runs a puzzle: the solver's turns, the rival's defence, undo, hints and stars."""

from dropcard_tk.controller.alone import hints
from dropcard_tk.controller.alone.hints import RIVAL, Attempt, Win
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table.base import AutoMove, Table
from dropcard_tk.controller.table.steps import Step
from dropcard_tk.controller.table.timing import pause_before_acting
from dropcard_tk.controller.transition import Transition, public_position, transition_between
from dropcard_tk.engine.actions import Action, Draw, Move
from dropcard_tk.engine.cast import cast, new_robot
from dropcard_tk.engine.events import Shuffled
from dropcard_tk.engine.legality import IllegalActionError
from dropcard_tk.engine.match import Match, Position, Setup
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.rules import Rules
from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.text import _, puzzle_words
from dropcard_tk.text.prompts import Prompt, Tone, action_label, prompt_for
from dropcard_tk.text.refusals import explain_refusal

_STARS_AFTER_A_RETRY = 2
_STARS_AFTER_A_HINT = 1
_READING_THE_HINT_SECONDS = 2.0  # before a hint starts to play


class PuzzleTable(Table):
    def __init__(self, puzzle_id: PuzzleId, session: Session) -> None:
        super().__init__(session)
        self.puzzle_id = puzzle_id
        puzzle = puzzle_for(puzzle_id)
        self.puzzle = puzzle
        self.journey = session.journey
        solver = self.journey.player
        players = cast([solver, new_robot(Level.HARD, [solver])])
        dealt = (Shuffled(len(puzzle.row), after_joker=False),)
        setup = Setup(players, Rules.MEMORY)
        match = Match(setup, wins=(0, 0), record=((),), round=puzzle.opening, events=dealt)
        self.stars = self.journey.limit_on(puzzle_id)  # what solving it would now earn
        self.hinted: Action | None = None
        self._history = [Attempt(match, puzzle.turns)]
        self._lesson: list[Attempt] = []  # the first hint's line: the one on show, then the rest
        self._wrong_choice: Draw | Move = Draw.TOP  # that it plays out
        self._taught: set[Attempt] = set()  # where the first hint has been given

    @property
    def attempt(self) -> Attempt:
        """The solver's own position, whatever a hint is showing."""
        return self._history[-1]

    @property
    def position(self) -> Position:
        return public_position(self._on_show.match, face_up=True)

    @property
    def turn(self) -> int:
        return self._on_show.turns_taken if self.step else self._on_show.turn

    @property
    def is_teaching(self) -> bool:
        return bool(self._lesson)

    @property
    def needs_a_person(self) -> bool:
        return self._waits_at(self.attempt) and not self.is_teaching

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1 and not self.attempt.is_solved

    @property
    def prompt(self) -> Prompt:
        if self.remark:
            return self.remark
        if self.is_teaching:
            return Prompt(self._lesson_words(), Tone.TIP)
        if self.attempt.is_solved:
            return Prompt(puzzle_words.solved(self.stars), Tone.RESULT)
        where = self._describe_slip() if self.attempt.has_failed else None
        if where:
            return Prompt(f"{_failure(self.attempt)} {where}", Tone.REFUSAL)
        if len(self._history) > 1:
            return prompt_for(self.position, watching=not self.needs_a_person)
        return Prompt(puzzle_words.goal(self.puzzle.lost[0], self.puzzle.turns))

    def act(self, action: Action) -> None:
        if self.needs_a_person and not self.step:
            try:
                self._play(self.attempt._replace(match=self.attempt.match.play(action)))
            except IllegalActionError as error:
                self.refuse(explain_refusal(error))

    def describe_turn(self) -> str:
        return super().describe_turn() if self.step else self.prompt.words

    def undo(self) -> None:
        """Go back to the position before the solver's last press."""
        if self.can_undo:
            earlier = self._history[:-1]
            presses = [index for index, attempt in enumerate(earlier) if self._waits_at(attempt)]
            self._go_back_to(presses[-1])

    def restart(self) -> None:
        if len(self._history) > 1:
            self._go_back_to(0)

    def go_back_to_slip(self) -> None:
        if slip := hints.slip(self._history):
            index, action = slip
            self._go_back_to(index)
            words = puzzle_words.try_another(_label(self.attempt, action))
            self.say(Prompt(words, Tone.TIP))

    def hint(self) -> None:
        """The first at a choice plays out the wrong way, and the second gives the right one."""
        self.end_lesson()
        if self.step or not self.needs_a_person:
            return
        attempt = self.attempt
        (best, win), *others = hints.choices(attempt).items()
        if not others:
            self.hinted = best
            self.say(Prompt(puzzle_words.forced(_label(attempt, best)), Tone.TIP))
            return
        self._limit_stars(_STARS_AFTER_A_HINT)
        wrong = next((action for action, win in others if win is None), None)
        where = self._describe_slip() if win is None else None
        if where:
            self.say(Prompt(where, Tone.TIP))
        elif wrong and attempt not in self._taught:
            self._taught.add(attempt)
            self._lesson = [attempt, *hints.failing_line(attempt, wrong)]
            self._wrong_choice = wrong
            self._go_on(None)
        elif win:
            self.hinted = best
            self.say(Prompt(_explain_win(attempt, win), Tone.TIP))

    def end_lesson(self) -> None:
        if self.is_teaching:
            self._lesson = []
            self._go_on(None)

    @property
    def _on_show(self) -> Attempt:
        return self._lesson[0] if self._lesson else self.attempt

    @property
    def _wrong_label(self) -> str:
        return _label(self.attempt, self._wrong_choice)

    def _waits_at(self, attempt: Attempt) -> bool:
        return attempt.is_solvers and not self._automatic_count_in(attempt.match.round.seen)

    def _describe_slip(self) -> str | None:
        slip = hints.slip(self._history)
        if slip is None:
            return None
        index, action = slip
        choice = self._history[index]
        return puzzle_words.slipped(choice.turn, _label(choice, action))

    def _lesson_words(self) -> str:
        if self._on_show.has_failed:
            return f"{puzzle_words.fails(self._wrong_label)} {_failure(self._on_show)}"
        return puzzle_words.what_if(self._wrong_label)

    def _steps_of(self, transition: Transition) -> list[Step]:
        """A puzzle has its own words for its end, and a hint has its own throughout."""

        def reworded(step: Step) -> Step:
            if step.view.position.seen.winner is not None:
                prompt = self.prompt
            elif self.is_teaching:
                prompt = Prompt(puzzle_words.what_if(self._wrong_label), Tone.TIP)
            else:
                return step
            return step._replace(view=step.view._replace(prompt=prompt))

        return list(map(reworded, super()._steps_of(transition)))

    def _auto_move(self) -> AutoMove | None:
        pause = pause_before_acting(self.position, self._session.settings.speed)
        if len(self._lesson) > 1:
            is_first = self._on_show is self.attempt
            return AutoMove(_READING_THE_HINT_SECONDS if is_first else pause, self._teach_on)
        if self.is_teaching or self.attempt.has_failed:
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
        self._go_on(self._lesson.pop(0))

    def _play(self, attempt: Attempt) -> None:
        self._history.append(attempt)
        if attempt.is_solved:
            self.journey.award(self.puzzle_id, self.stars)
        elif attempt.has_failed:
            self._limit_stars(_STARS_AFTER_A_RETRY)
        self._go_on(self._history[-2])

    def _go_back_to(self, index: int) -> None:
        del self._history[index + 1 :]
        self._lesson = []
        self._limit_stars(_STARS_AFTER_A_RETRY)
        self._go_on(None)

    def _go_on(self, before: Attempt | None) -> None:
        self.remark = None
        self.hinted = None
        reason = self._session.people.unsaved_reason
        if self.attempt.is_solved and reason:
            words = _("Solved! Your stars are not saved yet: {}.").format(reason)
            self.remark = Prompt(words, Tone.REFUSAL)
        if before is None:
            self._show(None)
        else:
            self._show(transition_between(before.match, self._on_show.match, face_up=True))

    def _limit_stars(self, most: int) -> None:
        self.stars = min(self.stars, most)
        self.journey.set_limit(self.puzzle_id, most)


def _label(attempt: Attempt, action: Draw | Move) -> str:
    return action_label(attempt.match.round.seen, action)


def _failure(attempt: Attempt) -> str:
    return puzzle_words.failure(is_rivals_card=attempt.match.winner == RIVAL)


def _explain_win(attempt: Attempt, win: Win) -> str:
    labels = []
    for action in win.actions:
        labels.append(_label(attempt, action))
        attempt = attempt.play(action)
    return puzzle_words.winning(labels, win.more_turns)
