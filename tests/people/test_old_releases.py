"""Release 2.1 may go on being played, and what it earns comes in."""

import json

import pytest

from tests.support import Family, contents_of, copy_fixture, new_session, standings


def play_in_2_1(home, name, puzzles):
    path = home / "progress.json"
    progress = json.loads(path.read_bytes())
    entry = next((entry for entry in progress["people"] if entry["name"] == name), None)
    if entry is None:
        progress["people"].append(entry := {"name": name, "stars": {}})
    entry["stars"] |= dict.fromkeys(map(str, puzzles), 3)
    path.write_text(json.dumps(progress))


def forget_links(home):
    """As release 2.2 would have written the file."""
    path = home / "people.json"
    stored = json.loads(path.read_bytes())
    for entry in stored["people"]:
        entry.pop("progress_names", None)
    path.write_text(json.dumps(stored))


def stars(home):
    return {person.name: person.total_stars for person in new_session(home).people.known}


@pytest.fixture
def family(home):
    copy_fixture("2.1", home)
    family = Family(home)
    standings(family.session)
    return family


def test_someone_who_had_no_stars_gets_those_that_they_earn_later(home, family):
    play_in_2_1(home, "Zoë", range(1, 11))
    assert stars(home)["Zoë"] == 30
    assert "propeller" in Family(home)["Zoë"].hats


@pytest.mark.parametrize("was_changed_in_2_2", [False, True])
@pytest.mark.parametrize(
    ("change", "owner"), [("rename", "Opa"), ("merge", "Bo"), ("remove", None)]
)
def test_they_follow_their_person_and_never_go_to_a_new_namesake(
    home, family, change, owner, was_changed_in_2_2
):
    more = {"rename": ["Opa"], "merge": [family["Bo"]], "remove": []}[change]
    getattr(family.people, change)(family["Grandpa"], *more, family.files)
    family.people.add("Grandpa")
    if was_changed_in_2_2:
        forget_links(home)
    expected = stars(home) | ({owner: 8} if owner else {})
    play_in_2_1(home, "Grandpa", [2, 3])
    assert stars(home) == expected
    assert expected["Grandpa"] == 0


def test_an_unchanged_old_file_causes_no_write(home, family):
    family.people.wear(family["Ana"], "")
    before = contents_of(home)
    assert stars(home)["Ana"] == 54
    assert contents_of(home) == before
