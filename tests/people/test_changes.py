"""What a player begins belongs to the person that it began with, and to nobody else."""

import errno
import json
import os
import time

import pytest

from dropcard_tk.controller.match.podium import Podium
from dropcard_tk.controller.people.scoreboard_page import ScoreboardPage
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.people.hats import CROWN
from dropcard_tk.storage.safe_files import locked
from dropcard_tk.storage.savegame import load
from dropcard_tk.text.names import without_isolates
from tests.support import (
    FakeClock,
    FakeRoutes,
    Family,
    new_session,
    open_file,
    stacked,
    won_by,
    write_save,
)


@pytest.fixture
def family(home):
    family = Family(home)
    family.play(("Ana", "Bo", "Cy"), winner=0)
    for name, puzzles in (("Ana", (1, 2)), ("Bo", (3,))):
        family.session.journey.choose(family[name])
        for puzzle in puzzles:
            family.session.journey.begin().award(puzzle, 3)
    return family


def page_of(family):
    routes = FakeRoutes()
    library = family.session.library()
    library.read()
    return ScoreboardPage(library, family.people, routes), routes


def ask_to_merge(family, name, into):
    page, routes = page_of(family)
    page.merge(family[name])
    question, _people = routes.arguments
    question.answer(family[into])
    return routes


def test_a_puzzle_earns_nobody_anything_once_its_person_is_removed(family):
    table = PuzzleTable(4, family.session.journey, family.session.pacing)
    family.people.remove(family["Bo"], family.files)
    before = family.session.people_store.value
    table.solver.award(4, 3)
    assert family.session.people_store.value == before
    assert without_isolates(table.prompt.words) == "Bo has been removed."
    assert (family.session.journey.person.name, family.session.journey.must_ask_who_plays) == (
        "Player 1",
        True,
    )


def test_a_puzzle_follows_its_person_through_a_rename_and_a_merge(home):
    family = Family(home)
    solver = family.session.journey.begin()
    family.people.rename(solver.person, "Ana", [])
    solver.award(1, 3)
    family.people.merge(family["Ana"], family.people.add("Bo"), [])
    family.session.journey.begin().award(2, 2)
    assert [(p.name, p.stars) for p in family.people.known] == [("Bo", {"1": 3, "2": 2})]


def test_a_merge_into_someone_who_has_since_been_removed_is_refused(home, family):
    routes, other = ask_to_merge(family, "Ana", "Bo"), Family(home)
    other.people.remove(other["Bo"], other.files)
    routes.answer("Merge")
    assert "Bo has been removed" in without_isolates(routes.question)
    assert new_session(home).people.known == other.people.known


@pytest.mark.parametrize(("leaving", "kept"), [("Cy", "Ana"), ("Ana", "Cy")])
def test_removing_someone_who_has_since_been_merged_is_refused(home, family, leaving, kept):
    (page, routes), other = page_of(family), Family(home)
    page.remove(family["Cy"])
    other.people.merge(other[leaving], other[kept], other.files)
    routes.answer("Remove")
    assert "Cy has been changed in another window" in without_isolates(routes.question)
    assert new_session(home).people.known == other.people.known


def test_a_question_follows_a_rename(home, family):
    routes, other = ask_to_merge(family, "Ana", "Bo"), Family(home)
    other.people.rename(other["Bo"], "Bob", other.files)
    routes.answer("Merge")
    assert [(p.name, p.total_stars) for p in family.people.known] == [("Bob", 9), ("Cy", 0)]


def test_a_change_that_waited_for_the_disk_is_dropped_once_it_is_untrue(home, family):
    with locked(home):
        family.people.merge(family["Ana"], family["Bo"], [])
    other = Family(home)
    other.people.remove(other["Bo"], [])
    family.session.clock.advance(11)
    assert family["Ana"].total_stars == 6
    assert [notice.title for notice in family.session.people_store.notices] == [
        "Nothing was changed"
    ]


