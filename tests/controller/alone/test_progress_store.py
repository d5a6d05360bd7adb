"""Nothing that was earned is lost."""

import shutil
import subprocess
import sys
import time
from random import Random

import pytest

from dropcard_tk.controller.documents import Documents
from dropcard_tk.storage.safe_files import locked
from tests.support import ROOT, FakeRoutes, new_session


@pytest.fixture
def file(home):
    journey = new_session(home).journey
    for number in (1, 2):
        journey.award(number, 3)
    return home / "progress.json"


def stars(home):
    return new_session(home).journey.person.stars


def test_the_version_1_fixture_opens_whole_and_is_written_the_same(home):
    home.mkdir()
    path = shutil.copy(ROOT / "tests" / "fixtures" / "progress-v1.json", home / "progress.json")
    stored, journey = path.read_bytes(), new_session(home).journey
    assert all(journey.person), "the fixture should use every field"
    journey.store.save()
    assert path.read_bytes() == stored


@pytest.mark.parametrize(
    "damage", [lambda text: text[:60], lambda text: text.replace(": 3", ': "many"')]
)
def test_a_damaged_file_is_rescued_kept_and_reported_once(home, file, damage):
    file.write_text(damaged := damage(file.read_text()))
    assert stars(home) == {"1": 3}  # as at a launch that never reaches Play alone
    (journey := new_session(home).journey).store.reload()
    assert journey.person.stars == {"1": 3}
    assert "progress.json.damaged-1" in journey.store.notice
    assert (home / "progress.json.damaged-1").read_text() == damaged
    (later := new_session(home).journey.store).reload()
    assert later.notice is None


def test_damage_while_the_game_is_open_loses_nothing(home, file):
    journey = new_session(home).journey
    file.write_text("{")
    journey.award(3, 1)
    assert stars(home) == {"1": 3, "2": 3, "3": 1}
    assert "Nothing was lost" in journey.store.notice


def test_a_file_as_an_editor_saves_it_reads_like_a_clean_one(home, file):
    file.write_text(file.read_text().replace(": 3", ': "3"'), "utf-16", newline="\r\n")
    (journey := new_session(home).journey).store.reload()
    assert (journey.person.stars, journey.store.notice) == ({"1": 3, "2": 3}, None)


def test_a_newer_releases_file_is_left_alone(home, file):
    file.write_text(newer := '{"version": 2}')
    (journey := new_session(home).journey).award(1, 3)
    assert "newer version" in journey.store.error
    assert file.read_text() == newer


def test_stars_that_a_lock_keeps_out_are_written_later(home, file):
    session = new_session(home)
    with locked(home):
        session.journey.award(3, 2)
    assert session.journey.store.error == "another window is saving"
    session.clock.advance(11)
    assert stars(home)["3"] == 2
    assert session.clock.pending == 0


def test_quitting_with_unsaved_stars_asks_and_tries_again(home, file):
    session, routes = new_session(home), FakeRoutes()
    with locked(home):
        session.journey.award(3, 2)
        Documents(session, routes).quit()
    assert "another window is saving" in routes.question
    assert routes.went_to == []
    routes.answer("Try again")
    assert (routes.went_to, stars(home)["3"]) == (["close"], 2)


_SOLVING = """
import sys
from datetime import date
from pathlib import Path
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table.puzzle import PuzzleTable

class Still(Clock):
    now, today, call_later = lambda self: 0.0, date.today, lambda *_: lambda: None

session = Session(Path(sys.argv[1]), Still())
while True:
    number = 1 + len(session.journey.person.stars)
    (table := PuzzleTable(1, session)).puzzle_id = date.fromordinal(number)
    for action in table.puzzle.solution:
        table.timeline = None
        table.act(action)
    print(number, flush=True)
"""


@pytest.mark.long
def test_a_hundred_kills_during_puzzles_lose_no_star(home):
    chance = Random(1)
    for _kill in range(100):
        command = [sys.executable, "-c", _SOLVING, str(home)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as solver:
            said = solver.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            solver.kill()
            solved = int((said + solver.stdout.read()).split()[-1])
        (journey := new_session(home).journey).store.reload()
        assert len(journey.person.stars) >= solved
        assert (set(journey.person.stars.values()), journey.store.notice) == ({3}, None)
