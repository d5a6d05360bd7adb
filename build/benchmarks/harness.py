"""The real window on the real clock, with every timer's cost measured."""

import time
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from dropcard_tk.app import open_window
from dropcard_tk.controller.clock import Cancel
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.engine.actions import Action, Shuffle
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Match, Setup, new_match
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.robots.shuffler import shuffle
from dropcard_tk.storage.savegame import Save, encode
from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.view.shell.starting import start_tk
from dropcard_tk.view.shell.tk_clock import TkClock

NAMES = ("Ana", "Bo", "Chidi", "Dana", "Eli", "Farah", "Gus", "Hana", "Ivo", "Juno")


def setup_for(seats: int, rules: Rules = Rules.CLASSIC, wins: int = 1) -> Setup:
    return Setup(tuple(map(Player, NAMES[:seats])), rules, wins)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def cost_of(root: tk.Tk, work: Callable[[], object]) -> float:
    """Milliseconds until the X server has drawn what the work changed."""
    start = time.perf_counter()
    work()
    root.update_idletasks()
    root.winfo_pointerxy()
    return (time.perf_counter() - start) * 1000


class MeasuringClock(TkClock):
    def __init__(self, root: tk.Tk) -> None:
        super().__init__(root)
        self.on_cost: Callable[[float], object] = lambda _milliseconds: None

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        def measured() -> None:
            self.on_cost(cost_of(self._root, callback))

        return super().call_later(seconds, measured)


class Harness:
    def __init__(self, home: Path, size: tuple[int, int], **settings: Any) -> None:
        self._stacked: Shuffle | None = None
        desktop = start_tk()
        self.root = desktop.root
        self.clock = MeasuringClock(self.root)
        self.session = Session(home, self.clock, seed=1, shuffler=self._deal)
        settings.setdefault("auto_count", False)  # so that the script makes every move
        self.session.change_settings(window=Rectangle(0, 0, *size), **settings)
        self.navigator = open_window(desktop, self.session)
        self.window = self.navigator.window
        self._errors: list[BaseException] = []
        self.root.report_callback_exception = lambda _kind, error, _: self._errors.append(error)
        self.root.geometry("{}x{}".format(*size))
        self.wait(0.4)
        if self.window.scene.size != size:
            raise RuntimeError(f"the screen is too small for a window of {size}")

    @property
    def table(self) -> LiveTable:
        assert self.session.matches.table
        return self.session.matches.table

    @property
    def seen(self) -> Observation:
        return self.table.position.seen

    def start(self, setup: Setup) -> None:
        self.navigator.documents.start(setup)

    def act(self, action: Action | None) -> None:
        """None asks for a new round or a fair shuffle, and a `Shuffle` stacks the deck."""
        table = self.table
        if table.match.next_round_is_due:
            refusal = table.change_cards(table.revision)
        elif action is None or isinstance(action, Shuffle):
            self._stacked = action
            refusal = table.deal(table.revision)
        else:
            refusal = table.act(self.seen.seat, table.revision, action)
        assert refusal is None, refusal

    def skip_steps(self) -> None:
        """Bring the table to rest at once, which no press can do."""
        self.window.top.skip_animation()
        while self.table.timeline and self.table.step:
            self.table.timeline.end_step()

    def _deal(self, seen: Observation, seed: str, round_number: int, shuffles: int) -> Shuffle:
        stacked, self._stacked = self._stacked, None
        return stacked or shuffle(seen, seed, round_number, shuffles)

    def wait(self, seconds: float) -> None:
        self.root.after(round(seconds * 1000), self.root.quit)
        self.root.mainloop()
        if self._errors:
            raise self._errors[0]

    def wait_until(self, done: Callable[[], bool]) -> None:
        while not done():
            self.wait(0.02)


@contextmanager
def open_harness(
    size: tuple[int, int], home: Path | None = None, **settings: Any
) -> Iterator[Harness]:
    with TemporaryDirectory() as scratch:
        harness = Harness(home or Path(scratch), size, **settings)
        try:
            yield harness
        finally:
            harness.navigator.close()


def fill_games_folder(home: Path, matches: int) -> None:
    """Matches of 2 to 4 players, to 1 to 3 wins. Every tenth is unfinished."""
    (home / "games").mkdir(parents=True)
    for number in range(matches):
        rng = Random(number)
        match = new_match(setup_for(rng.randint(2, 4), wins=rng.randint(1, 3)))
        while match.winner is None and (number % 10 or len(match.record[0]) < 4):
            match = _step(match, rng)
        save = Save(match, f"{number:016x}", "seed", time.time())
        (home / "games" / f"{save.match_id}.json").write_bytes(encode(save))


def _step(match: Match, rng: Random) -> Match:
    seen = match.round.seen
    if match.next_round_is_due:
        return match.next_round()
    if seen.phase is Phase.SHUFFLE:
        return match.play(shuffle(seen, str(rng.random()), 0, 0))
    return match.play(rng.choice(legal_actions(seen)))
