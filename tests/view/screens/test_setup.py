from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.control import State
from tests.support import AWKWARD_NAMES, copy_fixture, scores, stacked, write_save


def test_set_up_changes_a_character_and_adds_a_regular_with_one_click(launch, home):
    write_save(home / "games" / "old.json", stacked("2S", "draw"))
    app = launch()
    for key in ("new", "regular 1", "face 0", "owl", "kind 1", "start"):
        app.click(key)
    assert app.position.setup.names == ("Bo", "Bolt")
    assert [character for character, _ in app.faces] == ["owl", "robot-medium-0"]


def test_the_offer_to_rename_blocks_nothing_and_takes_one_click(launch, home):
    copy_fixture("2.1", home)
    app = launch()
    for key in ("new", "name 0"):
        app.click(key)
    app.type("Lilly")
    assert "Rename Lily to Lilly" in app.text
    assert app.scene.find("start").state is State.READY
    for key in ("rename", "start"):
        app.click(key)
    assert app.position.setup.names == ("Lilly", "Bo")
    assert scores(app.session)["Lilly"] == (0, 2)


def test_the_pointer_passing_by_does_not_stop_the_typing(app):
    app.click("new")
    app.click("name 0")
    app.point_at(*app.spot("wins plus"))
    app.tap("x")
    assert app.scene.focus == "wins plus"
    assert app.session.setup_form.players[0].name == "x"


def test_one_round_is_a_click_away(app):
    for key in ("new", "wins minus", "start"):
        app.click(key)
    assert app.position.setup.wins_needed == 1


def test_set_up_explains_bad_names_keeps_them_and_is_remembered(launch):
    app = launch()
    app.click("new")
    for typed, problem in ((" ", "blank"), ("PLAYER 1", "already has")):
        app.click("name 1")
        app.type(typed)
        app.press("Return")
        assert app.screen_name == "SetupScreen"
        assert problem in app.text
        app.press("Escape")
        app.click("new")
        app.click("name 1")
        assert app.root.focus_get().get() == typed
    app.type("Bo")
    for key in ("left 1", "rules 1", "face 1", "hard", "start"):
        app.click(key)
    setup = app.position.setup
    assert setup.names == ("Bo", "Vector")
    assert setup.players[1].level.value == "hard"
    assert launch().session.setup_form.setup.bare == setup


def test_awkward_names_are_shown_saved_and_restored_as_typed(launch):
    app = launch()
    app.click("new")
    for seat, name in enumerate(AWKWARD_NAMES):
        app.click(f"name {seat}" if seat < 2 else "add")
        app.type(name)
    app.press("Return")
    again = launch(speed=Speed.OFF)
    again.press("Return")
    for name in AWKWARD_NAMES:
        assert f"{name}, choose " in again.text
        again.press("Return")
    assert again.autosaved.setup.names == AWKWARD_NAMES
