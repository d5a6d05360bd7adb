from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from tests.support import bare, random_match, setup_for, stacked, write_save


def test_a_replay_plays_steps_and_changes_nothing(launch, home):
    match = random_match(2, setup_for(wins=2))
    path = write_save(home / "games" / "a.json", match)
    saved = path.read_bytes()
    app = launch(speed=Speed.OFF)
    for key in ("saved", "watch 0", "play", "step last", "step forward", "step back"):
        app.click(key)
    assert app.screen.table.position.round_number == 2
    assert app.screen.table.position.events == ()
    for key in (*["step forward"] * 3, "row"):
        app.click(key)
    assert None not in app.screen.table.position.seen.row
    app.click("play")
    app.wait(300)
    assert bare(app.screen.table.position) == match.position
    assert app.clock.pending == 0
    assert [file.read_bytes() for file in path.parent.iterdir()] == [saved]


def test_a_replay_of_an_unfinished_round_shows_no_hidden_card(launch, home):
    write_save(
        home / "games" / "a.json", stacked("3D 9C 8C 4H", "draw", "down", rules=Rules.MEMORY)
    )
    app = launch(speed=Speed.FAST)
    for key in ("saved", "watch 0", "row"):
        app.click(key)
    assert "The row stays hidden" in app.text
    drawn = ""
    while app.screen.table.is_playing:
        app.wait(0.05)
        if app.screen.table.position.seen.row and not (
            app.is_animating and app.screen.table.moment == 3
        ):
            drawn += repr([sprite.picture for sprite in app.window.compose().moving])
    assert "4H" in drawn
    assert "9C" not in drawn
    assert "8C" not in drawn


def test_the_scrubber_follows_a_drag_and_the_keys_and_nobody_is_told_to_play(launch, home):
    write_save(home / "games" / "a.json", random_match(2, setup_for(wins=2)))
    app = launch()
    for key in ("saved", "watch 0", "scrubber"):
        app.click(key)
    replay, canvas, (x, y) = app.screen.table, app.window.canvas, app.spot("scrubber")
    assert abs(replay.moment - replay.last_moment / 2) <= 1
    assert not replay.is_playing
    canvas.event_generate("<ButtonPress-1>", x=x, y=y)
    for across, step in ((899, replay.last_moment), (0, 0)):
        app.point_at(across, y)
        assert replay.moment == step
    app.point_at(x, y)
    canvas.event_generate("<ButtonRelease-1>", x=x, y=y)
    middle = replay.moment
    for count in range(1, 6):
        app.tap("Right")
        assert replay.moment == middle + count
        assert "your" not in app.text.lower()
