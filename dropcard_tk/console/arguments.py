"""The flags, and which of them go together."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from dropcard_tk import __version__
from dropcard_tk.engine.players import FEWEST_PLAYERS, MOST_PLAYERS, Level
from dropcard_tk.engine.rules import RULES_BY_WORD, Rules
from dropcard_tk.puzzles.ids import PuzzleId, parse_id
from dropcard_tk.text.languages import LANGUAGES, Language, first_supported
from dropcard_tk.text.names import printable, quoted


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: error: {printable(message)}\n")


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    """Raises `SystemExit` after `--help` and `--version`, and with 2 for bad arguments."""
    parser = _build_parser()
    options = parser.parse_args(arguments)
    has_json = options.replay or options.simulate or options.puzzle or options.scoreboard
    if options.json and not has_json:
        parser.error("--json goes with --replay, --simulate, --puzzle or --scoreboard")
    has_figures_only = options.simulate or options.scoreboard or options.json or options.self_check
    if (options.phones or options.speak) and (options.replay or has_figures_only):
        flag = "--phones" if options.phones else "--speak"
        parser.error(f"{flag} needs the window")
    if options.language and has_figures_only:
        parser.error("--language goes with the window, or with --replay in words")
    if options.replay and options.seed is not None:
        parser.error("--replay needs no --seed: a save holds its own shuffles")
    if not options.simulate and (options.players or options.rules or options.levels):
        parser.error("--players, --rules and --levels go with --simulate")
    options.rules = RULES_BY_WORD[options.rules] if options.rules else Rules.CLASSIC
    if options.levels and options.rules.is_pure_chance:
        parser.error("--levels needs --rules memory or hunt: the other rules are pure chance")
    if options.levels and options.players not in (None, len(options.levels)):
        parser.error("--levels must name one level for each of the --players")
    if not options.levels:
        seats = options.players or FEWEST_PLAYERS
        options.levels = [Level.MEDIUM] * seats
    return options


def _build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="dropcard",
        description="Drop Card, a counting card game. With no arguments it opens its window.",
        epilog="DROPCARD_HOME, if set, replaces the folder that holds saves and settings.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Drop Card {__version__}")
    add_mode = parser.add_mutually_exclusive_group().add_argument
    add_mode("file", nargs="?", type=Path, metavar="FILE", help="open this save at the table")
    add_mode("--replay", nargs="+", type=Path, metavar="FILE", help="tell each match in words")
    add_mode("--simulate", type=_rounds, metavar="N", help="let robots play N rounds")
    add_mode("--puzzle", type=_puzzle_id, metavar="ID", help="open puzzle 1 to 60, or a day's")
    add_mode("--scoreboard", action="store_true", help="list everyone's hats, stars and results")
    add_mode("--self-check", action="store_true", help="test that this copy is complete")
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="make shuffles and robots repeatable")
    add(
        "--phones",
        type=_host_and_port,
        metavar="ADDRESS:PORT",
        help="let phones join on that address",
    )
    add("--language", type=_language, metavar="CODE", help=", ".join(sorted(LANGUAGES)))
    add("--speak", action="store_true", help="turn speech on, as F2 does")
    add("--json", action="store_true", help="print JSON instead of words")
    add = parser.add_argument_group("with --simulate").add_argument
    add("--players", type=_players, metavar="K", help="2 to 10 (default 2)")
    add("--rules", type=str.lower, choices=RULES_BY_WORD, help="default classic")
    add("--levels", type=_levels, metavar="L,L", help="easy, medium or hard for each seat")
    return parser


def _whole_number(written: str) -> int:
    try:
        return int(written)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(written)} is not a whole number") from None


def _puzzle_id(written: str) -> PuzzleId:
    try:
        return parse_id(written)
    except ValueError:
        sentence = "{} is neither a number from 1 to 60 nor a date such as 2027-01-31"
        raise ArgumentTypeError(sentence.format(quoted(written))) from None


def _host_and_port(written: str) -> tuple[str, int]:
    from dropcard_tk.phones.addresses import parse_host_and_port

    try:
        return parse_host_and_port(written)
    except ValueError:
        sentence = "{} is not a private or loopback IPv4 address and port, such as 192.168.1.5:0"
        raise ArgumentTypeError(sentence.format(quoted(written))) from None


def _language(written: str) -> Language:
    if language := first_supported([written]):
        return language
    codes = ", ".join(sorted(LANGUAGES))
    raise ArgumentTypeError(f"{quoted(written)} is none of {codes}")


def _rounds(written: str) -> int:
    rounds = _whole_number(written)
    if rounds < 1:
        raise ArgumentTypeError("at least one round is needed")
    return rounds


def _players(written: str) -> int:
    return _checked_seats(_whole_number(written))


def _checked_seats(seats: int) -> int:
    if not FEWEST_PLAYERS <= seats <= MOST_PLAYERS:
        raise ArgumentTypeError(f"a table has 2 to 10 players, not {seats}")
    return seats


def _levels(written: str) -> list[Level]:
    try:
        levels = [Level(word.strip().lower()) for word in written.split(",")]
    except ValueError:
        raise ArgumentTypeError("each level must be easy, medium or hard") from None
    _checked_seats(len(levels))
    return levels
