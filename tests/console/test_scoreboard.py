import json

import pytest

from dropcard_tk.cli import main
from tests.support import (
    AWKWARD_NAMES,
    FIXTURES,
    contents_of,
    copy_fixture,
    new_session,
    standings,
    won_by,
    write_matches,
)


def people(capsys):
    assert main(["--scoreboard", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["people"]


@pytest.mark.parametrize("release", ["1.0", "2.0", "2.1"])
def test_it_changes_only_the_cache_and_agrees_with_the_migration(home, capsys, release):
    copy_fixture(release, home)
    files = contents_of(home)
    before = people(capsys)
    assert {path.suffix for path in contents_of(home).keys() - files.keys()} <= {".cache"}
    standings(new_session(home))
    assert (home / "people.json").exists()
    assert people(capsys) == before != []
    assert contents_of(home).items() >= files.items()


def test_it_gives_what_release_2_1_gave(home, capsys):
    copy_fixture("2.1", home)
    expected = json.loads((FIXTURES / "folder-2.1.json").read_bytes())["people"]
    listed = {person["name"]: person for person in people(capsys)}
    assert listed.keys() == expected.keys()
    for name, facts in expected.items():
        assert set(listed[name]["hats"]) >= set(facts.pop("hats", ()))
        assert listed[name].items() >= facts.items()
    assert listed["Zoë"] == {
        **{"name": "Zoë", "character": "owl", "hat": "", "hats": ["flowers"], "stars": 0},
        **{"daily_streak": 0, "beaten": [], "results": expected["Zoë"]["results"]},
    }


def test_it_gives_what_release_2_2_gave(home, capsys):
    copy_fixture("2.2", home)
    assert people(capsys) == json.loads((FIXTURES / "folder-2.2.json").read_bytes())["people"]


def test_with_no_folder_it_lists_nobody_and_makes_none(home, capsys):
    assert people(capsys) == []
    assert not home.exists()


def test_player_2_is_listed_only_once_they_have_earned_something(home, capsys):
    write_matches(home, won_by(0, ("Player 1", "Spieler 2")))
    assert [person["name"] for person in people(capsys)] == ["Player 1"]


def test_in_words_it_keeps_names_as_text_and_names_a_bad_save(home, capsys):
    write_matches(home, won_by(0, (*AWKWARD_NAMES, "a\u202eb")))
    (home / "games" / "bad.json").write_text("{")
    assert main(["--scoreboard"]) == 0
    out, err = capsys.readouterr()
    assert all(f"{name} (" in out for name in (*AWKWARD_NAMES, "a\\u202eb"))
    assert "Classic: matches won 1 of 1, rounds won 1 of 1, streak 1 (best 1)" in out
    assert "bad.json is left out" in err


def test_a_newer_releases_people_are_refused(home, capsys):
    home.mkdir()
    (home / "people.json").write_text('{"version": 2}')
    assert main(["--scoreboard", "--json"]) == 1
    assert "newer version" in json.loads(capsys.readouterr().out)["error"]
