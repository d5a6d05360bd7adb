"""Characters, the one highlight, the menu, the log and the finale."""

import pytest

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.portraits import Mood
from tests.support import NAMES, random_match, setup_for, stacked, write_save

FORK = stacked("5D 9C 3H 8S 6H 2C 7D 4S", "draw", "down")


def seated(app):
    return [
        (seat.face.x, name)
        for seat, name in zip(app.screen.layout.seats, app.position.setup.names, strict=True)
    ]


def test_a_rematch_changes_only_who_starts_even_after_a_restart(launch):
    app = launch(speed=Speed.OFF)
    app.open(stacked("2S", "draw", lost="AS 2S 3S"))
    before = set(seated(app)), set(app.screen.layout.characters)
    for key in ("go on", "rematch"):
        app.click(key)
    again = launch()
    again.press("Return")
    for window in (app, again):
        assert window.position.setup.names == ("Bo", "Chidi", "Ana")
        assert (set(seated(window)), set(window.screen.layout.characters)) == before
        assert [mood for _, mood in window.faces] == [Mood.CALM, Mood.HOPEFUL, Mood.CALM]


def test_set_up_changes_a_character_and_adds_a_regular_with_one_click(launch, home):
    write_save(home / "games" / "old.json", stacked("2S", "draw"))
    app = launch()
    for key in ("new", "regular 1", "face 0", "owl", "kind 1", "start"):
        app.click(key)
    assert app.position.setup.names == ("Bo", "Bolt")
    assert [character for character, _ in app.faces] == ["owl", "robot-medium-0"]


def test_the_pointer_passing_by_does_not_stop_the_typing(app):
    app.click("new")
    app.click("name 0")
    app.point_at(*app.spot("wins plus"))
    app.tap("x")
    assert (app.scene.focus, app.session.setup_form.players[0].name) == ("wins plus", "x")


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
    assert (app.autosaved.record[0][-1], app.session.settings.tips) == (action, True)


@pytest.mark.parametrize("match", [new_match(setup_for()), stacked("JR", "draw")])
def test_a_free_pick_points_at_no_card_until_the_player_does(app, match):
    app.open(match)
    assert (app.scene.focus, "ringed" in repr(app.scene.moving)) == ("random", False)
    app.tap("Up")
    assert "ringed" in repr(app.scene.moving)


def test_a_seat_says_what_its_player_is_looking_for(app):
    app.open(FORK)
    app.click("seat 1")
    assert "Bo is looking for the 2 of spades." in app.text


def test_menu_opens_a_menu_and_keeps_the_match(app):
    app.open(FORK)
    app.click("menu")
    assert ("Back to the game" in app.text, app.position) == (True, FORK.position)
    app.press("Return")
    assert app.screen_name == "PlayScreen"


def test_the_title_can_quit(app):
    app.click("quit")
    assert app.window.is_closed


def test_the_log_scrolls_back_to_the_start(app):
    app.open(stacked("AD 2C 9C 3C", "draw", "down", "down", lost="AS 2S 3S 4S 5S 6S 7S 8S 9S 10S"))
    app.click("log")
    assert ("Down 2" in app.text, "Ana is looking" in app.text) == (True, False)
    app.tap("Prior")
    assert ("Down 2" in app.text, "Ana is looking" in app.text) == (False, True)


def test_the_log_never_names_a_card_before_it_has_turned(app):
    app.open(stacked("5D"))
    app.click("draw")
    app.click_at(*app.spot("log"))
    assert (app.screen_name, "5 of diamonds" in app.text) == ("LogDialog", False)


@pytest.mark.parametrize("seats", [2, 3, 10])
def test_everyone_who_ties_stands_on_the_podium(launch, seats):
    app = launch(speed=Speed.OFF)
    app.open(random_match(1, setup_for(NAMES[:seats])))
    app.click("go on")
    podium = [sprite for sprite in app.scene.static if sprite.x < 590]
    assert sum(sprite.picture.draw.__name__ == "_on_disc" for sprite in podium) == seats
    steps = {s.picture.arguments[1] for s in podium if s.picture.draw.__name__ == "plinth"}
    assert len(steps) == 2


def test_a_long_name_is_whole_where_there_is_room(launch):
    app = launch(speed=Speed.OFF)
    names = "Evangeline Featherstone", "Alexandria Montgomery"
    app.open(match := random_match(1, setup_for(names)))
    app.click("go on")
    winner, other = names[match.winner], names[1 - match.winner]
    lines = {label.text for label in app.scene.labels}
    assert lines >= {*winner.split(), *other.split(), other}  # both plinths, and the tally
    app.press("Mod-b")
    assert {label.text for label in app.scene.labels} >= set(winner.split())


def test_with_animation_off_nothing_moves_or_flashes(launch, monkeypatch):
    app, frames = launch(speed=Speed.OFF), []
    monkeypatch.setattr(app.window.painter, "paint_moving", frames.append)
    app.open(stacked("2D 9C JR 2S", "draw"))
    for key in ("down", "pick 3", "go on"):
        app.click(key)
        assert (app.screen.playback, frames) == (None, [])
    assert (app.screen_name, app.clock.pending) == ("FinaleScreen", 0)
