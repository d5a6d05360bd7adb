import sys

from dropcard_tk.engine.actions import Move
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.shell import crash_handler
from tests.support import FORK
from tests.view.speech.listener import Listener


def test_an_unexpected_exception_is_logged_and_told_once(launch, home, monkeypatch):
    app, dialogs = launch(speed=Speed.OFF), []
    app.open(FORK)
    app.root.report_callback_exception = app.crash_handler
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr("tkinter.messagebox.showerror", lambda *a, **k: dialogs.append(k["detail"]))
    with monkeypatch.context() as fault:
        fault.setattr(type(app.screen), "show_change", lambda *_: 1 / 0)
        app.click("up")
        app.press("Return")
    assert dialogs == [f"The details are in {home / 'errors.log'}"]
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 2
    assert app.autosaved.continues(FORK.play(Move.UP))
    assert app.autosaved.position == app.position


def test_missing_files_are_told_aloud_and_a_stray_enter_closes_nothing(launch, ear, monkeypatch):
    app = launch(speak=True)
    (player := Listener(app, ear)).listen()
    monkeypatch.setattr(crash_handler, "bundle_is_intact", lambda: False)
    app.crash_handler(OSError, OSError(), None)
    assert "Something has deleted the temporary files" in player.listen()
    assert "Something has deleted the temporary files" in player.press("Return")
    assert player.press("Tab") == "Close"
    app.tap("Return")
    assert app.window.is_closed
