"""A person keeps everything through a rename or a merge, and no save is rewritten for one."""

import json

import pytest

from dropcard_tk.engine.players import NameProblem
from dropcard_tk.engine.rules import Rules
from tests.support import (
    Family,
    contents_of,
    new_session,
    scores,
    setup_for,
    stacked,
    standings,
    won_by,
    write_matches,
    write_save,
)


@pytest.fixture
def family(home):
    """Lily won twice before saves had ids, and once since."""
    write_matches(home, won_by(0, ("Lily", "Bo")), won_by(1, ("Bo", "LILY")))
    family = Family(home)
    family.play(("Lily", "Bo"), winner=0)
    family.session.journey.choose(family["Lily"])
    family.session.journey.begin().award(1, 3)
    return family


def test_a_renamed_person_keeps_their_saves_even_when_someone_takes_the_old_name(home, family):
    saves, before = contents_of(home / "games"), family["Lily"]
    family.people.rename(before, " Lilly ", family.files)
    assert contents_of(home / "games") == saves
    family.play(("Lily", "Bo"), winner=1)
    assert scores(new_session(home)) == {"Lilly": (3, 3), "Bo": (1, 4), "Lily": (0, 1)}
    assert family["Lilly"]._replace(name="Lily", earlier_names={}, renames=0) == before


def test_two_people_can_swap_names(home, family):
    for old, new in (("Lily", "x"), ("Bo", "Lily"), ("x", "Bo")):
        family.people.rename(family[old], new, family.files)
    assert scores(new_session(home)) == {"Bo": (3, 3), "Lily": (0, 3)}


def test_a_save_that_arrives_later_with_no_known_id_links_by_name(home, family):
    family.people.rename(family["Lily"], "Lilly", family.files)
    write_matches(home, won_by(0, ("Lily", "Bo")))
    assert scores(family.session)["Lilly"] == (4, 4)
    family.people.add("Lily")
    foreign = won_by(0, ("Lily", "Cy"))
    players = [player._replace(person_id="elsewhere") for player in foreign.setup.players]
    write_matches(home, foreign.with_players(players))
    assert scores(family.session)["Lily"][0] > 0
    assert scores(family.session)["Cy"] == (0, 1)


def test_a_match_shows_the_new_name_and_its_file_keeps_the_old_one(home, family):
    path = write_save(home / "games" / "open.json", stacked("", names=("Lily", "Bo")))
    family.people.rename(family["Lily"], "Lilly", family.files)
    family.session.matches.resume(path.name, [])
    assert family.session.matches.current.position.setup.names == ("Lilly", "Bo")
    seat = json.loads(path.read_bytes())["players"][0]
    assert (seat["name"], seat["id"]) == ("Lily", family["Lilly"].id)
    assert len(list(home.glob("games/*.json"))) == 4


def test_a_merge_adds_up_matches_stars_and_hats_and_deletes_nothing(home, family):
    family.play(("Lilly", "Bo"), winner=1)
    family.play(("Lilly", "Lily", "Bo"), winner=0)
    family.session.journey.choose(family["Lilly"])
    for number, stars in ((1, 1), (2, 3), (3, 3)):
        family.session.journey.begin().award(number, stars)
    saves, lilly = contents_of(home / "games"), family["Lilly"]
    family.people.merge(family["Lily"], lilly, family.files)
    later = new_session(home)
    assert scores(later) == {"Lilly": (4, 5), "Bo": (1, 5)}
    person = later.people.directory.named("Lilly")
    assert (person.id, person.character) == (lilly.id, lilly.character)
    assert person.stars == {"1": 3, "2": 3, "3": 3}
    assert person.hats == {"laurel", "beret", "propeller"}
    assert contents_of(home / "games") == saves


def test_someone_removed_stays_away_and_their_rivals_keep_their_results(home, family):
    saves = contents_of(home / "games")
    family.people.remove(family["Lily"], family.files)
    assert scores(new_session(home)) == {"Bo": (0, 3)}
    assert contents_of(home / "games") == saves
    assert new_session(home).setup_form.setup.names == ("Player 1", "Bo")
    family.play(("Lily", "Bo"), winner=1)
    assert scores(family.session) == {"Bo": (1, 4), "Lily": (0, 1)}
    assert family["Lily"].stars == {}


def test_a_name_that_is_taken_or_looks_taken_is_refused(family):
    lily = family["Lily"]
    assert family.people.name_problem("B\u200bO", lily) is NameProblem.REPEATED
    assert family.people.name_problem("lily", None) is NameProblem.REPEATED
    assert family.people.name_problem("LILY", lily) is None


@pytest.mark.parametrize("is_in_another_window", [False, True])
def test_a_rename_in_the_middle_of_a_match_leaves_one_person_with_the_win(
    home, is_in_another_window
):
    family = Family(home)
    family.session.journey.choose(family.people.add("Lily"))
    family.session.matches.start(family.session.journey.match_against("easy"))
    window = Family(home) if is_in_another_window else family
    window.people.rename(window["Lily"], "Lilly", window.files)
    family.finish(winner=0)
    assert family.session.matches.current.position.setup.names == ("Lilly", "Pip")
    assert [file.names for file in family.files] == [("Lily", "Pip")]
    (person,) = new_session(home).people.known
    assert (person.name, person.beaten) == ("Lilly", {"easy"})
    assert standings(family.session)["Lilly"].results[Rules.MEMORY].matches_won == 1


def test_the_next_player_1_is_not_the_one_who_took_a_name(home):
    family = Family(home)
    family.play(("Player 1", "Player 2"), winner=0)
    assert [person.name for person in family.people.known] == ["Player 1"]
    family.people.rename(family["Player 1"], "Ana", family.files)
    family.session.matches.start(setup_for(("Player 1", "Player 2")))
    family.finish(winner=1)
    assert scores(family.session) == {"Ana": (1, 1), "Player 1": (0, 1), "Player 2": (1, 2)}
