import pytest

from dropcard_tk.view.shell.system_dialogs import suggest_file_name
from tests.support import AWKWARD_NAMES, FORK
from tests.touched_files import BROKEN, HARMLESS, MATCH


def test_open_reads_touched_files_and_a_bad_one_leaves_the_table(app, choose_file, tmp_path):
    app.open(FORK)
    path, game = tmp_path / "game.json", app.session.matches.current
    choose_file(path)
    for data, cause in BROKEN.values():
        path.write_bytes(data)
        app.press("Mod-o")
        assert cause in app.text
        assert app.scene.cut_text == []
        app.press("Return")
        assert app.screen_name == "PlayScreen"
        assert app.session.matches.current == game
        assert app.autosaved == FORK
    for data in HARMLESS.values():
        path.write_bytes(data)
        app.press("Mod-o")
        assert app.screen_name == "PlayScreen"
        assert app.position == MATCH.position


@pytest.mark.parametrize("answer", ["", ()])
def test_a_cancelled_dialog_does_nothing(app, choose_file, answer):
    app.open(FORK)
    choose_file(answer)
    for keys in ("Mod-o", "Mod-Shift-S"):
        app.press(keys)
    assert app.screen_name == "PlayScreen"
    assert app.position == FORK.position


def test_no_name_can_steer_a_file_name():
    assert suggest_file_name(AWKWARD_NAMES) == "Drop Card x CON exit.json"
