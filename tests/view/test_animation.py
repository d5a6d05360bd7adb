from itertools import count, pairwise
from math import dist
from threading import current_thread, main_thread

import pytest

from dropcard_tk.controller.transition import public_position, transition_between
from dropcard_tk.engine.actions import Shuffle, parse_action
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.layers import Patch
from dropcard_tk.view.drawing.portraits import Mood
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import Badge, CardPiece, Flame, Spark, Token
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.timeline import beats_for
from tests.support import NAMES, bare, played, random_match, setup_for, stacked, stuck_match

LAYOUT = Layout(Box(0, 0, 1280, 800), cast(setup_for(NAMES[:3]).players, {}))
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
    "duel": (stacked("2D", lost="AS 2D 3S", rules=Rules.HIDE), parse_action("draw")),
    "last hidden": (stacked("2S", rules=Rules.HIDE, wins=2), parse_action("draw")),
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
    resting = cards_of(resting_pieces(LAYOUT, match.play(action).position))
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
    return "9C" in repr([sprite.picture for sprite in app.window.compose().moving])


@pytest.mark.parametrize("speed", [Speed.OFF, Speed.FAST])
@pytest.mark.parametrize("seconds", [1, 5])
def test_memory_shows_its_cards_for_the_set_time_whatever_is_pressed(launch, speed, seconds):
    app = launch(speed=speed, showing_seconds=seconds)
    seconds *= 2 / 3  # for two cards, where the setting is for five
    start(app, "showing")
    shown_for, said = 0, set()
    while app.screen.playback:
        shown_for += 0.1 * shows_a_card(app)
        said.update(label.text for label in app.scene.labels)
        app.click_at(450, 450)
        app.wait(0.1)
    assert seconds - 0.1 <= shown_for <= seconds + 1
    assert "Look: Ana's card!" in said
    assert not shows_a_card(app)
    assert "9 of clubs" not in app.text


def test_between_shuffles_no_card_of_a_memory_row_moves_sideways():
    for seed in range(6):
        places = set()
        moments = list(random_match(seed, setup_for(NAMES[:3], Rules.MEMORY)).history())
        for before, after in pairwise(moments[3:]):
            resting = cards_of(resting_pieces(LAYOUT, after.position))
            homes = {
                (card, piece.x) for card, piece in zip(after.round.order, resting, strict=True)
            }
            if isinstance(action := after.record[-1][-1], Shuffle):
                places = homes
                continue
            assert homes <= places
            for beat in beats(before, action):
                in_row = [card for card in cards_of(beat.frame(0.4)) if card.slim_height]
                assert {round(card.x, 3) for card in in_row} <= {round(x, 3) for _, x in places}


def test_shown_cards_are_uncovered_and_their_counts_are_too():
    match = stacked("10D 3H AS", "draw", rules=Rules.MEMORY)
    (showing,) = (beat for beat in beats(match, parse_action("down")) if beat.is_rule)
    cards, others = cards_of(showing.frame(0)), showing.frame(0)[41:]
    assert all(left.x + left.width <= right.x for left, right in pairwise(cards))
    badges = [piece for piece in others if isinstance(piece, Badge)]
    tokens = [piece for piece in others if isinstance(piece, Token)]
    assert (len(badges), len(tokens), sum(bool(card.face) for card in cards)) == (10, 2, 9)
    assert all(dist(b[:2], t[:2]) >= 13 + t.size / 2 for b in badges for t in tokens)


def test_a_showing_grows_with_its_cards():
    def seconds(top):
        match = stacked(top, "draw", rules=Rules.MEMORY)
        return sum(beat.seconds for beat in beats(match, parse_action("down")) if beat.is_rule)

    assert seconds("AD") < seconds("2D") < seconds("6D") == 3 < seconds("10D")


@pytest.mark.parametrize("computers", [[1], []])
def test_only_a_lone_person_can_say_ready(app, computers):
    app.open(stacked("3D AS 9C 4H", "draw", rules=Rules.MEMORY, computers=computers))
    app.click("down")
    app.wait(0.2)
    app.press("Return")
    app.wait(0.4)
    assert ("Ready" in app.text, shows_a_card(app)) == (False, not computers)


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


@pytest.fixture
def drawn_late(app, monkeypatch):
    """The patches that a frame had to wait for."""
    photos, late = app.window.painter.photos, []

    def draw(source, draw=photos._draw):
        if isinstance(source, Patch) and current_thread() is main_thread():
            late.append(source)
        return draw(source)

    monkeypatch.setattr(photos, "_draw", draw)
    return late


def forget_recent_images(app):
    app.window.painter.photos._recent.reset(budget=0)  # as when a long animation has filled it


def test_a_face_that_leaves_and_comes_back_is_ready_when_it_does(app, drawn_late):
    app.open(stacked("2D 9C 4H", "draw"))
    before, seen = app.faces, []
    forget_recent_images(app)
    app.click("down")
    drawn_late.clear()
    while app.screen.playback:
        seen.append(app.faces)
        app.wait(0.1)
    assert app.faces == before != seen[len(seen) // 2]
    assert drawn_late == []


def test_the_next_turn_is_ready_before_it_is_asked_for(app, drawn_late):
    app.open(stacked("AD 2C 9C 3C", "draw", "down"))
    forget_recent_images(app)
    app.click("down")
    app.finish_animation()
    drawn_late.clear()
    table = app.screen.table
    table.act(table.position.seen.seat, table.revision, parse_action("draw"))
    assert (app.screen.playback.beat.name, drawn_late) == ("sweep", [])


def test_a_new_round_keeps_no_image_of_the_last_win(app):
    start(app, "win")
    app.finish_animation()
    forget_recent_images(app)
    app.click("go on")
    canvas = app.window.canvas
    pictured = [item for item in canvas.find_all() if canvas.type(item) == "image"]
    on_show = {canvas.itemcget(item, "image") for item in pictured}
    assert set(map(str, app.window.painter.photos._alive.values())) <= on_show


def repainted_afresh(app):
    app.resize(1000, 700)
    app.resize(900, 600)
    return app.screenshot().tobytes()


@pytest.mark.parametrize("name", ["sweep", "joker", "win"])
def test_a_machine_too_slow_for_a_whole_repaint_ends_on_the_same_picture(launch, name):
    app = launch(tips=False)
    start(app, name)
    redraw_queue, frames_behind = app.window.painter.redraw_queue, 0
    lag = count(step=0.005)  # each look at the clock finds the frame's time gone
    app.clock.now = lambda: app.clock.time + next(lag)
    while app.screen.playback:
        app.wait(0.005)
        frames_behind += redraw_queue.is_behind
    assert (frames_behind > 1, redraw_queue.is_behind) == (True, True)
    app.wait(0.02)
    assert not redraw_queue.is_behind
    assert app.screenshot().tobytes() == repainted_afresh(app)
