"""Nothing that was earned is lost, in the people's file or on the way from release 2.1's."""

import errno
import json
import os
import shutil
import subprocess
import sys
import time
from datetime import date, timedelta
from random import Random

import pytest

from dropcard_tk.storage import user_file
from dropcard_tk.storage.safe_files import locked
from tests.support import (
    FIXTURES,
    ROOT,
    FakeRoutes,
    Family,
    contents_of,
    copy_fixture,
    new_session,
    scores,
    start_from_form,
)

either_file = pytest.mark.parametrize("name", ["people.json", "progress.json"])


@pytest.fixture
def file(home):
    session = new_session(home)
    session.journey.choose(session.people.add("Ana"))
    for number in (1, 2):
        session.journey.begin().award(number, 3)
    return home / "people.json"


def write(path, *people, **others):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"version": 1, "people": people, **others}, indent=2))


def stars(home):
    return new_session(home).journey.person.stars


def notices(session):
    store = session.people_store
    store.check()
    return [store.notices.pop(0).words for _ in list(store.notices)]


@pytest.mark.parametrize("fixture", ["people-v1.json", "people-v1-2.3.json"])
def test_a_version_1_file_opens_whole_and_is_written_the_same(home, fixture):
    home.mkdir()
    path = shutil.copyfile(FIXTURES / fixture, home / "people.json")
    stored, store = path.read_bytes(), new_session(home).people_store
    store.save()
    assert json.loads(path.read_bytes()) == json.loads(stored)


def test_the_latest_fixture_uses_every_field(home):
    home.mkdir()
    shutil.copyfile(FIXTURES / "people-v1-2.3.json", home / "people.json")
    assert all(map(any, zip(*new_session(home).people_store.value.people, strict=True)))


def test_progress_version_1_opens_whole_and_stays_as_it_is(home):
    home.mkdir()
    shutil.copyfile(FIXTURES / "progress-v1.json", home / "progress.json")
    session = new_session(home)
    person, day = session.journey.person, date(2027, 1, 31)
    assert (person.name, person.hat, person.beaten) == ("Zoë", "cowboy", {"easy"})
    assert person.stars == {"1": 3, "2": 3, "17": 2, "2027-01-31": 1}
    assert (person.limits, person.limits_day, person.days) == ({"18": 1}, day, {day})
    assert person.hats == {"propeller", "cowboy"}
    assert not session.journey.must_ask_who_plays
    assert session.people_store.value.has_old_stars
    assert new_session(home).people.known == [person]
    assert (home / "progress.json").read_bytes() == (FIXTURES / "progress-v1.json").read_bytes()


def test_a_newcomer_leaves_no_file(home):
    session = new_session(home)
    start_from_form(session)
    assert not (home / "people.json").exists()


def test_two_windows_that_migrate_at_once_agree(home):
    copy_fixture("2.1", home)
    one, other = Family(home), Family(home)
    with locked(home):
        one.session.journey.begin().award(20, 3)
    other.session.journey.begin().award(21, 3)
    one.session.clock.advance(11)
    later = new_session(home)
    assert [person.name for person in later.people.known].count("Ana") == 1
    assert later.journey.person.stars.keys() >= {"1", "20", "21"}


def test_a_damaged_file_is_rescued_kept_and_reported_once(home, file):
    file.write_text(damaged := file.read_text()[:60])
    session = new_session(home)
    (notice,) = notices(session)
    assert session.journey.person.stars == {"1": 3}
    assert "last change may be missing" in notice
    assert "people.json.damaged-1" in notice
    assert (home / "people.json.damaged-1").read_text() == damaged
    assert notices(new_session(home)) == []


def test_damage_loses_neither_this_windows_stars_nor_those_in_the_previous_copy(home, file):
    one, other = new_session(home), new_session(home)
    one.journey.begin().award(3, 1)
    for number in (4, 5):
        other.journey.begin().award(number, 2)
    file.write_text("{")
    one.journey.begin().award(6, 1)
    assert stars(home).keys() == {"1", "2", "3", "4", "6"}
    assert "may be missing" in notices(one)[0]
    other.documents(FakeRoutes()).check_files()
    assert stars(home).keys() == {"1", "2", "3", "4", "5", "6"}


