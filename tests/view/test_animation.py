import pytest

from dropcard_tk.controller.transition import public_position, transition_between
from dropcard_tk.engine.actions import Shuffle, parse_action
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import Mood
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import CardPiece, Flame, Spark
from dropcard_tk.view.table.still import still
from dropcard_tk.view.table.timeline import beats_for
from tests.support import bare, played, setup_for, stacked, stuck_match

LAYOUT = Layout(Box(0, 0, 1280, 800), cast(setup_for().players, {}))
CHOSEN = played(new_match(setup_for()), "choose 7H", "choose AS")
PICKED = stacked("JR 5D JB", "draw", "pick 2", "pick 2")
GLIMPSE = stacked("3D AS 9C 4H", "draw", rules=Rules.MEMORY)
ANIMATIONS = {
    "choose": (new_match(setup_for()), parse_action("choose 7H")),
    "shuffle": (CHOSEN, Shuffle(tuple(CHOSEN.round.seen.unburnt))),
    "reshuffle": (PICKED, Shuffle(tuple(PICKED.round.seen.unburnt))),
    "draw": (stacked("5D"), parse_action("draw")),
    "move": (stacked("2D 9C 4H", "draw"), parse_action("down")),
    "joker": (stacked("JR"), parse_action("draw")),
    "pick": (stacked("JR 5D", "draw"), parse_action("pick 2")),
    "sweep": (stacked("AD 2C 9C 3C", "draw", "down", "down"), parse_action("draw")),
    "win": (stacked("2S", wins=2), parse_action("draw")),
    "stuck": stuck_match(),
    "showing": (GLIMPSE, parse_action("down")),
}
animations = pytest.mark.parametrize("name", ANIMATIONS)


def beats(match, action):
    return beats_for(transition_between(match, match.play(action)), LAYOUT, 3)


def cards_of(pieces):
    return [piece for piece in pieces if isinstance(piece, CardPiece)]


@pytest.mark.parametrize("name", sorted(ANIMATIONS.keys() - {"choose"}))
def test_an_animation_ends_with_the_row_where_it_will_rest(name):
    match, action = ANIMATIONS[name]
    last = cards_of(beats(match, action)[-1].frame(1))
    resting = cards_of(still(LAYOUT, match.play(action).round.seen))
    places = {(round(card.x), round(card.y), card.face) for card in last}
    assert {(round(card.x), round(card.y), card.face) for card in resting} <= places


@pytest.mark.parametrize("rules", Rules)
def test_nothing_announces_a_result_before_its_card_has_turned(rules):
    """Whatever the count lands on, all is the same until half-way through the flip."""
    openings = []
    for landing in ("4H", "AS", "2S", "JR"):
        frames = []
        for beat in beats(
            stacked(f"3D 9C 8C {landing}", "draw", rules=rules), parse_action("down")
        ):
            times = (0, 0.25, 0.5) if beat.name == "flip" else (0, 0.5, 1)
            frames.append((beat.seconds, beat.sound, beat.tableau, [*map(beat.frame, times)]))
            if beat.name == "flip":
                break
        openings.append(frames)
    assert all(frames == openings[0] for frames in openings)


@animations
def test_a_card_is_never_in_this_turns_place_and_on_the_pile_at_once(name):
    for beat in beats(*ANIMATIONS[name]):
        elsewhere = {slot.card for slot in beat.tableau.slots}
        elsewhere |= {card.face for card in cards_of(beat.frame(0.5))}
        assert not elsewhere & set(beat.tableau.pile)


def test_a_card_burns_and_the_next_draw_sweeps_it_onto_the_pile():
    burn = beats(*ANIMATIONS["draw"])[-1]
    assert {Flame, Spark} <= set(map(type, burn.frame(0.4)))
    assert [cards_of(burn.frame(t))[-1].scorch for t in (0, 1)] == [0, 3]
    sweep, suspense, *_ = beats(*ANIMATIONS["sweep"])
    assert {(card.x, card.y) for card in cards_of(sweep.frame(1))[-3:]} == {LAYOUT.pile}
    assert (len(sweep.tableau.pile), len(suspense.tableau.pile)) == (0, 3)


