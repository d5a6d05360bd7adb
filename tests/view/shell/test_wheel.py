from types import SimpleNamespace

import pytest

from dropcard_tk.view.shell.wheel import Wheel
from tests.support import x11_only


def roll(app, movements, seconds):
    for state, delta in movements:
        app.window.canvas.event_generate("<MouseWheel>", state=state, delta=delta)
        app.wait(seconds)
    app.wait(0.3)
    return app.screen.page


def test_a_notch_or_a_whole_swipe_turns_one_page(app):
    app.tap("F1")
    assert roll(app, [(0, -120)] * 3, 0.15) == 3
    assert roll(app, [(0, 120)], 0.15) == 2
    assert roll(app, [(0, -1)] * 80, 0.016) == 3
    assert roll(app, [(0, 7), (0, 120), (0, 33)] * 20, 0.016) == 2
    assert roll(app, [(0, -1), (0x1, -3)] * 40, 0.008) == 2  # sideways, with a wobble


@x11_only
def test_the_wheel_on_x11(app):
    app.tap("F1")
    for button, page in ((5, 1), (5, 2), (4, 1)):
        app.window.canvas.event_generate(f"<Button-{button}>")
        app.wait(0.2)
        assert app.screen.page == page


@pytest.mark.parametrize(("across", "up", "steps"), [(1, -9, [1]), (-1, 9, [-1]), (-9, -1, [])])
def test_a_swipe_as_tk_9_sends_it(app, across, up, steps):
    taken = []
    wheel = Wheel(app.window.canvas, app.clock, taken.append)
    for _ in range(40):
        wheel.on_touchpad(SimpleNamespace(delta=across << 16 | up & 0xFFFF))
        app.wait(0.016)
    assert taken == steps
