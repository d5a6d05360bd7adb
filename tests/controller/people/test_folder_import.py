"""Bringing in another computer's folder."""

import json
import shutil

import pytest

from dropcard_tk.controller.people.folder_import import FolderImport
from tests.support import (
    FakeRoutes,
    Family,
    contents_of,
    copy_fixture,
    new_session,
    open_file,
    scores,
    stacked,
    won_by,
    write_matches,
    write_save,
)


def begin(session, folder):
    routes = FakeRoutes()
    library, order = session.library(), session.play_order
    importing = FolderImport(folder, session.people, library, order, session.clock, routes)
    importing.read(then=lambda: None)
    session.clock.advance(1)
    return importing, routes


def bring_in(session, folder, old_stars_go_to=None):
    importing, routes = begin(session, folder)
    importing.confirm()
    session.clock.advance(1)
    if old_stars_go_to:
        routes.arguments[0].answer(session.people.directory.named(old_stars_go_to))
    assert "The folder is brought in" in routes.question


def plan(importing):
    return {
        one.person.name: None if one.is_removed else [person.name for person in one.joins]
        for one in importing.arrivals
    }


def lasting_contents(folder):
    files = contents_of(folder)
    return {path: data for path, data in files.items() if path.suffix not in (".cache", ".bak")}


@pytest.fixture
def family(home):
    family = Family(home)
    family.play(("Ana", "Di"), winner=0)
    family.session.journey.choose(family["Ana"])
    family.session.journey.begin().award(60, 3)
    return family


@pytest.mark.parametrize("release", ["1.0", "2.0", "2.1", "2.2"])
def test_every_released_folder_adds_up_stays_as_it_is_and_comes_in_once(
    home, tmp_path, family, release
):
    copy_fixture(release, other := tmp_path / "other")
    copy_fixture(release, tmp_path / "opened")
    alone = new_session(tmp_path / "opened")
    expected = scores(alone)
    stars = {person.name: person.total_stars for person in alone.people.known}
    for name, won in (("Ana", 1), ("Di", 0)):
        earlier = expected.get(name, (0, 0))
        expected[name] = earlier[0] + won, earlier[1] + 1
    stars |= {"Ana": stars.get("Ana", 0) + 3, "Di": 6 if release == "2.0" else 0}
    theirs, owner = contents_of(other), "Di" if release == "2.0" else None

    bring_in(family.session, other, owner)
    assert scores(family.session) == expected
    assert {person.name: person.total_stars for person in family.people.known} == stars
    assert contents_of(other) == theirs

    once = lasting_contents(home)
    bring_in(family.session, other, owner)
    assert lasting_contents(home) == once


def test_it_says_who_joins_whom_before_it_changes_anything(home, tmp_path, family):
    copy_fixture("2.2", other := tmp_path / "other")
    family.people.rename(family["Ana"], "Lily", family.files)
    before = lasting_contents(home)
    importing, _routes = begin(family.session, other)
    assert plan(importing) == {"Lilly": ["Lily"], "Bo": [], "Mum": []}
    assert importing.new_matches == 3
    assert lasting_contents(home) == before


def test_a_copy_of_this_folder_brings_its_renames_removals_and_later_moves(home, tmp_path, family):
    open_file(family.session, write_save(tmp_path / "m.json", stacked("5D", names=("Ana", "Di"))))
    shutil.copytree(home, tmp_path / "other", copy_function=shutil.copyfile)
    other = Family(tmp_path / "other")
    open_file(other.session, tmp_path / "m.json")
    other.session.matches.current.act_by_itself()
    other.people.rename(other["Ana"], "Anna", other.files)
    other.people.remove(other["Di"], other.files)
    assert plan(begin(family.session, tmp_path / "other")[0]) == {"Anna": ["Ana"], "Di": None}
    bring_in(family.session, tmp_path / "other")
    assert scores(family.session) == {"Anna": (1, 1)}
    assert sorted(file.actions for file in family.files) == [4, 4]


def test_old_saves_stay_with_their_own_person_when_a_name_has_changed_hands(home, tmp_path, family):
    write_matches(tmp_path / "other", won_by(0, ("Ana", "Ed")))
    shutil.copyfile(home / "people.json", tmp_path / "other" / "people.json")
    family.people.rename(family["Ana"], "Anna", family.files)
    family.people.add("Ana")
    bring_in(family.session, tmp_path / "other")
    assert scores(family.session) == {"Anna": (2, 2), "Ana": (0, 0), "Di": (0, 1), "Ed": (0, 1)}


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"settings.json": '{"editor": "vim"}'}, "holds no Drop Card people or matches"),
        ({"people.json": '{"version": 2}'}, "people.json: it was saved by a newer version"),
        ({"people.json": '{"people": ['}, "people.json: it is cut short"),
        ({"progress.json": ""}, "progress.json: it is empty"),
        ({"games/a.json": json.dumps({"format": "dropcard", "version": 99})}, "a newer version"),
    ],
)
def test_a_foreign_damaged_or_newer_folder_is_refused(home, tmp_path, family, files, says):
    (tmp_path / "other" / "games").mkdir(parents=True)
    for name, text in files.items():
        (tmp_path / "other" / name).write_text(text)
    before = lasting_contents(home)
    assert says in begin(family.session, tmp_path / "other")[1].question
    assert lasting_contents(home) == before


def test_this_computers_own_folder_is_refused(home, family):
    assert "own folder" in begin(family.session, home)[1].question


def test_one_damaged_save_is_named_and_the_rest_come_in(tmp_path, family):
    copy_fixture("2.2", other := tmp_path / "other")
    (other / "games" / "bad.json").write_text("")
    importing, _routes = begin(family.session, other)
    assert (importing.other.warnings, importing.new_matches) == (
        ["bad.json is left out: it is empty."],
        3,
    )


def test_it_is_refused_if_what_it_showed_is_no_longer_true(home, tmp_path, family):
    copy_fixture("2.2", other := tmp_path / "other")
    importing, routes = begin(family.session, other)
    Family(home).people.add("Mum")
    importing.confirm()
    assert "changed in another window" in routes.question
    assert family["Lilly"] is None
