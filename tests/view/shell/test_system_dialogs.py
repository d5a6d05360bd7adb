import pytest

from dropcard_tk.view.shell.system_dialogs import suggest_file_name
from tests.support import AWKWARD_NAMES, FORK, LONG_NAMES, NAMES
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
    assert suggest_file_name(AWKWARD_NAMES) == "Drop Card x CON exit ab s0 Mia.json"


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (NAMES[:4], "Drop Card Ana Bo Chidi Dana.json"),
        (("Ana", "❤️", "सीता"), "Drop Card Ana सीता +1.json"),
    ],
)
def test_a_file_name_leaves_nobody_out(names, expected):
    assert suggest_file_name(names) == expected


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES, ["𠮷" * 40] * 10, ["Я" * 40] * 10])
@pytest.mark.parametrize("players", range(2, 11))
def test_a_file_name_names_or_counts_every_player_and_can_be_written(tmp_path, names, players):
    path = tmp_path / suggest_file_name(names[:players])
    named, _plus, counted = path.stem.removeprefix("Drop Card").partition("+")
    assert set(named.split()) <= {name.replace(" ", "") for name in names}
    assert len(named.split()) + int(counted or 0) == players
    path.touch()
