"""What every table does: show one action at a time, and make the moves that need nobody."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.match.transition import Transition
from dropcard_tk.controller.routes import Navigation
from dropcard_tk.controller.table.description import TableView, view_of
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.pacing import Pacing
from dropcard_tk.controller.table.steps import FIRST_LOOK_SECONDS, Kind, Step, steps_of
from dropcard_tk.controller.table.timing import Countdown, Timeline
from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.events import Event
from dropcard_tk.engine.legality import forced_count, legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation
from dropcard_tk.storage.settings import Settings
from dropcard_tk.text import _, language
from dropcard_tk.text.languages import Language
from dropcard_tk.text.narration import describe_goal, describe_score
from dropcard_tk.text.prompts import Prompt, Tone, prompt_for

_BRIEF_SECONDS = 3.0


class Display(Protocol):
    """The screen that shows a table."""

    @property
    def navigation(self) -> Navigation: ...

    def is_speaking(self) -> bool: ...

    def menu_is_open(self) -> bool: ...

    def show_change(self) -> None: ...

    def show_reactions(self) -> None: ...


class AutoMove(NamedTuple):
    seconds: float
    make: Callable[[], object]


class Table:
    def __init__(self, pacing: Pacing) -> None:
        self.display: Display | None = None  # None while people cannot see the table
        self.transition: Transition | None = None  # the last action, if it led here
        self.timeline: Timeline | None = None  # runs that action's steps
        self.remark: Prompt | None = None  # said instead of the prompt, until the next action
        self.reactions: dict[int, Mood] = {}  # by seat: what phones have just sent
        self.shows_result = False  # whether the last action's win has come up on the screen
        self.happened: list[Event] = []  # all that its steps have shown, or have skipped over
        self._clock = pacing.clock
        self._guard = pacing.guard
        self._result_hold = pacing.result_hold
        self._settings_store = pacing.settings_store
        self._steps_reached = 0
        self._steps: dict[Language, list[Step]] = {}
        self._timer = Timer(pacing.clock)
        self._remark_timer = Timer(pacing.clock)

    @property
    def position(self) -> Position:
        """The match as it stands. Whatever reports on it must use `view`, which lags."""
        raise NotImplementedError

    @property
    def prompt(self) -> Prompt:
        """What the table says at rest."""
        raise NotImplementedError

    @property
    def steps(self) -> list[Step]:
        """The last action's steps, in the language in use: each phone may have its own."""
        if self.transition and language() not in self._steps:
            self._steps[language()] = self._steps_of(self.transition)
        return self._steps.get(language(), [])

    @property
    def step(self) -> Step | None:
        """None while the table rests."""
        timeline = self.timeline
        if timeline is None or timeline.is_done:
            return None
        return self.steps[timeline.index]

    @property
    def view(self) -> TableView:
        return self.step.view if self.step else self.resting_view

    @property
    def resting_view(self) -> TableView:
        return view_of(self.position, self.prompt)

    @property
    def is_busy(self) -> bool:
        """Whether an action is still being shown.

        A chosen card's flight, and what follows a win, are only decoration.
        """
        step = self.step
        return step is not None and step.kind is not Kind.CHOOSE and not self.shows_result

    @property
    def automatic_count(self) -> Move | None:
        """The count that is due, if it has only one way to go and is to play by itself."""
        return self._automatic_count_in(self.position.seen)

    @property
    def is_between_counts(self) -> bool:
        """Whether the table rests only until an automatic count starts."""
        return self._timer.is_running and self.automatic_count is not None

    @property
    def is_showing(self) -> bool:
        """Whether the cards that a Memory count went past lie face up."""
        return self.step is not None and self.step.kind is Kind.SHOW

    @property
    def countdown(self) -> Countdown | None:
        if self.timeline and self.is_showing and self.display:
            return self.timeline.countdown
        return None

    def end_showing(self) -> None:
        if self.timeline and self.is_showing and self._result_hold.progress == 1:
            self.timeline.end_step()

    def describe_turn(self) -> str:
        return prompt_for(self.view.position, watching=True).words

    def describe_score(self) -> str:
        position = self.view.position
        score = describe_score(position.setup.names, position.wins)
        so_far = _("Score so far: {score}.").format(score=score)
        return f"{so_far} {describe_goal(position.setup)}"

    def toggle_pause(self) -> None:
        """Stop or restart whatever plays by itself."""

    def resume(self, display: Display) -> None:
        self.display = display
        self._guard.hold()
        self._schedule()
        if self.timeline and self.step:
            self.timeline.run()

    def suspend(self) -> None:
        """The table is covered, minimised or closed."""
        self.display = None
        self._schedule()
        if self.timeline:
            self.timeline.pause()

    def say(self, remark: Prompt | None) -> None:
        self.remark = remark
        self._announce()

    def say_briefly(self, remark: Prompt) -> None:
        """For words about another seat, which would read as that player's turn if they stayed."""

        def end() -> None:
            if self.remark is remark:
                self.say(None)

        self.say(remark)
        self._remark_timer.start(_BRIEF_SECONDS, end)

    def refuse(self, reason: str) -> str:
        self.say(Prompt(reason, Tone.REFUSAL))
        return reason

    @property
    def _settings(self) -> Settings:
        return self._settings_store.value

    def _auto_move(self) -> AutoMove | None:
        """What happens next if nobody does anything."""
        raise NotImplementedError

    def _automatic_count_in(self, seen: Observation) -> Move | None:
        return forced_count(seen) if self._settings.auto_count else None

    def _steps_of(self, transition: Transition) -> list[Step]:
        return steps_of(transition, self._settings.showing_seconds)

    def _show(self, transition: Transition | None) -> None:
        """Go to the new position, through the action's steps if there is one."""
        if self.timeline:
            self.timeline.pause()
        self.transition = transition
        self.timeline = None
        self._steps = {}
        self._steps_reached = 0
        self.shows_result = False
        self._guard.note_play(turn_passed=transition is None or transition.passes_turn)
        if transition is None:
            self._on_step()
            return
        speed = self._settings.speed
        times = [(step.seconds, step.least_at(speed)) for step in self.steps]
        self.timeline = Timeline(self._clock, times, speed, self._on_step, self._is_speaking)
        self._schedule()
        if self.display:
            self.timeline.run()

    def _on_step(self) -> None:
        if self.timeline:
            reached = self.timeline.index + 1
            for step in self.steps[self._steps_reached : reached]:
                self.happened += step.events
            self._steps_reached = reached
        if self.transition and self.view.position.seen.winner is not None:
            if not self.shows_result:
                self._result_hold.start()
            self.shows_result = True
        elif self.is_showing:
            self._result_hold.start(FIRST_LOOK_SECONDS)
        elif self.step is None:
            self._hold_for_a_look()
        self._schedule()
        self._announce()

    def _hold_for_a_look(self) -> None:
        """The table has come to rest, and a press that was already on its way must not play."""
        if self.timeline and self.steps[0].kind is Kind.CHOOSE:
            return  # The same cards were on offer all along.
        self._guard.hold()
        if len(legal_actions(self.position.seen)) > 1:
            self._guard.hold_while_tapping()

    def _schedule(self) -> None:
        self._timer.stop()
        if self.display is None or self.step is not None:
            return
        if move := self._auto_move():
            self._timer.start(move.seconds, lambda: self._make_or_defer(move))

    def _make_or_defer(self, move: AutoMove) -> None:
        if self._is_speaking() or (self.display and self.display.menu_is_open()):
            self._schedule()
        else:
            move.make()

    def _is_speaking(self) -> bool:
        return self.display is not None and self.display.is_speaking()

    def _announce(self) -> None:
        if self.display:
            self.display.show_change()