def test_a_found_card_flies_to_its_owner_who_is_delighted():
    (found,) = (beat for beat in beats(*ANIMATIONS["win"]) if beat.name == "found")
    card = cards_of(found.frame(1))[-1]
    assert (card.x, card.y) == pytest.approx(LAYOUT.seats[1].card.centre)
    assert found.tableau.moods == (Mood.DISAPPOINTED, Mood.DELIGHTED)
    assert found.tableau.position.wins == (0, 0)


def start(app, name):
    match, action = ANIMATIONS[name]
    app.open(match)
    table = app.screen.table
    if isinstance(action, Shuffle):
        app.stacked_deal = action
        table.go_on(table.revision)
    else:
        table.act(match.round.seen.seat, table.revision, action)
    return match.play(action)


def go_to_beat(app, index):
    while app.screen.playback.index < index:
        app.clock.stall(0.09)
    app.clock.stall(0.05)


def canvas_items(app):
    return len(app.window.canvas.find_all())


@pytest.mark.long
@animations
def test_resize_save_open_and_new_game_at_every_step(launch, choose_file, home, name):
    app = launch(tips=False)
    after = start(app, name)
    steps = len(app.screen.playback.beats)
    app.finish_animation()
    clean = app.screenshot().tobytes(), canvas_items(app)
    for step in range(steps):
        start(app, name)
        go_to_beat(app, step)
        app.resize(1000, 700)
        app.resize(900, 600)
        app.tap("Mod-n")
        assert (app.screen_name, app.clock.pending) == ("SetupScreen", 0)
        app.tap("Escape")
        app.finish_animation()
        assert (app.screenshot().tobytes(), canvas_items(app)) == clean
        assert app.clock.pending == 0

        start(app, name)
        go_to_beat(app, step)
        app.tap("Mod-s")
        assert bare(load(home / "opened.json").match) == after
        choose_file(home / "opened.json")
        app.tap("Mod-o")
        assert (app.position, app.screen.playback, app.clock.pending) == (
            public_position(after),
            None,
            0,
        )
        assert canvas_items(app) == clean[1]


@pytest.mark.long
@animations
def test_quitting_at_every_step(launch, name):
    for step in range(len(beats(*ANIMATIONS[name]))):
        app = launch()
        after = start(app, name)
        go_to_beat(app, step)
        app.tap("Mod-q")
        assert (app.window.is_closed, app.clock.pending, app.autosaved) == (True, 0, after)


def test_speeds(launch):
    lengths = {}
    for speed in Speed:
        app = launch(speed=speed)
        start(app, "draw")
        started = app.clock.now()
        while app.screen.playback:
            app.wait(0.02)
        lengths[speed] = app.clock.now() - started
        assert "flip" in app.sounds
    assert lengths[Speed.RELAXED] > lengths[Speed.NORMAL] > lengths[Speed.FAST] > 0
    assert lengths[Speed.OFF] == 0


def shows_a_card(app):
    return "9C" in repr([sprite.picture for sprite in app.window.compose().stage])


@pytest.mark.parametrize("speed", [Speed.OFF, Speed.FAST])
@pytest.mark.parametrize("seconds", [1, 5])
def test_memory_shows_its_cards_for_the_set_time_whatever_is_pressed(launch, speed, seconds):
    app = launch(speed=speed, showing_seconds=seconds)
    start(app, "showing")
    shown_for, said = 0, set()
    while app.screen.playback:
        shown_for += 0.1 * shows_a_card(app)
        said.update(label.text for label in app.scene.labels)
        app.click_at(450, 450)
        app.wait(0.1)
    assert seconds <= shown_for <= seconds + 1
    assert "Look! Ana's card!" in said
    assert not shows_a_card(app)
    assert "9 of clubs" not in app.text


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
        "tkinter.filedialog.askopenfilename", lambda **_: stages.append(repr(app.scene.stage))
    )
    app.tap("Mod-o")
    assert ["9C" in stage for stage in stages] == [False]
