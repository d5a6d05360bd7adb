"""What playing and watching share: one action is told at a time, and the next may come unasked."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.match import Position
from dropcard_tk.text.prompts import Prompt


class Teller(Protocol):
    """The one listener that takes its time, such as the window's animation."""

    def tell(self, transition: Transition) -> None:
        """Call `note_told` along the way, and `finish_telling` at the end."""

    def break_off(self) -> None: ...

    def is_distracted(self) -> bool:
        """Whether people are looking at something that comes and goes unannounced, like a menu."""


class Due(NamedTuple):
    seconds: float
    step: Callable[[], object]


class PacedMatch:
    told: Position  # lags `position` during a telling. All that reports on the match follows it

    def __init__(self, clock: Clock) -> None:
        self.teller: Teller | None = None  # with none, an action is told at once
        self.listeners: list[Callable[[], object]] = []
        self.telling: Transition | None = None
        self.told = self.position
        self.remark: Prompt | None = None  # said in place of the prompt, until the next action
        self._timer = Timer(clock)
        self._is_watched = False

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def prompt(self) -> Prompt:
        """What to say once the telling is over."""
        raise NotImplementedError

    def toggle_pause(self) -> None:
        raise NotImplementedError

    def resume(self) -> None:
        """People can see the table."""
        self._is_watched = True
        self._schedule()

    def suspend(self) -> None:
        """The table is covered, minimised or closed."""
        self._is_watched = False
        self._schedule()

    def note_told(self, position: Position) -> None:
        self.told = position
        self._announce()

    def finish_telling(self) -> None:
        self.telling, self.told = None, self.position
        self._schedule()
        self._announce()

    def _due(self) -> Due | None:
        """What happens next if nobody does anything."""
        raise NotImplementedError

    def _tell(self, transition: Transition) -> None:
        self.telling = transition
        self._schedule()
        if self.teller:
            self.teller.tell(transition)
        else:
            self.finish_telling()

    def _schedule(self) -> None:
        self._timer.stop()
        if self._is_watched and not self.telling and (due := self._due()):
            self._timer.start(due.seconds, lambda: self._go_on(due))

    def _go_on(self, due: Due) -> None:
        if self.teller and self.teller.is_distracted():
            self._schedule()
        else:
            due.step()

    def _announce(self) -> None:
        for listener in self.listeners:
            listener()
