import pytest

from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from tests.support import setup_for, stacked


@pytest.mark.parametrize(
    ("stop", "go_on"), [("F1", "Escape"), ("Mod-p", "Mod-p"), ("Return", "Return")]
)
def test_a_table_of_robots_can_be_watched_paused_and_left(launch, stop, go_on):
    app = launch(speed=Speed.OFF)
    app.navigator.documents.start(setup_for(rules=Rules.MEMORY, wins=9, robots=[0, 1]))
    app.wait(0.3)
    assert not app.position.events
    assert [character for character, _ in app.faces] == ["robot-medium-0", "robot-medium-1"]
    app.wait(0.6)
    app.tap(stop)
    app.wait(30)
    assert len(app.position.events) == 1
    assert app.clock.pending == 0
    app.tap(go_on)
    while app.position.round_number == 1:
        app.wait(5)
        assert app.clock.pending
    app.press("Mod-w")
    assert app.screen_name == "TitleScreen"
    assert app.clock.pending == 0


def test_robots_wait_under_an_open_menu_and_a_file_dialog(app, monkeypatch):
    app.open(stacked("5D", robots=[0]))
    before = app.position
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: app.clock.advance(30))
    app.tap("Mod-o")
    monkeypatch.setattr(app.window.desktop, "menu_is_open", lambda: True)
    app.wait(30)
    assert app.position == before
    monkeypatch.undo()
    app.wait(1.2)
    assert app.position != before


@pytest.mark.parametrize("robots", [[0], []], ids=["a robot", "a showing"])
def test_the_table_waits_while_the_window_is_minimised(app, robots):
    app.open(stacked("5D", "draw", rules=Rules.MEMORY, robots=robots))
    if not robots:
        app.click("down")
    before = app.position, app.is_animating
    app.root.withdraw()  # which unmaps it as minimising does, with no window manager needed
    app.update()
    app.wait(60)
    assert (app.position, app.is_animating, app.clock.pending) == (*before, 0)
    app.root.deiconify()
    app.update()
    app.wait(15)
    assert (app.position, app.is_animating) != before
