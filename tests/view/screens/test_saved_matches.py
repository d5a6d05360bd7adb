from dropcard_tk.storage.savegame import load
from tests.support import FORK, bare, random_match, setup_for, stacked, write_save


def test_saved_matches_continue_export_and_delete(launch, home, choose_file, tmp_path):
    write_save(home / "games" / "old.json", FORK, played=1.7e9)
    write_save(home / "games" / "new.json", random_match(1, setup_for(("Cy", "Di"))), played=1.8e9)
    app = launch()
    app.click("saved")
    assert all(words in app.text for words in (" won", "in play", "Jan 2027", "one round"))
    assert len(app.faces) == 4
    choose_file(tmp_path / "export.json")
    app.click("export 1")
    assert bare(load(tmp_path / "export.json").match) == FORK
    for answer, files in (("Keep it", 2), ("Delete", 1)):
        app.click("delete 0")
        app.click(answer)
        assert len(list((home / "games").glob("*.json"))) == files
    app.click("continue 0")
    assert app.position == FORK.position


def test_deleting_the_match_on_the_table_shows_a_current_scoreboard_and_then_the_title(app):
    app.open(stacked("2S", "draw"))
    app.tap("Mod-b")
    assert "1 of 1" in app.text
    app.press("Mod-g")
    for key in ("delete 0", "Delete"):
        app.click(key)
    app.press("Escape")
    assert app.screen_name == "ScoreboardScreen"
    assert "1 of 1" not in app.text
    app.press("Escape")
    assert app.screen_name == "TitleScreen"
    assert "Continue" not in app.text


def test_a_file_is_opened_from_here(app, choose_file, tmp_path):
    choose_file(write_save(tmp_path / "a.json", FORK))
    assert app.scene.find("open") is None
    for key in ("saved", "open"):
        app.click(key)
    assert app.position == FORK.position
