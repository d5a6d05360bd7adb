"""Wires the window together."""

import sys
from datetime import date
from pathlib import Path
from typing import NamedTuple

from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import PersonQuestion
from dropcard_tk.controller.session import Session
from dropcard_tk.people.person import Person
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.storage.home import home_folder
from dropcard_tk.text import _
from dropcard_tk.text.languages import ENGLISH, Language, first_supported
from dropcard_tk.view.drawing.resources import lock_bundle
from dropcard_tk.view.shell.crash_handler import CrashHandler
from dropcard_tk.view.shell.desktops.desktop import Desktop
from dropcard_tk.view.shell.input import Input
from dropcard_tk.view.shell.interrupts import on_interrupt
from dropcard_tk.view.shell.menus import Menus
from dropcard_tk.view.shell.navigator import Navigator
from dropcard_tk.view.shell.tk_clock import TkClock
from dropcard_tk.view.shell.window import Window


def open_window(
    desktop: Desktop, session: Session, file: Path | None = None, language: Language | None = None
) -> Navigator:
    desktop.root.withdraw()  # so that the first thing seen is the painted title, not a blank window
    window = Window(desktop, session)
    navigator = Navigator(window, session)
    preferences = session.settings.language, *desktop.preferred_languages()
    language = language or first_supported(preferences) or ENGLISH
    has_font = navigator.use_language(language)
    desktop.root.report_callback_exception = CrashHandler(navigator)
    Input(window, Menus(navigator).shortcuts)
    window.canvas.bind("<FocusIn>", lambda _event: navigator.check_files())
    navigator.show(routes.TITLE)
    if file:
        navigator.documents.open_path(file)
    if not has_font:
        navigator.explain_missing_font(language)
    window.placement.show()
    window.canvas.focus_force()
    return navigator


class Opening(NamedTuple):
    """What the command line asks of the window."""

    file: Path | None = None
    seed: int | None = None
    puzzle: int | date | None = None
    phones: tuple[str, int] | None = None
    language: Language | None = None
    speak: bool = False


def run(desktop: Desktop, opening: Opening) -> None:
    """Raises `KeyboardInterrupt` if Ctrl-C closed the window."""
    session = Session(home_folder(), TkClock(desktop.root), opening.seed)
    if opening.speak:
        session.change_settings(speak=True)
    navigator = open_window(desktop, session, opening.file, opening.language)
    if opening.puzzle:
        open_puzzle(navigator, opening.puzzle)
    if opening.phones:
        _allow_phones(navigator, *opening.phones)
    lock_bundle()
    with on_interrupt(desktop.root, navigator.interrupt):
        desktop.root.mainloop()
    if navigator.was_interrupted:
        raise KeyboardInterrupt


def open_puzzle(navigator: Navigator, puzzle_id: PuzzleId) -> None:
    journey = navigator.session.journey

    def play_as(person: Person) -> None:
        journey.choose(person)
        navigator.show(routes.PUZZLE, puzzle_id)

    navigator.show(routes.PLAY_ALONE)
    if journey.must_ask_who_plays:
        navigator.show(routes.WHO_PLAYS, PersonQuestion(_("Who is playing?"), play_as))
    else:
        navigator.show(routes.PUZZLE, puzzle_id)


def _allow_phones(navigator: Navigator, address: str, port: int) -> None:
    service = navigator.phones
    service.start_as_asked(address, port)
    if service.server:
        print(service.server.link, flush=True)
    else:
        print(service.problem, file=sys.stderr, flush=True)
        navigator.show(routes.PHONES)
