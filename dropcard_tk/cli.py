"""The command line. Tk and Pillow load only when a window opens."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING

from dropcard_tk import __version__
from dropcard_tk.console.arguments import parse_arguments
from dropcard_tk.console.streams import console_output
from dropcard_tk.text import in_language

if TYPE_CHECKING:
    from dropcard_tk.view.shell.desktops.desktop import Desktop

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `dropcard` with these arguments, or the process's own, and return the exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        with console_output(_show_in_window):
            return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 1


def _show_in_window(output: str) -> None:
    from dropcard_tk.view.shell.notice import show_notice

    show_notice(output)


def _run(arguments: Sequence[str]) -> int:
    try:
        options = parse_arguments(arguments)
    except SystemExit as leaving:
        return int(leaving.code or 0)
    if options.replay:
        from dropcard_tk.console.replay import replay

        with in_language(options.language):
            return replay(options.replay, options.json)
    if options.scoreboard:
        from dropcard_tk.console.scoreboard import print_scoreboard
        from dropcard_tk.storage.home import home_folder

        return print_scoreboard(home_folder(), options.json)
    if options.simulate:
        from dropcard_tk.console.simulate import simulate

        finished = simulate(
            options.simulate, options.rules, options.levels, options.seed, options.json
        )
        return 0 if finished else INTERRUPTED
    if options.puzzle and options.json:
        from dropcard_tk.console.puzzle import print_puzzle

        print_puzzle(options.puzzle)
        return 0
    if options.self_check:
        return _check_parts()
    return _open_window(options)


def _open_window(options: Namespace) -> int:
    desktop = _start_tk()
    if desktop is None:
        return 1
    from dropcard_tk.app import Opening, run

    wishes = {field: getattr(options, field) for field in Opening._fields}
    run(desktop, Opening(**wishes))
    return 0


def _check_parts() -> int:
    desktop = _start_tk()
    if desktop is None:
        return 1
    try:
        desktop.root.withdraw()
        from dropcard_tk.view.shell.self_check import check_parts

        check_parts(desktop)
    except Exception as error:
        print(f"This copy of Drop Card is damaged: {error}", file=sys.stderr)
        return 1
    finally:
        desktop.root.destroy()
    print(f"Drop Card {__version__} is complete.")
    return 0


def _start_tk() -> "Desktop | None":
    """The desktop with Tk's root window on it or, after a sentence that says why not, None."""
    try:
        import tkinter
    except ImportError:
        sentence = (
            "Drop Card needs Tk, which this Python lacks: install it (on Debian or Ubuntu, "
            "`sudo apt install python3-tk`; with Homebrew, `brew install python-tk`)."
        )
        print(sentence, file=sys.stderr)
        return None
    from dropcard_tk.view.shell.starting import start_tk

    try:
        return start_tk(work=_import_window)
    except tkinter.TclError as error:
        sentence = (
            "Drop Card cannot open a window ({reason}): start it from a desktop, "
            "or use --replay or --simulate, which need no display."
        )
        first_line = str(error).splitlines()[0]
        print(sentence.format(reason=first_line), file=sys.stderr)
        return None


def _import_window() -> None:
    import dropcard_tk.app  # noqa: F401
