import re
import subprocess
import sys
import threading

from dropcard_tk.phones.server import page_files
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.resources import FONT, IMAGES
from tests.phones.client import Client
from tests.support import ROOT, run_dropcard, stacked


def test_a_phone_plays_at_the_table_and_hears_the_result_after_the_animation(app):
    app.open(stacked("2S"))
    app.click("menu")
    app.click("phones")
    ana = app.phone("Ana")
    assert ana.state["legal"] == []
    assert ana.state["state"] == "away"
    app.click("done")
    app.wait(0.5)
    assert ana.act("draw")[0] == 200
    while ana.state["winner"] is None:
        assert app.is_animating
        app.wait(0.05)
    assert app.screen.table.view.position.seen.winner == 1
    app.finish_animation()
    app.wait(10)
    assert app.screen_name == "PodiumScreen"
    assert ana.press("rematch")[0] == 200
    assert app.screen_name == "PlayScreen"
    assert ana.state["seat"] == 1


def test_a_tap_that_comes_before_the_snapshots_of_a_move_is_refused_as_stale(app):
    app.open(stacked("2D 9C 4H"))
    app.navigator.phones.start()
    ana, roster = app.phone("Ana"), app.navigator.phones.api.roster
    revision = ana.state["rev"]
    app.click("draw")
    assert roster.revision == revision  # the painting sent nothing
    status, answer = ana.post("act", rev=revision, id=1, action="down")
    assert (status, answer["error"]) == (409, "The match has moved on since then.")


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


def test_each_phone_has_its_own_language_and_the_big_screen_keeps_its_own(app):
    app.open(stacked("5D"))
    app.navigator.phones.start()
    ana, bo = app.phone("Ana", "it, ru;q=0.8"), app.phone("Bo", "ja")
    assert re.fullmatch("Ana[^A-Za-z]+", ana.state["words"])
    assert bo.state["words"] == "Ana draws next."
    assert ana.request("GET", "/words.json")[1]["lang"] == "ru"
    assert not ana.act("up")[1]["error"].isascii()
    assert ana.act("draw")[0] == 200
    assert "And it is…" in app.text


def test_only_tks_own_thread_calls_tk(app):
    """Tk 9 refuses a call from any other."""
    callers = set()

    def note_caller(_frame, event, function):
        if event == "c_call" and getattr(function, "__self__", None) is app.root.tk:
            callers.add(threading.current_thread().name)

    app.open(stacked("5D"))
    threading.setprofile(note_caller)
    sys.setprofile(note_caller)
    try:
        app.navigator.phones.start()
        assert app.phone("Ana").act("draw")[0] == 200
    finally:
        sys.setprofile(None)
        threading.setprofile(None)
    assert callers == {"MainThread"}
