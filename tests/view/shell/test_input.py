from collections import Counter
from itertools import cycle
from random import Random

import pytest

from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import PersonQuestion
from dropcard_tk.controller.transition import public_position
from dropcard_tk.controller.wardrobe import SeatWardrobe, Wardrobe
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text import language
from dropcard_tk.view.speech import engines
from tests.support import (
    FORK,
    NAMES,
    bare,
    random_match,
    setup_for,
    stacked,
    x11_only,
)
from tests.view.speech.listener import Ear

OPENING = "5D 9C 3H 8S 6H 2C 7D 4S"

LAST_MOVE = stacked(OPENING, "draw", "down")

speeds = pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])

KEYS = (
    *["Return"] * 12,
    *("space", "Escape", "Escape", "Tab", "Left", "Right", "Up", "Down", "a", "BackSpace", "Next"),
)

SHORTCUTS = (
    *(f"F{number}" for number in range(1, 9)),
    *("Shift-F1", "Control-m", *(f"Mod-{key}" for key in [*"nosgbwpul", "comma"])),
)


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


@pytest.mark.parametrize("press", ["click", "Return", "space", "Escape", "Tab", "x"])
def test_a_press_during_an_animation_finishes_it_and_nothing_else(app, press):
    app.open(stacked(OPENING))
    app.press("Return")
    after = app.position
    app.wait(0.6)
    app.click_at(450, 300) if press == "click" else app.tap(press)
    app.wait(0.41)
    assert app.screen_name == "PlayScreen"
    assert not app.is_animating
    assert app.position == after
    assert app.scene.focus == "down"


@pytest.mark.parametrize("speed", Speed)
@pytest.mark.parametrize("gap", [0.1, 0.3, 0.45])
def test_tapping_through_a_turn_hides_no_card_and_does_not_answer_its_choice(launch, speed, gap):
    app = launch(speed=speed, tips=False)
    app.open(stacked(OPENING))
    table, seconds_on_show = app.screen.table, Counter()
    offered_at = next_tap = None
    while offered_at is None or app.clock.now() < offered_at + 0.45:
        if next_tap is None or app.clock.now() >= next_tap:
            app.tap("Return")
            next_tap = app.clock.now() + gap
        app.wait(0.025)
        seconds_on_show.update(dict.fromkeys(table.view.turned[-1:], 0.025))
        if offered_at is None and app.scene.find("up"):
            offered_at = app.clock.now()
    assert app.position.seen.burnt == ("5D", "2C")
    assert list(seconds_on_show) == ["5D", "2C"]
    assert min(seconds_on_show.values()) >= 0.4


@pytest.mark.parametrize("speed", Speed)
@pytest.mark.parametrize("held_down", [0, 0.15])
def test_four_clicks_on_four_lost_cards_all_count(launch, speed, held_down):
    app = launch(speed=speed)
    app.open(new_match(setup_for(NAMES[:4])))
    cards = ("7H", "3S", "JB", "AC")
    for x, y in [app.spot(f"choose {card}") for card in cards]:
        app.window.canvas.event_generate("<ButtonPress-1>", x=x, y=y)
        app.wait(held_down)
        app.window.canvas.event_generate("<ButtonRelease-1>", x=x, y=y)
        app.wait(0.6 - held_down)
    assert app.position.seen.lost == cards


@speeds
@pytest.mark.parametrize("key", ["choose 7H", "random"])
@pytest.mark.parametrize("gap", [0.1, 0.45])
def test_a_double_click_chooses_one_lost_card(launch, speed, key, gap):
    app = launch(speed=speed)
    app.open(new_match(setup_for()))
    spot = app.spot(key)
    for _click in range(2):
        app.click_at(*spot)
        app.wait(gap)
    assert app.position.seen.lost.count(None) == 1
    assert app.screen.table.remark is None


@speeds
@pytest.mark.parametrize("gap", [0, 0.03, 0.1])
def test_twenty_fast_clicks_play_no_unseen_action(launch, speed, gap):
    app = launch(speed=speed)
    app.open(stacked(OPENING))
    spot, at_rest_since = app.spot("draw"), app.clock.now() - 1
    for _ in range(20):
        before, was_moving = app.position, app.is_animating
        app.click_at(*spot)
        if app.position != before:
            assert not was_moving
            assert app.clock.now() - at_rest_since >= 0.199
        if was_moving or app.position != before:
            at_rest_since = app.clock.now()
        app.wait(gap)
    app.finish_animation()
    assert app.autosaved.position == app.position
    cards = [s for s in app.scene.moving if "backs/" in repr(s.picture)]
    assert len(cards) + len(app.position.seen.burnt) == 42


@speeds
@pytest.mark.parametrize("gap", [0.05, 0.25, 0.45])
def test_a_double_click_leaves_the_next_turn_untouched(launch, speed, gap):
    app = launch(speed=speed)
    app.open(LAST_MOVE)
    spot = app.spot("down")
    app.click_at(*spot)
    app.wait(gap)
    app.click_at(*spot)
    assert app.autosaved == LAST_MOVE.play(Move.DOWN)


