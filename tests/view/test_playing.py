import pytest

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.observation import Phase, Rules
from dropcard_tk.storage.settings import Speed
from tests.support import AWKWARD_NAMES, played, setup_for, stacked, stuck_match

FORK = stacked("5D 9C 3H 8S 6H 2C 7D 4S", "draw", "down")


@pytest.mark.long
def test_enter_alone_plays_a_match_from_first_launch(app):
    for _ in range(300):
        app.press("Return")
        app.finish_animation()
        assert "Drop Card" in app.root.title()
        if app.session.game and app.position.match_winner is not None:
            break
    assert (" wins" in app.text, max(app.position.wins)) == (True, 2)
    assert app.autosaved.position == app.position
    assert {"count", "flip", "burn", "win"} <= set(app.sounds)
    app.wait(2)
    assert (app.screen_name, bool(app.screen.playback)) == ("FinaleScreen", True)
    app.tap("Return")
    assert (app.screen_name, app.screen.playback, app.clock.pending) == ("FinaleScreen", None, 0)
    app.press("Return")
    assert app.position.setup.names == ("Player 2", "Player 1")


@pytest.mark.long
def test_the_mouse_alone_plays_a_match(launch):
    app = launch(speed=Speed.OFF)
    for key in ("new", "start", "choose 7H", "random", "take back", "choose JB"):
        app.click(key)
    assert app.position.seen.lost == (CARDS["7H"], CARDS["JB"])
    while app.position.match_winner is None:
        app.click(app.scene.focus) if app.scene.focus else app.wait(2)
    assert max(app.position.wins) == 2


def test_quitting_in_mid_turn_and_continuing(launch):
    app = launch()
    app.open(stacked("5D 9C 3H 8S 6H 2C", "draw"))
    app.press("Return")
    app.press("Mod-q")
    again = launch(tips=False)
    assert "Continue" in again.text
    assert ("Ana" in again.text, len(again.faces)) == (True, 2)
    again.press("Return")
    assert again.position.seen.burnt == (CARDS["5D"], CARDS["2C"])
    assert "Ana, which way?" in again.text


def test_clicking_the_cards_of_the_row(app):
    app.open(FORK)
    cards = [control for control in app.scene.controls if control.key == "up"]
    app.click("row")
    assert "A count of 2 does not land there" in app.text
    app.wait(1)
    app.click_at(*(round(units * app.scene.unit) for units in cards[0].box.centre))
    assert app.autosaved == FORK.play(Move.UP)


def test_an_impossible_action_says_why(app):
    app.open(stacked("JR", "draw"))
    app.click("pick 1")
    assert "That joker is already face up." in app.text
    app.open(stacked("3D 9C 8C 6H", "draw", "down"))
    before = app.position
    app.click("up")
    assert "Only 2 cards lie above, so you cannot go up 6." in app.text
    assert app.position == before


def test_a_turns_cards_stay_until_the_next_player_acts(app):
    app.open(FORK.play(Move.UP))
    assert ("cards/5D" in repr(app.scene.static), "burnt" in app.text) == (True, False)
    app.press("Return")
    app.finish_animation()
    assert ("cards/5D" in repr(app.scene.static), "3 burnt" in app.text) == (False, True)


def test_a_number_that_fits_neither_way_is_explained(app):
    before, action = stuck_match()
    app.open(before)
    app.click(str(action))
    app.finish_animation()
    assert "A number too big to count either way" in app.text


def test_the_burnt_pile_opens(app):
    app.open(played(FORK, "up", "draw"))
    app.click("burnt")
    assert "3 burnt cards" in app.text
    app.press("Escape")
    assert app.screen_name == "PlayScreen"


def test_the_odds_are_the_true_ones(app):
    app.open(stacked("JR", "draw", lost="AS 2S 3S 4S"))
    assert "4 in 41 chance that the next" in app.text


def test_set_up_explains_bad_names_keeps_them_and_is_remembered(launch):
    app = launch()
    app.click("new")
    for typed, problem in ((" ", "blank"), ("PLAYER 1", "already has")):
        app.click("name 1")
        app.type(typed)
        app.press("Return")
        assert (app.screen_name, problem in app.text) == ("SetupScreen", True)
        app.press("Escape")
        app.click("new")
        app.click("name 1")
        assert app.root.focus_get().get() == typed
    app.type("Bo")
    for key in ("left 1", "rules 1", "face 1", "hard", "start"):
        app.click(key)
    setup = app.position.setup
    assert (setup.names, setup.players[1].level.value) == (("Bo", "Vector"), "hard")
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


@pytest.mark.parametrize("last", ["🦄", "👩‍👩‍👧", "🇳🇴", "e\u0308"], ids=ascii)
def test_backspace_removes_a_whole_emoji(app, last):
    app.click("new")
    app.click("name 0")
    app.type(f"Mia{last}{last}")
    for key in ("End", "BackSpace", "Left", "Delete", "x"):
        app.tap(key)
    assert app.session.setup_form.players[0].name == "Miax"


def test_each_tip_shows_once_never_blocks_enter_and_can_return(launch):
    app = launch(speed=Speed.OFF)
    tip = "Your cards hide in this row"
    app.open(stacked("5D"))
    assert tip in app.text
    app.press("Return")
    assert app.position.seen.phase is Phase.MOVE
    app.open(stacked("6D"))
    assert tip not in app.text
    app.press("Mod-comma")
    app.click("tips 0")
    app.press("Escape")
    assert tip in app.text
    for key in ("menu", "tips", "back"):
        app.click(key)
    assert (tip in app.text, "Ana, draw the top card." in app.text) == (False, True)


@pytest.mark.parametrize(
    ("stop", "go_on"), [("F1", "Escape"), ("Mod-p", "Mod-p"), ("Return", "Return")]
)
def test_a_table_of_computers_can_be_watched_paused_and_left(launch, stop, go_on):
    app = launch(speed=Speed.OFF)
    app.navigator.documents.start(setup_for(rules=Rules.MEMORY, wins=9, computers=[0, 1]))
    app.wait(0.3)
    assert not app.position.events
    assert [character for character, _ in app.faces] == ["robot-medium-0", "robot-medium-1"]
    app.wait(0.6)
    app.tap(stop)
    app.wait(30)
    assert (len(app.position.events), app.clock.pending) == (1, 0)
    app.tap(go_on)
    while app.position.round_number == 1:
        app.wait(5)
        assert app.clock.pending
    app.press("Mod-w")
    assert (app.screen_name, app.clock.pending) == ("TitleScreen", 0)


def test_computers_wait_under_an_open_menu_and_a_file_dialog(app, monkeypatch):
    app.open(stacked("5D", computers=[0]))
    before = app.position
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: app.clock.advance(30))
    app.tap("Mod-o")
    monkeypatch.setattr(app.window.desktop, "menu_is_open", lambda: True)
    app.wait(30)
    assert app.position == before
    monkeypatch.undo()
    app.wait(1.2)
    assert app.position != before


@pytest.mark.parametrize("computers", [[0], []], ids=["a computer", "a showing"])
def test_the_table_waits_while_the_window_is_minimised(app, computers):
    app.open(stacked("5D", "draw", rules=Rules.MEMORY, computers=computers))
    if not computers:
        app.click("down")
    before = app.position, app.screen.playback
    app.root.withdraw()  # which unmaps it as minimising does, with no window manager needed
    app.update()
    app.wait(60)
    assert (app.position, app.screen.playback, app.clock.pending) == (*before, 0)
    app.root.deiconify()
    app.update()
    app.wait(15)
    assert (app.position, app.screen.playback) != before
