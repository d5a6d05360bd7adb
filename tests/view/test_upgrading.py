"""Per-user folders as each release left them. Beside each is what that release made of it."""

import json
import shutil

import pytest

from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.settings import Back, Felt, Speed
from tests.support import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
IN_1_0, IN_2_0 = (json.loads((FIXTURES / f"folder-{v}.json").read_bytes()) for v in ("1.0", "2.0"))
UNFINISHED = [
    pytest.param(release, file, rounds, id=f"{release}-{file}")
    for release, made in (("1.0", IN_1_0), ("2.0", IN_2_0))
    for file, rounds in made["continued"].items()
]


@pytest.fixture
def upgrade_from(launch, home):
    def upgrade_from(release):
        # The usual copy calls CopyFile2 on Windows, which Wine 8 lacks.
        shutil.copytree(FIXTURES / f"folder-{release}", home, copy_function=shutil.copyfile)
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
    standings = library.scoreboards[Rules.CLASSIC].standings()
    assert {s.name: s.matches for s in standings} == {"Ana": 3, "Bo": 3, "Zoë": 1}
    assert sum(s.matches_won for s in standings) == 3
    app.click("back")
    app.click("continue")
    assert app.session.game.save_status.autosave_path.name == IN_1_0["played last"]


def test_the_settings_matches_and_stars_of_2_0_are_all_there(upgrade_from, home):
    app = upgrade_from("2.0")
    stored = {"speed": Speed.FAST, "volume": 55, "speech_rate": 150, "brief_speech": True}
    stored |= {"auto_count": True, "felt": Felt.BLUE}
    assert {key: getattr(app.session.settings, key) for key in stored} == stored
    assert app.session.player_named("Ana").character == "owl"
    app.click("scores")
    assert {e.file: list(e.wins) for e in app.screen.library.entries} == IN_2_0["wins"]
    for key in ("back", "alone", "person 2"):
        app.click(key)
    assert app.session.journey.person[:2] == ("Zoë", {"1": 3, "2": 2, "2026-12-25": 1})
    for name in ("puzzles.json", "puzzles.json.bak"):
        assert (home / name).read_bytes() == (FIXTURES / "folder-2.0" / name).read_bytes()
    for key in ("back", "continue"):
        app.click(key)
    assert app.session.game.save_status.autosave_path.name == IN_2_0["played last"]


@pytest.mark.parametrize(("release", "file", "rounds"), UNFINISHED)
def test_an_unfinished_match_goes_on_as_it_would_have(upgrade_from, release, file, rounds):
    app = upgrade_from(release)
    app.session.resume(file)
    game = app.session.game
    while game.position.match_winner is None:
        seen = game.position.seen
        if seen.winner is not None:
            game.next_round()
        elif game.acts_by_itself or seen.to_play is None:
            game.act_by_itself()
        else:
            game.act(seen.seat, game.revision, legal_actions(seen)[0])
    saved = json.loads(game.save_status.autosave_path.read_text("utf-8"))
    assert saved["version"] == (2 if saved["rules"] == "hide" else 1)
    assert saved["rounds"] == rounds
