"""How the list of saved matches and the scoreboard cope with many matches."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Harness, cost_of, fill_games_folder, open_harness
from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import link
from dropcard_tk.view.screens.saved_matches import SavedMatchesScreen
from dropcard_tk.view.screens.scoreboard import ScoreboardScreen

_Listing = type[SavedMatchesScreen | ScoreboardScreen]
_SCREENS: dict[str, _Listing] = {
    "Saved matches": SavedMatchesScreen,
    "Scoreboard": ScoreboardScreen,
}


def run() -> Iterator[str]:
    yield "\n### Many saved matches, in ms\n"
    yield "| Matches | Screen | Cache | Appears | Complete | Longest pause |"
    yield "|--:|---|---|--:|--:|--:|"
    for matches in (1_000, 10_000):
        with TemporaryDirectory() as scratch:
            home = Path(scratch)
            fill_games_folder(home, matches)
            with open_harness((1280, 800), home) as harness:
                for title, kind in _SCREENS.items():
                    harness.navigator.show(routes.SETTINGS)  # the title would read the folder too
                    for cache in home.glob("*.cache"):
                        cache.unlink()
                    for state in ("none", "kept"):
                        figures = " | ".join(f"{ms:.0f}" for ms in _open(harness, kind))
                        yield f"| {matches:,} | {title} | {state} | {figures} |"


def _open(harness: Harness, kind: _Listing) -> tuple[float, float, float]:
    navigator, start, appeared = harness.navigator, time.perf_counter(), []
    show = link(navigator, routes.SCOREBOARD)
    if kind is SavedMatchesScreen:
        show = link(navigator, routes.SAVED_MATCHES)
    pauses: list[float] = []

    def record(milliseconds: float) -> None:
        pauses.append(milliseconds)
        if len(harness.window.scene.controls) > 1:  # more than the Back button
            appeared.append(time.perf_counter() - start)

    harness.clock.on_cost = record
    record(cost_of(harness.root, show))
    screen = harness.window.top
    assert isinstance(screen, kind)
    harness.wait_until(lambda: screen.library.is_complete)
    harness.clock.on_cost = lambda _milliseconds: None
    harness.window.pop()
    return appeared[0] * 1000, appeared[-1] * 1000, max(pauses)
