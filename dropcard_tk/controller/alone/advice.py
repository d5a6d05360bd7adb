"""What hints and mistakes have told the solver so far, and the words that tell it."""

from dropcard_tk.controller.alone import hints
from dropcard_tk.controller.alone.hints import RIVAL, Attempt, Win
from dropcard_tk.controller.alone.history import STARS_AFTER_A_HINT, History
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.text import puzzle_words
from dropcard_tk.text.prompts import action_label


class Advice:
    def __init__(self, history: History) -> None:
        self.lesson: list[Attempt] = []  # the first hint's line: the one on show, then the rest
        self.plan: Win | None = None  # what is still to be played of the second hint
        self._history = history
        self._losing: dict[Attempt, Draw | Move] = {}  # the choices that have been shown to lose

    @property
    def suggested(self) -> Draw | Move | None:
        """The action that Enter should take, if the solver has been told enough to prefer one."""
        if self.plan:
            return self.plan.actions[0]
        attempt = self._history.latest
        losing = self._losing.get(attempt)
        if losing is None:
            return None
        (other,) = set(legal_actions(attempt.match.round.seen)) - {losing}
        assert isinstance(other, Draw | Move)
        return other

    @property
    def lesson_words(self) -> str:
        """While the lesson plays."""
        return puzzle_words.what_if(self._losing_label)

    @property
    def words(self) -> str:
        """Of the hint that is on show, at rest."""
        if self.plan:
            return _explain_win(self._history.latest, self.plan)
        if not self.lesson:
            return ""
        if self.lesson[0].has_failed:
            return f"{puzzle_words.fails(self._losing_label)} {describe_failure(self.lesson[0])}"
        return self.lesson_words

    def hint(self) -> str:
        """Start a lesson or a plan, or else return the one sentence that there is to say.

        The first hint at a choice plays out the wrong way, and the next gives the right one.
        """
        attempt = self._history.latest
        (best, win), *others = hints.choices(attempt).items()
        if not others:
            return puzzle_words.forced(label_of(attempt, best))
        self._history.limit_stars(STARS_AFTER_A_HINT)
        if win is None:
            self._rule_out_slip()
            return self.describe_slip()
        wrong = next((action for action, win in others if win is None), None)
        if wrong and attempt not in self._losing:
            self._losing[attempt] = wrong
            self.lesson = [attempt, *hints.failing_line(attempt, wrong)]
        else:
            self.plan = win
        return ""

    def describe_slip(self) -> str:
        slip = hints.slip(self._history.attempts)
        if slip is None:
            return ""
        index, action = slip
        choice = self._history.attempts[index]
        return puzzle_words.slipped(choice.turn, label_of(choice, action))

    def follow_play(self) -> None:
        """Call after each action. The plan stays for as long as it is being followed."""
        attempt = self._history.latest
        plan = self.plan
        self.plan = None
        if plan and plan.actions[0] is attempt.actions[-1] and plan.actions[1:]:
            self.plan = plan._replace(actions=plan.actions[1:])
        if attempt.has_failed:
            self._rule_out_slip()

    def dismiss(self) -> None:
        self.lesson = []
        self.plan = None

    def _rule_out_slip(self) -> None:
        if slip := hints.slip(self._history.attempts):
            index, action = slip
            self._losing[self._history.attempts[index]] = action

    @property
    def _losing_label(self) -> str:
        attempt = self._history.latest
        return label_of(attempt, self._losing[attempt])


def label_of(attempt: Attempt, action: Draw | Move) -> str:
    return action_label(attempt.match.round.seen, action)


def describe_failure(attempt: Attempt) -> str:
    return puzzle_words.failure(is_rivals_card=attempt.match.winner == RIVAL)


def _explain_win(attempt: Attempt, win: Win) -> str:
    labels = []
    for action in win.actions:
        labels.append(label_of(attempt, action))
        attempt = attempt.play(action)
    return puzzle_words.winning(labels, win.more_turns)
