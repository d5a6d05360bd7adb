"""How many presses a match takes, and how long it lasts, with default settings."""

import sched
import time
from collections.abc import Callable, Iterator
from datetime import date
from math import inf
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple, cast

from benchmarks.harness import NAMES
from dropcard_tk.controller.clock import Cancel
from dropcard_tk.controller.routes import Navigation
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.setup_form import usual_wins
from dropcard_tk.controller.table.play_offers import table_offers
from dropcard_tk.engine.match import Setup
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules

_SEEDS = 1500
_SEATS = 4
_REACTION_SECONDS = 0.5  # from a button being ready until it is pressed


class Played(NamedTuple):
    presses: int
    seconds: float


class _SimulatedClock:
    """It jumps from one call to the next, so a match is over in a moment."""

    def __init__(self) -> None:
        self._time = 0.0
        self.calls = sched.scheduler(self.now, self._pass_time)

    def now(self) -> float:
        return self._time

    def timestamp(self) -> float:
        return time.time()

    def today(self) -> date:
        return date.today()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        call = self.calls.enter(seconds, 0, callback)
        return lambda: self.calls.cancel(call)

    def _pass_time(self, seconds: float) -> None:
        self._time += seconds


class _Family:
    """Stands in for the table's screen, and presses the main button whenever there is one."""

    def __init__(self, session: Session) -> None:
        assert session.matches.table
        self.presses = 0
        self._session = session
        self._table = session.matches.table
        self._is_about_to_press = False
        self._table.resume(self)

    @property
    def navigation(self) -> Navigation:
        return cast(Navigation, None)  # The family leaves before the podium.

    def is_speaking(self) -> bool:
        return False

    def menu_is_open(self) -> bool:
        return False

    def show_reactions(self) -> None:
        pass

    def show_change(self) -> None:
        table = self._table
        is_waiting = table.step is None or table.step.least_seconds == inf
        if table.step is None and table.match.finished:
            table.suspend()
        elif is_waiting and table_offers(table).buttons and not self._is_about_to_press:
            self._is_about_to_press = True
            delay = max(self._session.guard.wait, _REACTION_SECONDS)
            self._session.clock.call_later(delay, self._press)

    def _press(self) -> None:
        self._is_about_to_press = False
        self.presses += 1
        table_offers(self._table).buttons[0].press()


def run() -> Iterator[str]:
    yield f"\n### A match for {_SEATS}, mean of {_SEEDS:,} seeds\n"
    yield "| Rules | People | Presses | Seconds |\n|---|--:|--:|--:|"
    for rules in Rules:
        for people in (_SEATS, 1):
            matches = [play(rules, people, seed) for seed in range(_SEEDS)]
            presses = fmean(match.presses for match in matches)
            seconds = fmean(match.seconds for match in matches)
            yield f"| {rules.word} | {people} | {presses:.1f} | {seconds:.0f} |"


def play(rules: Rules, people: int, seed: int) -> Played:
    """From the first lost card to the last result, in a new folder, so with every tip."""
    with TemporaryDirectory() as home:
        clock = _SimulatedClock()
        session = Session(Path(home), clock, seed)
        players = tuple(Player(NAMES[seat], seat >= people) for seat in range(_SEATS))
        session.matches.start(Setup(players, rules, usual_wins(rules, _SEATS)))
        family = _Family(session)
        family.show_change()
        clock.calls.run()
    return Played(family.presses, clock.now())
