import os
import shutil

import pytest

from dropcard_tk.controller.match import library
from dropcard_tk.storage.catalogue import scan
from tests.support import (
    FakeClock,
    FakeRoutes,
    new_session,
    open_file,
    random_match,
    read_scoreboard,
    setup_for,
    write_save,
)


class SlowClock(FakeClock):
    """Every look at it takes a millisecond, as reading a file might."""

    def now(self):
        self.time += 0.001
        return self.time


@pytest.fixture
def session(home):
    """Its folder has 40 unfinished matches, of which `0.json` is the newest."""
    for number in range(40):
        path = write_save(home / "games" / f"{number}.json", random_match(number, steps=3))
        os.utime(path, (1.7e9 - number, 1.7e9 - number))
    return new_session(home, SlowClock())


def test_a_large_folder_is_read_in_slices_and_changes_nobody(home, session):
    reports = []
    games = session.library(lambda: reports.append((games.unfinished.file, games.is_complete)))
    games.read()
    assert not games.is_complete
    session.clock.advance(1)
    assert [entry.file for entry in games.entries] == [f"{number}.json" for number in range(40)]
    assert (reports[0], reports[-1]) == (("0.json", False), ("0.json", True))
    assert session.clock.pending == 0
    assert not (home / "people.json").exists()


def test_continue_waits_for_the_scan_that_is_under_way_and_starts_no_other(session, monkeypatch):
    scans, routes = [], FakeRoutes()
    monkeypatch.setattr(library, "scan", lambda folder: scans.append(folder) or scan(folder))
    games = session.library()
    games.read()
    session.documents(routes).continue_last(games)
    assert routes.went_to == []
    session.clock.advance(1)
    assert (routes.went_to, len(scans)) == (["PlayScreen"], 1)


def test_a_file_that_waits_to_open_gives_way_to_a_new_match(session, tmp_path):
    documents = session.documents(FakeRoutes())
    documents.open_path(write_save(tmp_path / "m.json", random_match(1)))
    documents.start(setup_for(("Cy", "Di")))
    session.clock.advance(1)
    assert session.matches.current.position.setup.names == ("Cy", "Di")


def test_a_match_that_is_copied_and_opened_again_counts_once(home):
    original = write_save(home / "export.json", random_match(1))
    for _ in range(2):
        session = new_session(home)
        open_file(session, original)
    shutil.copy(session.matches.current.saver.autosave_path, home / "games" / "copy.json")
    shutil.copy(original, home / "games" / "copy without an id.json")
    games = new_session(home).library()
    games.read()
    assert len(games.entries) == 3
    assert [standing.matches for standing in read_scoreboard(new_session(home)).standings] == [1, 1]


def test_a_match_in_which_nobody_has_chosen_is_not_listed_and_soon_not_continued(home):
    session = new_session(home)
    games = session.library()
    session.matches.start(setup_for(("Cy", "Di")))
    games.read()
    assert games.entries == []
    assert games.unfinished.names == ("Cy", "Di")
    open_file(session, write_save(home / "over.json", random_match(1, steps=3)))
    while session.matches.current.position.match_winner is None:
        session.matches.current.act_by_itself()
    games.read()
    assert [entry.names for entry in games.entries] == [("Ana", "Bo")]
    assert games.unfinished is None
