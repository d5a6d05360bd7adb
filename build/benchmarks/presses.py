"""How many presses a match takes, and how long it lasts, with default settings."""

from collections.abc import Iterator
from math import inf
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.harness import NAMES
from benchmarks.windowless import NoDisplay, SimulatedClock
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


class _Family(NoDisplay):
    """Stands in for the table's screen, and presses the main button whenever there is one."""

    def __init__(self, session: Session) -> None:
        assert session.matches.table
        self.presses = 0
        self._session = session
        self._table = session.matches.table
        self._is_about_to_press = False
        self._table.resume(self)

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
        clock = SimulatedClock()
        session = Session(Path(home), clock, seed)
        players = tuple(Player(NAMES[seat], seat >= people) for seat in range(_SEATS))
        session.matches.start(Setup(players, rules, usual_wins(rules, _SEATS)))
        family = _Family(session)
        family.show_change()
        clock.calls.run()
    return Played(family.presses, clock.now())