@speeds
@pytest.mark.parametrize("key", ["Return", "space"])
@pytest.mark.parametrize("repeats_with_release", [True, False], ids=["X11", "Windows"])
def test_a_held_key_leaves_the_next_turn_untouched(launch, speed, key, repeats_with_release):
    app = launch(speed=speed)
    app.open(LAST_MOVE)
    app.send(f"<KeyPress-{key}>")
    for _ in range(8):
        app.wait(0.6)  # the slowest repeat, which no timing rule would catch
        if repeats_with_release:
            app.send(f"<KeyRelease-{key}>")
        app.send(f"<KeyPress-{key}>")
    assert app.autosaved == LAST_MOVE.play(Move.DOWN)
    app.send(f"<KeyRelease-{key}>")
    app.press(key)
    assert app.autosaved.record[0][-1].value == "draw"


def test_a_double_click_does_not_reach_the_screen_it_opens(app):
    app.open(stacked("2S", "draw"))
    spot = app.spot("results")
    app.click_at(*spot)
    app.wait(0.3)
    app.click_at(*spot)
    assert app.screen_name == "PodiumScreen"
    assert app.is_animating


@pytest.mark.parametrize(("key", "caption"), [("pause", "Table"), ("menu", "Menu")])
def test_pause_and_the_menu_act_even_during_an_animation(app, key, caption):
    app.open(stacked(OPENING, robots=[0, 1]))
    while not app.is_animating:
        app.wait(0.1)
    moving = app.position
    app.click_at(*app.spot(key))
    app.wait(60)
    assert app.screen.caption == caption
    assert app.position == moving
    assert app.clock.pending == 0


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


def give_random_input(app, chance):
    roll, (width, height) = chance.random(), app.scene.size
    if roll < 0.01:
        app.resize(chance.randint(900, 1100), chance.randint(600, 760))
    elif roll < 0.04:
        app.tap(chance.choice(SHORTCUTS))
    elif roll < 0.2:
        app.click_at(chance.randrange(width), chance.randrange(height))
    elif roll < 0.4:
        app.click_at(*app.spot(chance.choice(app.scene.controls).key))
    else:
        app.tap(chance.choice(KEYS))


def autosave_as_reopened(app):
    """The file keeps a renamed person's old name, and gets the new one when it is opened."""
    live = app.session.matches.current
    match = load(live.save_status.autosave_path).match
    players = app.session.people.as_today(match.setup.players, live.match_id)
    return bare(public_position(match.with_players(players)))


@pytest.mark.long
def test_ten_thousand_random_clicks_keys_and_resizes(launch, choose_file, home, monkeypatch):
    """What a click hits depends on the machine's fonts, so the checks must hold for any seed."""
    app, chance = launch(speed=Speed.FAST, showing_seconds=1), Random(7)
    app.open(stacked(OPENING, rules=Rules.MEMORY, wins=3, robots=[1]))
    choose_file(home / "opened.json")
    monkeypatch.setattr(app.window.desktop, "set_full_screen", lambda *_: None)
    monkeypatch.setattr(app.window.desktop, "open_folder", lambda _folder: None)
    monkeypatch.setattr(app.navigator, "close", lambda: None)  # Quit is among the buttons
    monkeypatch.setattr(engines, "native_engine", lambda: ear)
    ear, languages = Ear(), set()
    screens, checked, positions = set(), None, 0
    go, people, finished = app.navigator, app.session.people, random_match(1)
    finished = finished.with_players(cast(finished.setup.players))
    kim = people.add("Kim")
    arguments = {
        routes.BURNT: [finished.round.seen.burnt],
        routes.LOG: [[finished.position], ()],
        routes.NAME: [None, people.add],
        routes.PEOPLE: [PersonQuestion("Who?", print), [kim]],
        routes.HATS: [Wardrobe(people, kim)],
        routes.PUZZLE: [20],
        routes.QUESTION: ["A title", "A message", {"OK": None}],
        routes.REPLAY: [finished],
        routes.RULES: [""],
        routes.SCOREBOARD: [None],
    }

    def visit(route):
        if route is routes.PODIUM:
            app.open(finished)
        elif route in (routes.TABLE, routes.TABLE_MENU):
            app.open(stacked(OPENING, rules=Rules.MEMORY, wins=3, robots=[1]))
        arguments[routes.CHARACTERS] = [SeatWardrobe(people, app.session.setup_form, 0)]
        go.show(route, *arguments.get(route, ()))

    far_corners = cycle(routes.ALL)
    for step in range(20_000):
        if step >= 10_000 and positions > 500:  # A path that seldom meets the table goes on longer.
            break
        if step % 300 == 299:  # chance alone finds these too seldom
            visit(next(far_corners))
            screens.add(app.screen_name)
        give_random_input(app, chance)
        app.clock.stall(chance.choice([0, 0.02, 0.3, 0.6]))
        if app.window.speech:
            assert app.window.speech._voice._is_done.wait(30)
        screens.add(app.screen_name)
        languages.add(language())
        if app.screen_name == "PlayScreen" and app.position != checked:
            checked, positions = app.position, positions + 1
            assert autosave_as_reopened(app) == checked
    assert screens == {route.class_name for route in routes.ALL}
    assert len(languages) > 3
    assert len(ear.heard) > 1000
    assert positions > 500
    monkeypatch.undo()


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
