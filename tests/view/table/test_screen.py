import pytest

from dropcard_tk.controller.match.transition import public_position
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from tests.support import bare, setup_for, stacked
from tests.view.table.animations import ANIMATIONS, animations, start, steps


def go_to_step(app, index):
    while app.screen.timeline.index < index:
        app.clock.stall(0.09)
    app.clock.stall(0.05)


def canvas_items(app):
    return len(app.window.canvas.find_all())


def shows_a_card(app):
    return "9C" in repr([sprite.picture for sprite in app.window.compose().moving])


@pytest.mark.long
@animations
def test_resize_save_open_and_new_game_at_every_step(launch, choose_file, home, name):
    app = launch(tips=False, auto_count=False)
    after = start(app, name)
    step_count = len(app.screen.table.steps)
    app.finish_animation()
    clean = app.screenshot().tobytes(), canvas_items(app)
    for step in range(step_count):
        start(app, name)
        go_to_step(app, step)
        app.resize(1000, 700)
        app.resize(900, 600)
        app.tap("Mod-n")
        assert app.screen_name == "SetupScreen"
        assert app.clock.pending == 0
        app.tap("Escape")
        app.finish_animation()
        assert (app.screenshot().tobytes(), canvas_items(app)) == clean
        assert app.clock.pending == 0

        start(app, name)
        go_to_step(app, step)
        app.tap("Mod-s")
        assert bare(load(home / "opened.json").match) == after
        choose_file(home / "opened.json")
        app.tap("Mod-o")
        assert app.position == public_position(after)
        assert not app.is_animating
        assert app.clock.pending == 0
        assert canvas_items(app) == clean[1]


@pytest.mark.long
@animations
def test_quitting_at_every_step(launch, name):
    for step in range(len(steps(*ANIMATIONS[name]))):
        app = launch()
        after = start(app, name)
        go_to_step(app, step)
        app.tap("Mod-q")
        assert app.window.is_closed
        assert app.clock.pending == 0
        assert app.autosaved == after


@pytest.mark.parametrize("speed", [Speed.OFF, Speed.FAST])
@pytest.mark.parametrize("seconds", [1, 5])
def test_memory_shows_its_cards_for_the_set_time_whatever_is_pressed(launch, speed, seconds):
    app = launch(speed=speed, showing_seconds=seconds)
    seconds *= 2 / 3  # for two cards, where the setting is for five
    start(app, "showing")
    shown_for, said = 0, set()
    while app.is_animating:
        shown_for += 0.1 * shows_a_card(app)
        said.update(label.text for label in app.scene.labels)
        app.click_at(450, 450)
        app.wait(0.1)
    assert seconds - 0.1 <= shown_for <= seconds + 1
    assert "Ana's card is in place 2!" in said
    assert not shows_a_card(app)
    assert "9 of clubs" not in app.text


@pytest.mark.parametrize("robots", [[1], []])
def test_only_a_lone_person_can_say_ready(app, robots):
    app.open(stacked("3D AS 9C 4H", "draw", rules=Rules.MEMORY, robots=robots))
    app.click("down")
    app.wait(0.4)
    app.press("Return")
    app.wait(0.4)
    assert "Ready" not in app.text
    assert shows_a_card(app) == (not robots)


def test_a_dialog_hides_what_memory_is_showing(app):
    start(app, "showing")
    while not shows_a_card(app):
        app.wait(0.1)
    app.navigator.ask("Wait", "a moment", {"OK": None})
    assert not shows_a_card(app)
    app.press("Return")
    assert shows_a_card(app)


def test_a_file_chooser_hides_it_too(app, monkeypatch):
    start(app, "showing")
    while not shows_a_card(app):
        app.wait(0.1)
    stages = []
    monkeypatch.setattr(
        "tkinter.filedialog.askopenfilename", lambda **_: stages.append(repr(app.scene.moving))
    )
    app.tap("Mod-o")
    assert ["9C" in stage for stage in stages] == [False]


@pytest.mark.parametrize("match", [new_match(setup_for()), stacked("JR", "draw")])
def test_every_card_has_a_hover_state_and_a_usable_target(app, match):
    app.open(match)
    cards = [c for c in app.scene.controls if c.focusable and c.key.startswith(("pick", "choose"))]
    assert len(cards) >= 41
    for card in cards:
        app.point_at(0, 300)
        resting = app.scene.moving
        app.point_at(*app.spot(card.key))
        assert app.scene.focus == card.key
        assert app.scene.moving != resting
        assert card.box.width * app.scene.unit >= 17
        assert card.box.height * app.scene.unit >= 80


def test_the_turn_and_the_reachable_cards_show_in_greyscale(app):
    app.open(stacked("5D", "draw", lost="AS 2S 3S"))
    grey, px, layout = app.screenshot().convert("L"), app.scene.px, app.screen.layout
    plates = [grey.getpixel((px(s.name.centre[0]), px(s.name.y + 3))) for s in layout.seats]
    assert plates[0] > max(plates[1:]) + 100
    above_row = [grey.getpixel((x, px(layout.row.y - 27))) > 150 for x in range(900)]
    assert 50 < sum(above_row) < 90  # one raised card's edge
