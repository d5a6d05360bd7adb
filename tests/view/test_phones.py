"""Phones and the real window."""

import re
import subprocess
import sys

import pytest

from dropcard_tk.phones.server import page_files
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.resources import FONT, IMAGES
from tests.phones.client import Client
from tests.support import ROOT, run_dropcard, stacked


def phone_for(app, name, languages=""):
    def keep_going():
        app.root.after(5, app.root.quit)
        app.root.mainloop()

    phone = Client(app.navigator.phones.server.link, keep_going, languages)
    assert phone.join(name)[0] == 200
    app.wait(1)
    return phone


def test_people_join_from_set_up_and_the_host_frees_locks_and_stops(app, monkeypatch):
    monkeypatch.setattr("dropcard_tk.phones.roster.monotonic", app.clock.now)
    app.click("new")
    app.click("phones")
    assert f"#{app.navigator.phones.server.code}" in app.text
    ana, bo = phone_for(app, "Ana"), phone_for(app, "[exit] $a")
    assert ("[exit] $a" in app.text, app.text.count("On a phone")) == (True, 2)
    app.click("free 1")
    app.click("lock")
    assert (bo.join("Bo")[0], "At the keyboard" in app.text) == (409, True)
    app.wait(20)
    assert "Phone away" in app.text
    app.click("stop")
    assert (app.screen_name, app.session.phones, app.clock.pending) == ("SetupScreen", {}, 0)
    with pytest.raises(ConnectionRefusedError):
        ana.exchange("GET", "/")


def test_a_phone_plays_at_the_table_and_hears_the_result_after_the_animation(app):
    app.open(stacked("2S"))
    app.click("menu")
    app.click("phones")
    ana = phone_for(app, "Ana")
    assert (ana.state["legal"], ana.state["words"]) == ([], "Waiting for the big screen.")
    app.click("done")
    assert ana.act("draw")[0] == 200
    while ana.state["winner"] is None:
        assert app.screen.playback
        app.wait(0.05)
    assert app.screen.table.told.seen.winner == 1
    app.finish_animation()
    app.wait(10)
    assert (app.screen_name, ana.press("rematch")[0]) == ("FinaleScreen", 200)
    assert (app.screen_name, ana.state["seat"]) == ("PlayScreen", 1)


def test_nothing_for_phones_loads_until_it_is_asked_for(screen):
    code = """
import sys, tkinter
from dropcard_tk.cli import main
tkinter.Tk.mainloop = lambda root: (root.update(), root.event_generate("<Return>"))
main([])
print([m for m in sys.modules if m.endswith(("phones", "waitress", "qrcode", "ifaddr", "socket"))])
"""
    assert run_dropcard(code=code).stdout == "[]\n"


def test_the_flag_prints_a_link_that_works(screen):
    command = [sys.executable, "-m", "dropcard_tk", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        try:
            link = game.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#\w{10}", link)
            phone = Client(link, None)
            assert phone.exchange("POST", "/api/join", {"code": phone.code, "name": "A"})[0] == 200
        finally:
            game.kill()


def test_the_page_has_the_colours_of_the_game():
    style = page_files(IMAGES, FONT)["/style.css"].read_text("utf-8")
    assert re.findall(r"--paint: (#\w+)", style) == list(theme.PAINTS)
