"""Hide and Seek, Same cards, Play the computer and puzzles, in the window."""

from datetime import date

from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text.figures import short_date
from dropcard_tk.view.drawing.portraits import Mood
from tests.support import stacked


def test_enter_alone_plays_hide_and_seek_which_set_up_suggests_to_six(launch):
    app = launch(speed=Speed.OFF)
    app.click("new")
    while "gives more people a turn" not in app.text:
        app.click("players plus")
    for key in ("rules 2", "start"):
        app.click(key)
    while app.screen_name != "FinaleScreen":
        app.press("Return")
    assert (len(app.position.seen.found), app.autosaved.setup.rules) == (5, Rules.HIDE)
    app.press("Mod-b")
    assert "1 of 1" in app.text


def test_a_found_player_is_caught_out_and_the_last_two_duel(launch):
    app = launch(tips=False)
    app.open(stacked("2D", lost="AS 2D 3S", rules=Rules.HIDE))
    app.click("draw")
    said = set()
    while app.screen.playback:
        said |= {label.text for label in app.scene.labels}
        app.clock.stall(0.2)
    assert {"Found you, Bo!", "A duel: Ana or Chidi?"} <= said
    assert ("Duel!" in app.text, [mood for _, mood in app.faces].count(Mood.DISAPPOINTED)) == (
        True,
        1,
    )


def test_one_enter_keeps_the_same_cards(launch):
    app = launch(speed=Speed.OFF)
    app.open(won := stacked("2S", "draw", lost="AS 2S 3S", wins=2))
    for _ in range(2):
        app.press("Return")
    assert (app.position.round_number, app.position.seen.lost) == (2, won.round.seen.lost)


def test_one_round_is_a_click_away(app):
    for key in ("new", "one round", "start"):
        app.click(key)
    assert app.position.setup.wins_needed == 1


def test_play_the_computer_takes_one_click_and_keeps_the_familys_set_up(launch):
    app = launch()
    app.session.setup_form.rename(0, "Ana")
    app.navigator.documents.start(app.session.setup_form.setup)
    app.press("Mod-w")
    app.click("computer")
    assert app.position.setup.names == ("Ana", "Pip", "Bolt", "Vector")
    assert launch().session.setup_form.setup.names == ("Ana", "Player 2")


def test_a_missed_win_is_shown_after_the_round(app):
    app.open(stacked("4D 9C AS 8C 2C 3C 2S", "draw", "down", "down", rules=Rules.MEMORY, wins=2))
    assert "going up led to it" in app.text


def test_a_puzzle_is_failed_tried_again_solved_and_starred(launch):
    app = launch(speed=Speed.OFF)
    for key in ("puzzles", "1", "draw bottom"):
        app.click(key)
    while not app.screen.table.has_failed:
        app.press("Return")
    for _ in range(3):
        app.press("Return")
    assert "Solved!" in app.text
    app.press("Return")
    assert "Puzzle 2" in app.text
    app.press("Escape")
    assert ("2 of 180 stars" in app.text, app.scene.focus) == (True, "2")
    app.press("Mod-g")
    assert "No games yet" in app.text


def test_pointing_at_a_draw_previews_its_count(app):
    app.navigator.show_puzzle(1)
    for key, count in (("draw bottom", 4), ("draw", 1)):
        app.point_at(*app.spot(key))
        assert repr(app.scene.moving).count("function disc") == count


def test_the_calendar_opens_today_and_earlier_days(app):
    for key in ("puzzles", "today"):
        app.click(key)
    assert short_date(date.today()) in app.text
    app.press("Escape")
    for key in ("later", "earlier"):
        app.click(key)
    days = [c.key for c in app.scene.controls if c.key.count("-") == 2]
    assert (28 <= len(days) <= 31, max(days) < str(date.today())) == (True, True)
