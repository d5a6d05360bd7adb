from itertools import count

import pytest

from dropcard_tk.storage.settings import Speed
from tests.support import stacked
from tests.view.table.animations import start


def repainted_afresh(app):
    app.resize(1000, 700)
    app.resize(900, 600)
    return app.screenshot().tobytes()


def test_speeds(launch):
    lengths = {}
    for speed in Speed:
        app = launch(speed=speed)
        start(app, "draw")
        started = app.clock.now()
        while app.is_animating:
            app.wait(0.02)
        lengths[speed] = app.clock.now() - started
        assert "harmless" in app.sounds
    assert lengths[Speed.RELAXED] > lengths[Speed.NORMAL] > lengths[Speed.FAST] > 0
    assert lengths[Speed.OFF] == 0


@pytest.mark.parametrize("name", ["sweep", "joker", "win"])
def test_a_machine_too_slow_for_its_frames_ends_on_the_same_picture(launch, name):
    app = launch(tips=False)
    start(app, name)
    lag = count(step=0.005)  # each look at the clock finds the frame's time gone
    app.clock.now = lambda: app.clock.time + next(lag)
    while app.is_animating:
        app.wait(0.005)
    app.wait(1)
    assert app.screenshot().tobytes() == repainted_afresh(app)


def test_with_animation_off_nothing_moves_or_flashes(launch, monkeypatch):
    app, frames = launch(speed=Speed.OFF), []
    monkeypatch.setattr(app.window.painter, "paint_moving", frames.append)
    app.open(stacked("2D 9C JR 2S", "draw"))
    for key in ("down", "pick 3"):
        app.click(key)
        assert not app.is_animating
        assert frames == []
    app.wait_for_podium()
    app.wait(2.1)
    assert frames == []
    assert app.clock.pending == 0
    assert frames == []
