"""Runs a puzzle: the solver's turns, the rival's defence, undo, hints and stars."""

from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table.base import AutoMove, Table
from dropcard_tk.controller.table.steps import Step
from dropcard_tk.controller.table.timing import pause_before_acting
from dropcard_tk.controller.transition import Transition, public_position, transition_between
from dropcard_tk.engine.actions import Action, Draw, Move
from dropcard_tk.engine.cast import new_robot
from dropcard_tk.engine.events import Shuffled, TurnedUp
from dropcard_tk.engine.legality import IllegalActionError
from dropcard_tk.engine.match import Match, Position, Setup
from dropcard_tk.engine.observation import Phase, Rules
from dropcard_tk.engine.players import Level
from dropcard_tk.puzzles.book import PuzzleId, puzzle_for
from dropcard_tk.puzzles.solver import best_defence, is_winning, turns_from
from dropcard_tk.storage.errors import LoadError, describe_os_error
from dropcard_tk.storage.puzzle_stars import MOST_STARS
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import card_name
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for
from dropcard_tk.text.refusals import explain_refusal

_SOLVER, _RIVAL = 0, 1
_STARS_AFTER_A_RETRY, _STARS_AFTER_A_HINT = 2, 1


class PuzzleTable(Table):
    def __init__(self, puzzle_id: PuzzleId, session: Session) -> None:
        super().__init__(session)
        self.puzzle_id = puzzle_id
        self.puzzle = puzzle = puzzle_for(puzzle_id)
        solver = session.lone_player
        players = session.cast([solver, new_robot(Level.HARD, [solver])])
        dealt = (Shuffled(len(puzzle.row), after_joker=False),)
        self._history = [Match(Setup(players, Rules.MEMORY), (0, 0), ((),), puzzle.opening, dealt)]
        self.stars = MOST_STARS  # what solving it would now earn
        self.hinted: Action | None = None
        self._puzzle_stars = session.puzzle_stars

    @property
    def position(self) -> Position:
        return public_position(self._history[-1], face_up=True)

    @property
    def turns_taken(self) -> int:
        """How many turns the solver has taken, including one that is under way."""
        turned = (event for event in self._history[-1].events if isinstance(event, TurnedUp))
        return sum(event.seat == _SOLVER and isinstance(event.by, Draw) for event in turned)

    @property
    def is_solved(self) -> bool:
        return self._history[-1].winner == _SOLVER

    @property
    def has_failed(self) -> bool:
        seen = self._history[-1].round.seen
        is_out_of_turns = seen.to_play == _RIVAL and self.turns_taken == self.puzzle.turns
        return seen.winner == _RIVAL or is_out_of_turns

    @property
    def needs_a_person(self) -> bool:
        return self._history[-1].round.seen.to_play == _SOLVER

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1 and not self.is_solved

    @property
    def prompt(self) -> Prompt:
        if self.remark:
            return self.remark
        if self.is_solved:
            return Prompt(_("Solved!"))
        if self._history[-1].winner == _RIVAL:
            return Prompt(_("Your rival's card turned up first."), Tone.REFUSAL)
        if self.has_failed:
            return Prompt(_("Out of turns, and your card is still in the row."), Tone.REFUSAL)
        if len(self._history) > 1:
            return prompt_for(self.position)
        goal = ngettext(
            "Turn up your {card} within {turns} turn.",
            "Turn up your {card} within {turns} turns.",
            self.puzzle.turns,
        )
        return Prompt(goal.format(card=card_name(self.puzzle.lost[0]), turns=self.puzzle.turns))

    def act(self, action: Action) -> None:
        if self.needs_a_person and not self.step:
            try:
                self._play(action)
            except IllegalActionError as error:
                self.refuse(explain_refusal(error))

    def describe_turn(self) -> str:
        return super().describe_turn() if self.step else self.prompt.words

    def undo(self) -> None:
        """Go back to the position before the solver's last action."""
        if self.can_undo:
            choices = (
                n for n, m in enumerate(self._history[:-1]) if m.round.seen.to_play == _SOLVER
            )
            self._go_back_to(max(choices))

    def restart(self) -> None:
        if len(self._history) > 1:
            self._go_back_to(0)

    def hint(self) -> None:
        if self.step or not self.needs_a_person:
            return
        state, self.stars = self._history[-1].round, _STARS_AFTER_A_HINT
        left = self.puzzle.turns - self.turns_taken + (state.seen.phase is Phase.MOVE)
        winning = (turn.actions[0] for turn in turns_from(state) if is_winning(turn, left))
        self.hinted = next(winning, None)
        hints: dict[Action | None, str] = {
            Draw.TOP: _("Start from the top card."),
            Draw.BOTTOM: _("Start from the bottom card."),
            Move.UP: _("Count up."),
            Move.DOWN: _("Count down."),
            None: _("There is no win from here, so undo."),
        }
        self.say(Prompt(hints[self.hinted], Tone.TIP))

    def _steps_of(self, transition: Transition) -> list[Step]:
        """A puzzle has its own words for its end."""
        return [
            step._replace(view=step.view._replace(prompt=self.prompt))
            if step.view.position.seen.winner is not None
            else step
            for step in super()._steps_of(transition)
        ]

    def _auto_move(self) -> AutoMove | None:
        if self._history[-1].round.seen.to_play != _RIVAL or self.has_failed:
            return None
        return AutoMove(
            pause_before_acting(self.position, self._session.settings.speed), self._defend
        )

    def _defend(self) -> None:
        turn = best_defence(self._history[-1].round, self.puzzle.turns - self.turns_taken)
        self._play(turn.actions[0])

    def _play(self, action: Action) -> None:
        self._history.append(self._history[-1].play(action))
        self.remark = self.hinted = None
        if self.is_solved:
            self._keep_stars()
        self._show(transition_between(self._history[-2], self._history[-1], face_up=True))

    def _keep_stars(self) -> None:
        try:
            self._puzzle_stars.award(str(self.puzzle_id), self.stars)
        except (OSError, LoadError) as error:
            reason = describe_os_error(error) if isinstance(error, OSError) else error.reason
            words = _("Solved, but the stars were not saved: {}.").format(reason)
            self.remark = Prompt(words, Tone.REFUSAL)

    def _go_back_to(self, step: int) -> None:
        del self._history[step + 1 :]
        self.stars = min(self.stars, _STARS_AFTER_A_RETRY)
        self.remark = self.hinted = None
        self._show(None)
