"""The stars that a newcomer earns by pressing nothing but Enter."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import cast

from benchmarks.windowless import NoDisplay, SimulatedClock
from dropcard_tk.controller.alone.chapters import CHAPTERS
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.puzzle_offers import puzzle_offers


def run() -> Iterator[str]:
    yield "\n### Enter alone\n"
    yield "| Chapter | Puzzles | Mean stars |\n|---|--:|--:|"
    for chapter in CHAPTERS:
        stars = [stars_for_enter_alone(number) for number in chapter.puzzles]
        yield f"| {chapter.name} | {len(stars)} | {fmean(stars):.2f} |"


def stars_for_enter_alone(number: int) -> int:
    with TemporaryDirectory() as home:
        clock = SimulatedClock()
        session = Session(Path(home), clock, 0)
        table = PuzzleTable(number, session.journey, session.pacing)
        display = NoDisplay()
        table.resume(display)
        while not table.attempt.is_solved:
            offers = puzzle_offers(table, display.navigation, cast(Documents, None))
            highlighted = next(offer for offer in offers.buttons if offer.is_main)
            highlighted.press()
            clock.calls.run()
        return table.stars
