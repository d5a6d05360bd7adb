import pytest

from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.control import State
from tests.support import AWKWARD_NAMES, bare_setup, copy_fixture, scores, stacked, write_save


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
    assert bare_setup(launch().session.setup_form.setup) == setup


def test_awkward_names_are_shown_saved_and_restored_as_typed(launch):
    app = launch()
    app.click("new")
    for seat, name in enumerate(AWKWARD_NAMES):
        app.click(f"name {seat}" if seat < 2 else "add")
        app.type(name)
    app.click("start")
    again = launch(speed=Speed.OFF)
    again.press("Return")
    for name in AWKWARD_NAMES:
        assert f"{name}, choose " in again.text
        again.press("Return")
    assert again.autosaved.setup.names == AWKWARD_NAMES


def set_up_for(app, seats):
    app.session.setup_form.set_seats(seats)
    app.click("new")
    return app.session.setup_form


def seats_with_tools(app):
    keys = (control.key for control in app.scene.controls)
    return [int(key.split()[1]) for key in keys if key.startswith("remove ")]


@pytest.mark.parametrize(("seats", "shown"), [(2, [0, 1]), (4, [0, 1, 2, 3]), (5, [0]), (10, [0])])
def test_a_crowd_shows_the_small_buttons_of_one_seat(app, seats, shown):
    set_up_for(app, seats)
    assert seats_with_tools(app) == shown


def test_the_pointer_brings_a_seats_buttons_and_can_cross_to_them(app):
    form = set_up_for(app, 10)
    x, top = app.spot("face 7")
    app.point_at(x, top)
    for y in range(top, app.spot("kind 7")[1], 3):
        app.point_at(x, y)
        assert seats_with_tools(app) == [7]
    app.click("kind 7")
    assert form.players[7].is_robot


def test_tab_reaches_the_buttons_of_every_seat_in_a_crowd(app):
    set_up_for(app, 10)
    visited = []
    while app.scene.focus != "remove 9":
        app.tap("Tab")
        visited.append(app.scene.focus)
        assert len(visited) < 80
    assert {f"kind {seat}" for seat in range(10)} <= set(visited)


@pytest.mark.parametrize(("seats", "key", "after"), [(10, "remove 0", 9), (6, "add", 7)])
def test_a_double_click_does_not_press_what_has_moved_under_it(app, seats, key, after):
    form = set_up_for(app, seats)
    spot = app.spot(key)
    app.click(key)
    app.wait(0.2)
    app.click_at(*spot)
    assert app.screen_name == "SetupScreen"
    assert len(form.players) == after


def test_enter_goes_on_to_the_next_name_that_can_be_typed(app):
    form = set_up_for(app, 3)
    for key in ("kind 1", "name 0"):
        app.click(key)
    for name in ("Ana", "Chidi"):
        app.type(name)
        app.press("Return")
    assert [player.name for player in form.players[::2]] == ["Ana", "Chidi"]
    assert app.scene.text_box is None


@pytest.mark.parametrize("pointed_at", ["name 0", "start"])
def test_no_run_of_enters_from_a_name_box_starts_the_match(app, pointed_at):
    form = set_up_for(app, 2)
    players = list(form.players)
    app.click("name 0")
    app.point_at(*app.spot(pointed_at))
    for _ in range(6):
        app.press("Return")
        app.point_at(1, 1)
        assert app.scene.focus in ("name 0", "name 1")
    assert app.session.matches.current is None
    assert form.players == players


def test_typing_goes_on_after_the_window_was_minimised(app):
    for key in ("new", "name 0"):
        app.click(key)
    app.type("Ma")
    for event in ("<Unmap>", "<Map>"):
        app.root.event_generate(event)
        app.wait(1)
    for key in ("r", "y", "space", "A", "n", "n"):
        app.press(key)
    assert (app.screen_name, app.session.setup_form.players[0].name) == ("SetupScreen", "Mary Ann")
