"""Per-user folders as each release left them. Beside each is what that release made of it."""

import json

import pytest

from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Back, Felt, Speed
from tests.support import FIXTURES, copy_fixture, read_scoreboard

IN_1_0, IN_2_0, IN_2_1 = (
    json.loads((FIXTURES / f"folder-{release}.json").read_bytes())
    for release in ("1.0", "2.0", "2.1")
)
UNFINISHED = [
    pytest.param(release, file, rounds, id=f"{release}-{file}")
    for release, made in (("1.0", IN_1_0), ("2.0", IN_2_0), ("2.1", IN_2_1))
    for file, rounds in made["continued"].items()
]


@pytest.fixture
def upgrade_from(launch, home):
    def upgrade_from(release):
        copy_fixture(release, home)
        return launch()

    return upgrade_from


def test_the_settings_matches_and_scores_of_1_0_are_all_there(upgrade_from):
    app = upgrade_from("1.0")
    settings = app.session.settings
    stored = {"speed": Speed.FAST, "showing_seconds": 5, "sound": False, "four_colours": True}
    stored |= {"large_text": True, "back": Back.OCEAN, "felt": Felt.PLUM}
    assert {key: getattr(settings, key) for key in stored} == stored
    assert settings.tips_seen == {"choose", "draw"}
    assert settings.last_setup.wins_needed == 3
    app.click("scores")
    library = app.screen.library
    assert {entry.file: list(entry.wins) for entry in library.entries} == IN_1_0["wins"]
    standings = read_scoreboard(app.session).standings
    classic = {
        s.player.name: s.results[Rules.CLASSIC] for s in standings if Rules.CLASSIC in s.results
    }
    assert {name: r.matches for name, r in classic.items()} == {"Ana": 3, "Bo": 3, "Zoë": 1}
    assert sum(results.matches_won for results in classic.values()) == 3
    app.click("back")
    app.click("continue")
    assert app.session.matches.current.saver.autosave_path.name == IN_1_0["played last"]


def test_the_settings_matches_and_stars_of_2_0_are_all_there(upgrade_from, home):
    app = upgrade_from("2.0")
    stored = {"speed": Speed.FAST, "volume": 55, "speech_rate": 150, "brief_speech": True}
    stored |= {"auto_count": True, "felt": Felt.BLUE}
    assert {key: getattr(app.session.settings, key) for key in stored} == stored
    app.click("scores")
    assert app.session.people.directory.named("Ana").character == "owl"
    assert {e.file: list(e.wins) for e in app.screen.library.entries} == IN_2_0["wins"]
    for key in ("back", "alone"):
        app.click(key)
    app.wait(0.1)
    app.click_label("Zoë")
    person = app.session.journey.person
    assert (person.name, person.stars) == ("Zoë", {"1": 3, "2": 2, "2026-12-25": 1})
    for name in ("puzzles.json", "puzzles.json.bak"):
        assert (home / name).read_bytes() == (FIXTURES / "folder-2.0" / name).read_bytes()
    for key in ("back", "continue"):
        app.click(key)
    assert app.session.matches.current.saver.autosave_path.name == IN_2_0["played last"]


def test_the_people_of_2_1_are_all_there_and_its_files_stay(upgrade_from, home):
    app = upgrade_from("2.1")
    app.click("scores")
    for name, facts in IN_2_1["people"].items():
        app.click_label(name)
        assert (f"{facts.get('stars')} stars" in app.text) == bool(facts.get("stars"))
        for results in facts["results"].values():
            figures = (
                "Matches won: {matches_won} of {matches}, Rounds won: {rounds_won} of {rounds}"
            )
            assert figures.format(**results) in " ".join(app.scene.spoken)
    for key in ("back", "alone"):
        app.click(key)
    app.wait(0.1)
    assert (app.screen_name, app.session.journey.person.name) == ("PlayAloneScreen", "Ana")
    for key in ("back", "continue"):
        app.click(key)
    assert app.session.matches.current.saver.autosave_path.name == IN_2_1["played last"]
    old = FIXTURES / "folder-2.1"
    for name in ("progress.json", "progress.json.bak"):
        assert (home / name).read_bytes() == (old / name).read_bytes()
    characters = [json.loads((f / "settings.json").read_bytes())["characters"] for f in (home, old)]
    assert characters[0] == characters[1]


@pytest.mark.parametrize(("release", "file", "rounds"), UNFINISHED)
def test_an_unfinished_match_goes_on_as_it_would_have(upgrade_from, release, file, rounds):
    app = upgrade_from(release)
    app.session.matches.resume(file, [])
    live = app.session.matches.current
    while live.position.match_winner is None:
        seen = live.position.seen
        if seen.winner is not None:
            live.next_round()
        elif live.acts_by_itself or seen.to_play is None:
            live.act_by_itself()
        else:
            live.act(seen.seat, live.revision, legal_actions(seen)[0])
    saved = json.loads(live.saver.autosave_path.read_text("utf-8"))
    assert saved["version"] == (2 if saved["rules"] == "hide" else 1)
    assert saved["rounds"] == rounds
