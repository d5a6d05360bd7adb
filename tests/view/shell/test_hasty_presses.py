"""Double clicks, held keys, and presses during an animation."""

from collections import Counter

import pytest

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.match import new_match
from dropcard_tk.storage.settings import Speed
from tests.support import NAMES, setup_for, stacked

OPENING = "5D 9C 3H 8S 6H 2C 7D 4S"

LAST_MOVE = stacked(OPENING, "draw", "down")

speeds = pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])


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
    app.click("new")
    spot = app.spot("start")
    app.click("start")
    app.wait(0.3)
    app.click_at(*spot)
    assert app.position.seen.lost == (None, None)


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