@either_file
def test_a_damaged_file_and_a_damaged_copy_are_both_kept_and_named(home, name):
    home.mkdir()
    (home / name).write_text("{ the file")
    (home / f"{name}.bak").write_text("{ its copy")
    session = new_session(home)
    (notice,) = notices(session)
    for number in (1, 2):
        session.journey.begin().award(number, 3)
    assert "No earlier copy could be read" in notice
    named = notice.rpartition("kept as ")[2].rstrip(".").split(", ")
    assert [(home / kept).read_text() for kept in named] == ["{ the file", "{ its copy"]
    assert notices(new_session(home)) == []


def test_a_progress_file_that_is_mended_later_is_still_read(home):
    home.mkdir()
    (home / "progress.json").write_text("{")
    new_session(home).journey.begin().award(5, 3)
    shutil.copyfile(FIXTURES / "progress-v1.json", home / "progress.json")
    assert [person.name for person in new_session(home).people.known] == ["Player 1", "Zoë"]


@either_file
def test_a_value_that_makes_no_sense_is_set_aside_named_and_kept(home, name):
    ana = {"name": "Ana", "stars": {"1": "lots", "2": 3, "foo": 3, "61": 3}, "beaten": "easy"}
    bo = {"name": "Bo", "stars": {"1": 2}, "days": ["soon"], "Favourite": {"Tea": [1]}}
    write(home / name, ana, bo, {"name": ""}, Comment="hello")
    session = new_session(home)
    (notice,) = notices(session)
    assert '{"stars": {"1": "lots"}}' in notice
    later = new_session(home)
    assert notices(later) == []
    known = [(person.stars, person.beaten) for person in later.people.known]
    assert known == [({"2": 3}, {"easy"}), ({"1": 2}, set())]
    later.journey.begin().award(9, 1)
    written = json.loads((home / "people.json").read_bytes())
    kept = [{"stars": {"1": "lots"}}, {"stars": {"foo": 3}}, {"stars": {"61": 3}}]
    assert written["people"][0]["set_aside"] == kept
    assert written["people"][1]["Favourite"] == {"Tea": [1]}
    assert (written["Comment"], written["set_aside"]) == ("hello", [{"people": {"name": ""}}])


def test_a_file_as_an_editor_saves_it_reads_like_a_clean_one(home, file):
    text = file.read_text().replace(": 3", ': "3"').replace('"stars"', '" Stars"')
    file.write_text(text, "utf-16", newline="\r\n")
    assert (stars(home), notices(new_session(home))) == ({"1": 3, "2": 3}, [])


def test_a_newer_releases_file_is_left_alone(home, file):
    file.write_text(newer := '{"version": 2}')
    session = new_session(home)
    session.journey.begin().award(1, 3)
    session.clock.advance(60)
    (notice,) = notices(session)
    assert "people.json: it was saved by a newer version" in notice
    assert "newer version" in session.people.unsaved_reason
    assert file.read_text() == newer


@pytest.mark.long
def test_fifty_people_and_twenty_years_of_daily_puzzles_fit(home):
    days = [str(date(2007, 3, 1) + timedelta(day)) for day in range(7305)]
    people = [{"name": f"P{n}", "stars": dict.fromkeys(days, 3), "days": days} for n in range(50)]
    write(home / "progress.json", *people)
    session = new_session(home)
    session.journey.choose(session.people.known[0])
    session.journey.begin().award(1, 3)
    later = new_session(home)
    assert notices(later) == []
    assert [len(person.stars) for person in later.people.known] == [7306] + [7305] * 49


def test_a_file_too_large_to_read_again_is_not_written(home):
    file = user_file.UserFile(home / "small", bytes, largest=10)
    with pytest.raises(OSError, match="too large"):
        file.update(lambda _stored: bytes(11))
    assert not file.path.exists()


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_a_damaged_file_on_a_full_disk_gives_one_notice_and_one_copy(
    home, file, monkeypatch, has_hard_links
):
    def refuse(*_arguments, **_options):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    file.write_text("{")
    session = new_session(home)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(user_file, "write_atomically", refuse)
        if not has_hard_links:
            full_disk.setattr(type(file), "hardlink_to", refuse)
        session.journey.begin().award(3, 2)
        session.clock.advance(60)
    session.clock.advance(11)
    assert len(notices(session)) == len(list(home.glob("*damaged*"))) == 1
    assert stars(home) == {"1": 3, "3": 2}