def test_a_merge_earns_its_hat_at_once_and_keeps_a_lowered_reward(family):
    family.session.journey.begin().keep(9, (), 1)
    family.session.journey.choose(family["Ana"])
    family.session.journey.begin().keep(8, (), 2)
    family.people.merge(family["Bo"], family["Ana"], [])
    assert family["Ana"].hat == "propeller"
    assert [family.session.journey.begin().limit_on(puzzle) for puzzle in (8, 9)] == [2, 1]


def test_nobody_sits_twice_in_the_rematch_after_a_merge(family):
    family.people.merge(family["Ana"], family["Cy"], family.files)
    family.session.documents(FakeRoutes()).rematch()
    players = family.session.matches.current.position.setup.players
    assert sorted((player.name, player.hat == CROWN) for player in players) == [
        ("Bo", False),
        ("Cy", True),
    ]


@pytest.mark.parametrize("change", ["merge", "remove"])
def test_a_rematch_that_has_lost_its_rival_says_so_and_starts_nothing(home, change):
    family, routes = Family(home), FakeRoutes()
    family.play(("Ana", "Bo"), winner=0)
    into = [family["Ana"]] if change == "merge" else []
    getattr(family.people, change)(family["Bo"], *into, family.files)
    family.session.documents(routes).rematch()
    assert "The players have changed" in routes.question
    assert family.session.matches.current.finished
    assert new_session(home).setup_form.setup.names == ("Ana", "Player 2")


@pytest.mark.parametrize("command", ["export", "save_as"])
def test_a_players_own_file_has_todays_names_and_is_the_same_match(home, tmp_path, family, command):
    family.people.rename(family["Ana"], "Anna", family.files)
    family.session.matches.table.follow_people()
    library, routes = family.session.library(), FakeRoutes()
    routes.file = tmp_path / "Drop Card Anna Bo Cy.json"
    arguments = (
        (library, family.people.match_as_today(family.files[0])) if command == "export" else ()
    )
    getattr(family.session.documents(routes), command)(*arguments)
    assert load(routes.file).match.setup.names == ("Anna", "Bo", "Cy")
    open_file(family.session, routes.file)
    assert len(family.files) == 1


@pytest.mark.parametrize("says_when", [True, False])
def test_a_match_from_years_ago_was_not_won_today(home, says_when):
    path = write_save(home / "old.json", won_by(0), played=1e9 if says_when else None)
    os.utime(path, (1e9, 1e9))
    family = Family(home)
    open_file(family.session, path)
    podium = Podium(family.session.matches.current.finished, {})
    assert podium.tally(family.files, family.people.directory, time.time()) == [(0, 0), (1, 0)]


def test_the_order_and_the_ending_are_written_once_the_disk_has_room(home, monkeypatch):
    def refuse(*_arguments, **_options):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    family = Family(home)
    open_file(family.session, write_save(home / "older.json", stacked("5D", names=("Di", "Ed"))))
    with monkeypatch.context() as full_disk:
        for module in ("user_file", "autosave"):
            full_disk.setattr(f"dropcard_tk.storage.{module}.write_atomically", refuse)
        family.play(("Ana", "Bo"), winner=0)
        open_file(family.session, write_save(home / "new.json", stacked("7H")))
    family.session.documents(FakeRoutes()).quit()
    library = new_session(home).library()
    library.read()
    assert library.unfinished.names == ("Ana", "Bo")
    assert (home / "endings.txt").read_text().split()[1:] == ["1-0"]


def test_a_days_bad_stars_are_set_aside_and_its_streak_stays(home):
    today = str(FakeClock().today())
    home.mkdir()
    ana = {"id": "a", "name": "Ana", "stars": {today: 4}, "days": [today]}
    (home / "people.json").write_text(json.dumps({"version": 1, "alone": "a", "people": [ana]}))
    journey = new_session(home).journey
    assert (journey.result_line(journey.today), journey.person.days) == ("", {journey.today})
