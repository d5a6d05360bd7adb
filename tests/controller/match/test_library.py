import os
import shutil

from dropcard_tk.controller.match import library
from tests.support import FakeClock, new_session, random_match, setup_for, write_save


def test_a_large_folder_is_read_in_slices_and_listed_newest_first(home, monkeypatch):
    monkeypatch.setattr(library, "_STEPS_A_SLICE", 5)
    for number in range(20):
        write_save(home / "games" / f"{number}.json", random_match(number), played=1.8e9 - number)
    clock, reports = FakeClock(), []
    games = new_session(home, clock).library(lambda: reports.append(games.is_complete))
    games.refresh()
    assert not games.is_complete
    clock.advance(1)
    assert [entry.file for entry in games.entries] == [f"{number}.json" for number in range(20)]
    assert reports[-1]
    assert clock.pending == 0


def test_a_glance_finds_the_match_to_continue_and_lets_the_window_open_first(home, monkeypatch):
    monkeypatch.setattr(library, "_STEPS_A_SLICE", 15)  # the first slice only lists names
    for number in range(20):
        path = write_save(home / "games" / f"{number}.json", random_match(number, steps=3))
        os.utime(path, (1.7e9 - number, 1.7e9 - number))
    clock = FakeClock()
    games = new_session(home, clock).library()
    games.refresh_for_title()
    assert games.unfinished.file == "0.json"
    read = len(games.entries)
    clock.advance(0.1)
    assert len(games.entries) == read < 20
    clock.advance(1)
    assert len(games.entries) == 20
    assert games.is_complete
    assert clock.pending == 0


def test_a_match_that_is_copied_and_opened_again_counts_once(home):
    original = write_save(home / "export.json", random_match(1))
    for _ in range(2):
        session = new_session(home)
        session.matches.open(original)
    shutil.copy(session.matches.current.save_status.autosave_path, home / "games" / "copy.json")
    shutil.copy(original, home / "games" / "copy without an id.json")
    games = new_session(home).library()
    games.refresh()
    assert len(games.entries) == 3
    assert [standing.matches for standing in games.scoreboard.standings] == [1, 1]


def test_a_match_in_which_nobody_has_chosen_is_not_listed_and_soon_not_continued(home):
    session = new_session(home)
    games = session.library()
    session.matches.start(setup_for(("Cy", "Di")))
    games.refresh()
    assert games.entries == []
    assert games.unfinished.names == ("Cy", "Di")
    session.matches.open(write_save(home / "over.json", random_match(1, steps=3)))
    while session.matches.current.position.match_winner is None:
        session.matches.current.act_by_itself()
    games.refresh()
    assert [entry.names for entry in games.entries] == [("Ana", "Bo")]
    assert games.unfinished is None