def test_everything_in_memory_is_written_again_after_the_folder_is_deleted(home, file):
    family = Family(home)
    family.play(("Ana", "Bo"), winner=0)
    before = family.people.known
    family.session.matches.start(family.session.matches.current.rematch)
    shutil.rmtree(home)
    family.finish(winner=1)  # Ana again, which earns nobody anything.
    later = new_session(home)
    assert later.people.known == before
    assert later.settings == family.session.settings


def test_stars_that_a_lock_keeps_out_are_written_later(home, file):
    session = new_session(home)
    with locked(home):
        session.journey.begin().award(3, 2)
    assert session.people.unsaved_reason == "another window is saving"
    session.clock.advance(11)
    assert stars(home)["3"] == 2
    assert (session.people.unsaved_reason, session.clock.pending) == (None, 0)


def test_quitting_with_unsaved_stars_asks_and_tries_again(home, file):
    session, routes = new_session(home), FakeRoutes()
    with locked(home):
        session.journey.begin().award(3, 2)
        session.documents(routes).quit()
    assert "another window is saving" in routes.question
    assert routes.went_to == []
    routes.answer("Try again")
    assert (routes.went_to, stars(home)["3"]) == (["close"], 2)


_WINDOW = """
import sys
from datetime import date
from pathlib import Path
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.alone import hints
from dropcard_tk.controller.alone.history import History

class Still(Clock):
    now, today, call_later = lambda self: 0.0, date.today, lambda *_: lambda: None

session = Session(Path(sys.argv[1]), Still())
"""
_SOLVING = """
while True:
    number = 1 + len(session.journey.person.stars)
    history = History(date.fromordinal(700_000 + number), session.journey.begin())
    while not (attempt := history.latest).is_solved:
        best = hints.winning_actions(attempt)[0] if attempt.is_solvers else hints.defence(attempt)
        history.add(attempt.play(best))
    print(number, flush=True)
"""
_MIGRATING_AND_MERGING = """
print("ready", flush=True)
library = session.library()
session.people.catch_up_with(library)
files = library.files
named = session.people.directory.named
session.people.merge(named("Ana"), named("Bo"), files)
print("merged", flush=True)
"""


def kill_soon(home, work, seconds):
    """Returns all that the window had said by then."""
    command = [sys.executable, "-c", _WINDOW + work, str(home)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as window:
        said = window.stdout.readline()
        time.sleep(seconds)
        window.kill()
        return (said + window.stdout.read()).decode().split()


@pytest.mark.long
def test_a_hundred_kills_during_puzzles_lose_no_star(home):
    chance = Random(1)
    for _kill in range(100):
        solved = int(kill_soon(home, _SOLVING, chance.uniform(0, 0.02))[-1])
        session = new_session(home)
        assert notices(session) == []
        assert len(session.journey.person.stars) >= solved
        assert set(session.journey.person.stars.values()) == {3}


@pytest.mark.long
def test_kills_during_a_migration_its_awards_and_a_merge_lose_nothing(tmp_path):
    def outcome(home):
        session = new_session(home)
        assert notices(session) == []
        return scores(session), {p.name: (p.stars, p.hats, p.days) for p in session.people.known}

    copy_fixture("2.1", tmp_path / "untouched")
    unmerged = outcome(tmp_path / "untouched")
    copy_fixture("2.1", tmp_path / "whole")
    command = [sys.executable, "-c", _WINDOW + _MIGRATING_AND_MERGING, str(tmp_path / "whole")]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as window:
        window.stdout.readline()
        started = time.monotonic()
        window.stdout.readline()
        seconds = time.monotonic() - started
    merged = outcome(tmp_path / "whole")
    assert merged[1]["Bo"][0] == unmerged[1]["Ana"][0]
    chance = Random(1)
    for kill in range(60):
        copy_fixture("2.1", home := tmp_path / str(kill))
        old_files = contents_of(home)
        said = kill_soon(home, _MIGRATING_AND_MERGING, chance.uniform(0, seconds))
        assert outcome(home) in ([merged] if "merged" in said else [merged, unmerged])
        assert contents_of(home).items() >= old_files.items()
