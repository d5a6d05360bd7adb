"""Matches, files and a clock for tests."""

import heapq
import json
import os
import shutil
import subprocess
import sys
import time
from datetime import date
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table.play_offers import table_offers
from dropcard_tk.engine.actions import Draw, Shuffle, parse_action
from dropcard_tk.engine.cards import BLACK_JOKER, CARDS, DECK, RED_JOKER
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Setup, new_match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.scoreboard import Scoreboard
from dropcard_tk.storage.errors import BadSaveError, LoadError
from dropcard_tk.storage.savegame import Save, encode, load
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text.languages import LANGUAGES

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
NAMES = ("Ana", "Bo", "Chidi", "Dana", "Eli", "Farah", "Gus", "Hana", "Ivo", "Juno")
AWKWARD_NAMES = ("../x", "CON", "[exit]", "$a {b", "%s {0}", "Mia🦄")
LONG_NAMES = tuple(f"{name} Wilhelmina Maximiliana Wolfeschlegelstein"[:40] for name in NAMES)
x11_only = pytest.mark.skipif(sys.platform != "linux", reason="only X11 works this way")
_TOO_WIDE = pytest.mark.skipif(
    sys.platform == "win32", reason="Wine measures these letters too wide"
)
LANGUAGES_TO_MEASURE = [
    pytest.param(code, marks=[_TOO_WIDE] * language.is_right_to_left)
    for code, language in LANGUAGES.items()
]


def read_cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def setup_for(names=NAMES[:2], rules=Rules.CLASSIC, wins=1, robots=()):
    players = tuple(Player(name, seat in robots) for seat, name in enumerate(names))
    return Setup(players, rules, wins)


def stacked(row, *actions, lost="AS 2S", names=NAMES, **setup):
    """A match whose row starts with these cards. The lost cards, if not given, lie last."""
    lost_cards = [CARDS[code] for code in lost.split()]
    match = new_match(setup_for(names[: len(lost_cards)], **setup))
    for card in lost_cards:
        match = match.play(parse_action(f"choose {card}"))
    first = [CARDS[code] for code in row.split()]
    rest = sorted((card for card in DECK if card not in first), key=lost_cards.__contains__)
    return played(match.play(Shuffle((*first, *rest))), *actions)


def played(match, *actions):
    for action in actions:
        match = match.play(parse_action(action))
    return match


def random_action(match, chance):
    seen = match.round.seen
    if seen.phase is Phase.SHUFFLE:
        return Shuffle(tuple(chance.sample(seen.unburnt, len(seen.unburnt))))
    return chance.choice(legal_actions(seen))


def random_match(seed, setup=None, steps=10_000):
    chance, match = Random(seed), new_match(setup or setup_for())
    for _ in range(steps):
        if match.winner is not None:
            break
        due = match.next_round_is_due
        match = match.next_round() if due else match.play(random_action(match, chance))
    return match


FORK = stacked("5D 9C 3H 8S 6H 2C 7D 4S", "draw", "down")  # a count of 2 that fits both ways


def stuck_match(**setup):
    """Two players, and a draw that will fit neither way."""
    for seed in count():
        match = random_match(seed, setup_for(**setup))
        for before, after in zip(match.history(), list(match.history())[1:], strict=False):
            if after.events and type(after.events[-1]).__name__ == "Stuck":
                return before, after.record[-1][-1]
    raise AssertionError


def bare(match):
    """A match or a position, without the characters and places that the table gave it."""
    return match._replace(setup=bare_setup(match.setup))


def bare_setup(setup):
    players = (Player(player.name, player.is_robot, player.level) for player in setup.players)
    return setup._replace(players=tuple(players))


def write_save(path, match, **optional):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(Save(match, **optional)))
    return path


