import pytest

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from tests.support import FORK, setup_for, stacked, x11_only


def test_the_pointer_and_the_keys_move_one_highlight(app):
    app.open(FORK)
    app.point_at(*app.spot("up"))
    assert app.scene.focus == "up"
    app.tap("Right")
    assert app.scene.focus == "down"
    app.point_at(*app.spot("menu"))
    app.point_at(450, 200)
    assert app.scene.focus == "down"


@pytest.mark.parametrize(
    ("match", "keys", "action"),
    [
        (FORK, "Up", Move.UP),
        (FORK, "Up Up Down", Move.DOWN),
        (stacked("5D", rules=Rules.MEMORY), "Down", Draw.BOTTOM),
        (stacked("5D"), "Up", Draw.TOP),
    ],
)
def test_up_and_down_mean_up_and_down(app, match, keys, action):
    app.open(match)
    for key in (*keys.split(), "Return"):
        app.press(key)
    assert app.autosaved.record[0][-1] == action
    assert app.session.settings.tips


@pytest.mark.parametrize("key", ["left 1", "right 1", "remove 2"])
def test_focus_that_loses_its_control_never_falls_onto_start(app, key):
    app.session.setup_form.set_seats(3)
    app.click("new")
    while app.scene.focus != key:
        app.tap("Tab")
    for _ in range(4):
        app.press("Return")
        assert app.session.matches.current is None
        assert app.scene.focus != "start"


def test_the_arrows_move_among_cards_and_buttons(app):
    app.open(new_match(setup_for()))
    app.screen.focus = "choose 5H"
    app.window.repaint()
    for arrow, card in (("Right", "6H"), ("Down", "6D"), ("Left", "5D"), ("Up", "5H")):
        app.tap(arrow)
        assert app.scene.focus == f"choose {card}"
    app.open(stacked("5D 9C 3H 8S 6H 2C", "draw", "down"))
    app.tap("Left")
    assert app.scene.focus == "up"
    app.open(stacked("3D 9C 8C JR", "draw", "down"))
    app.screen.focus = "pick 2"
    app.window.repaint()
    app.tap("Right")
    assert app.scene.focus == "pick 4"


@x11_only
@pytest.mark.parametrize("enter", ["Return", "KP_Enter"])
def test_the_keypad_steers_and_presses(app, enter):
    app.open(FORK)
    app.tap("KP_Left")
    app.press(enter)
    assert app.autosaved == FORK.play(Move.UP)


@x11_only
def test_the_keypad_turns_pages_and_edits_names(app):
    app.tap("F1")
    for key, page in (("KP_Next", 1), ("KP_Next", 2), ("KP_Prior", 1)):
        app.tap(key)
        assert app.screen.page == page
    app.tap("Mod-n")
    app.click("name 0")
    app.type("abcd")
    for key in ("KP_Home", "KP_Right", "KP_Delete", "KP_End", "KP_Left", "KP_Delete"):
        app.tap(key)
    assert app.session.setup_form.players[0].name == "ac"


@pytest.mark.parametrize("key", ["space", "Return", "F4"])
def test_alt_keys_reach_the_system_and_play_nothing(app, key):
    passed_on, alt = [], app.window.desktop.modifiers["Alt"]
    app.root.bind_all(f"<KeyPress-{key}>", passed_on.append)
    app.open(FORK)
    app.send(f"<KeyPress-{key}>", state=alt)
    assert app.position == FORK.position
    app.click("up")
    app.send(f"<KeyPress-{key}>", state=alt)
    assert len(passed_on) == 2
    assert app.is_animating
