"""A per-user folder as 1.0 left it. The JSON file beside it holds what 1.0 made of it."""

import json
import shutil

import pytest

from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.settings import Back, Felt, Speed
from tests.support import ROOT

FOLDER = ROOT / "tests/fixtures/folder-1.0"
IN_1_0 = json.loads((ROOT / "tests/fixtures/folder-1.0.json").read_text("utf-8"))


@pytest.fixture
def app(launch, home):
    shutil.copytree(FOLDER, home)
    return launch()


def test_its_settings_matches_and_scores_are_all_there(app):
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


@pytest.mark.parametrize("file", IN_1_0["continued"])
def test_an_unfinished_match_goes_on_as_it_would_have(app, file):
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
    assert saved["version"] == 1
    assert saved["rounds"] == IN_1_0["continued"][file]