def run_dropcard(*arguments, env=(), code=None):
    start = ["-c", code] if code else ["-m", "dropcard_tk"]
    return subprocess.run(
        [sys.executable, *start, *map(str, arguments)],
        cwd=ROOT,
        env={**os.environ, **dict(env)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


class FakeClock:
    def __init__(self):
        self.time, self.date = 1000.0, date(2027, 3, 10)
        self._calls = []
        self._order = count()

    def now(self):
        return self.time

    def today(self):
        return self.date

    def timestamp(self):
        return time.time()

    def call_later(self, seconds, callback):
        call = [self.time + max(seconds, 0.001), next(self._order), callback]
        heapq.heappush(self._calls, call)
        return lambda: call.__setitem__(2, None)

    @property
    def pending(self):
        return sum(callback is not None for _, _, callback in self._calls)

    def advance(self, seconds):
        end = self.time + seconds
        while self._calls and self._calls[0][0] <= end:
            due, _, callback = heapq.heappop(self._calls)
            self.time = max(self.time, due)
            if callback:
                callback()
        self.time = end

    def stall(self, seconds):
        """Let time pass with no call made, as a busy machine would, and then catch up."""
        self.time += seconds
        self.advance(0)


class FakeRoutes:
    """Stands in for the window, so that the controller runs with no Tk."""

    def __init__(self):
        self.went_to = []
        self.question = None
        self.file = None  # what the file choosers answer

    def ask(self, title, message, answers):
        self.question, self._answers = f"{title} {message}", answers

    def answer(self, label):
        self.question, step = None, self._answers[label]
        if step:
            step()

    def choose_file_to_open(self, _folder):
        return self.file

    def choose_file_to_write(self, _folder, _names):
        return self.file

    def show(self, route, *arguments):
        self.arguments = arguments
        self.went_to.append(route.class_name)

    def __getattr__(self, request):
        return lambda *_arguments: self.went_to.append(request)


class FakeDisplay:
    """Stands in for a table's screen, and keeps each step that it is shown."""

    def __init__(self, table, routes=None):
        self.navigation, self.steps, self.has_menu_open = routes or FakeRoutes(), [], False
        self._table = table
        table.resume(self)

    def show_change(self):
        if (step := self._table.step) and step not in self.steps[-1:]:
            self.steps.append(step)

    def show_reactions(self):
        pass

    def is_speaking(self):
        return False

    def menu_is_open(self):
        return self.has_menu_open


def new_session(home, clock=None, **options):
    return Session(home, clock or FakeClock(), **options)


def finish_steps(table, clock):
    while table.step:
        clock.advance(0.05)


def new_form(home, last=None):
    form = new_session(home).setup_form
    form.load(last)
    return form


def start_from_form(session, setup=None):
    if setup:
        session.setup_form.load(setup)
        for seat, name in enumerate(setup.names):
            session.setup_form.rename(seat, name)
    session.documents(FakeRoutes()).start_from_form()


def won_by(winner, names=NAMES[:2], **setup):
    """A match of one round, which that seat wins with the first card."""
    lost = [f"{rank}S" for rank in ("A", *range(2, len(names) + 1))]
    return stacked(lost[winner], "draw", lost=" ".join(lost), names=names, **setup)


def write_matches(home, *matches):
    """As an earlier release would have saved them, the oldest first and with no person's id."""
    first = len(list(home.glob("games/*.json")))
    for number, match in enumerate(matches, first):
        match_id = f"{number:016x}"
        write_save(
            home / "games" / f"{match_id}.json", match, match_id=match_id, played=1e9 + number
        )


class Dealer:
    """Puts one seat's lost card on top, so that the first draw wins the round for that seat."""

    winner = 0

    def __call__(self, seen, *_position):
        # A robot may draw from the bottom, so nothing that matters lies near it.
        first = dict.fromkeys([seen.lost[self.winner], *seen.lost, RED_JOKER, BLACK_JOKER])
        return Shuffle((*first, *(card for card in seen.unburnt if card not in first)))


class Family:
    """A session whose matches are played through the real table, and won by whoever is named."""

    def __init__(self, home):
        self._dealer = Dealer()
        self.session = new_session(home, seed=1, shuffler=self._dealer)
        self.session.change_settings(speed=Speed.OFF)
        self.people = self.session.people

    def __getitem__(self, name):
        return self.people.directory.named(name)

    @property
    def files(self):
        return read_library(self.session).files

    def play(self, names, winner, **setup):
        start_from_form(self.session, setup_for(names, **setup))
        self.finish(winner)

    def finish(self, winner):
        """Play on to the podium."""
        table, self._dealer.winner = self.session.matches.table, winner
        display = FakeDisplay(table)
        while not display.navigation.went_to:
            buttons = table_offers(table).buttons
            if buttons and not table.match.finished:
                next((b for b in buttons if b.action is Draw.TOP), buttons[0]).press()
            self.session.clock.advance(1)
        table.suspend()


def read_library(session):
    """It also catches the people up with the saves, as a screen would."""
    library = session.library()
    session.people.catch_up_with(library)
    while library.is_reading:
        session.clock.advance(0.001)
    return library


def read_scoreboard(session):
    matches = read_library(session).matches
    return Scoreboard(session.people.directory.people, matches)


def open_file(session, path):
    session.matches.open(path, read_library(session).files)


def standings(session):
    return {standing.player.name: standing for standing in read_scoreboard(session).standings}


def scores(session):
    """Each name's matches won and matches played."""
    return {name: (s.matches_won, s.matches) for name, s in standings(session).items()}


def copy_fixture(release, home):
    # The usual copy calls CopyFile2 on Windows, which Wine 8 lacks.
    shutil.copytree(FIXTURES / f"folder-{release}", home, copy_function=shutil.copyfile)


def contents_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write_settings(home, **settings):
    new_session(home).change_settings(**settings)


def decode(data):
    """Load a save from its bytes. Raises `BadSaveError` with the reason, and nothing else."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "save.json")
        path.write_bytes(data)
        try:
            return load(path)
        except LoadError as error:
            raise BadSaveError(error.reason) from None
