"""Screens, keys and wheels of every kind. Windows and macOS are imitated on any system."""

import ctypes
import sys
from random import Random
from types import SimpleNamespace

import pytest

from dropcard_tk.engine.actions import Move
from dropcard_tk.storage.settings import WindowPlace
from dropcard_tk.view.shell.desktops import windows
from dropcard_tk.view.shell.desktops.macos import MacOS
from dropcard_tk.view.shell.desktops.windows import Windows
from dropcard_tk.view.shell.placement import monitor_of, place_window
from dropcard_tk.view.shell.wheel import Wheel
from tests.support import stacked, write_save

FORK = stacked("5D 9C 3H 8S 6H 2C 7D 4S", "draw", "down")
x11_only = pytest.mark.skipif(sys.platform != "linux", reason="only X11 has these events")


def test_the_whole_window_opens_on_one_monitor_of_any_size():
    chance = Random(1)
    for _ in range(2000):
        width, height = chance.randint(640, 4000), chance.randint(480, 2400)
        monitors = [
            WindowPlace(0, 0, width, height),
            WindowPlace(chance.choice([width, -800]), chance.randint(-300, 300), 800, 600),
        ]
        anywhere = (chance.randint(-5000, 5000) for _ in "xy")
        stored = chance.choice([None, WindowPlace(*anywhere, *chance.sample(range(1, 5000), 2))])
        monitor = monitor_of(stored, monitors) if stored else monitors[0]
        x, y, width, height = place_window(stored, monitor, chance.choice([1, 1.5, 2]))
        assert monitor.x <= x <= monitor.x + monitor.width - width
        assert monitor.y <= y <= monitor.y + monitor.height - height - 72


def test_a_window_returns_to_its_monitor_or_else_to_the_main_one():
    main, left = WindowPlace(0, 0, 1440, 900), WindowPlace(-1920, -200, 1920, 1080)
    stored = WindowPlace(-1500, -100, 1000, 700)
    assert place_window(stored, monitor_of(stored, [main, left]), 1) == stored
    assert place_window(stored, monitor_of(stored, [main]), 1) == (0, 0, 1000, 700)


def test_the_window_remembers_its_size_and_place(launch):
    app = launch(size=(700, 440))
    app.root.geometry("+30+60")
    app.update()
    app.press("Mod-q")
    assert launch(size=None).root.geometry() == "700x440+30+60"


@x11_only
@pytest.mark.parametrize("enter", ["Return", "KP_Enter"])
def test_the_keypad_steers_and_presses(app, enter):
    app.open(FORK)
    app.tap("KP_Left")
    app.press(enter)
    assert app.autosaved == FORK.play(Move.UP)


@x11_only
def test_the_keypad_turns_pages_and_edits_names(app):
    app.tap("F1")
    for key, page in (("KP_Next", 1), ("KP_Next", 2), ("KP_Prior", 1)):
        app.tap(key)
        assert app.screen.page == page
    app.tap("Mod-n")
    app.click("name 0")
    app.type("abcd")
    for key in ("KP_Home", "KP_Right", "KP_Delete", "KP_End", "KP_Left", "KP_Delete"):
        app.tap(key)
    assert app.session.setup_form.players[0].name == "ac"


@pytest.mark.parametrize("key", ["space", "Return", "F4"])
def test_alt_keys_reach_the_system_and_play_nothing(app, key):
    passed_on, alt = [], app.window.desktop.modifiers["Alt"]
    app.root.bind_all(f"<KeyPress-{key}>", passed_on.append)
    app.open(FORK)
    app.send(f"<KeyPress-{key}>", state=alt)
    assert app.position == FORK.position
    app.click("up")
    app.send(f"<KeyPress-{key}>", state=alt)
    assert (len(passed_on), app.screen.playback is None) == (2, False)


@pytest.mark.parametrize(
    ("desktop", "state", "keysym", "number", "code", "chord"),
    [
        (Windows, 0x4, "Cyrillic_te", 0x6D4, 78, "Ctrl+N"),
        (Windows, 0x4 | 0x8 | 0x2, "N", 78, 78, "Ctrl+N"),  # with Num Lock and Caps Lock
        (Windows, 0x4, "Cyrillic_be", 0x6C2, 0xBC, "Ctrl+,"),
        (Windows, 0x4 | 0x20000, "at", 64, 81, "Ctrl+Alt+Q"),  # AltGr, so not Quit
        (MacOS, 0x8 | 0x1, "Cyrillic_YERU", 0x6F9, 1 << 24 | 0x42B, "Cmd+Shift+S"),
        (MacOS, 0x8, "apostrophe", 39, 12 << 24 | 39, "Cmd+apostrophe"),  # Dvorak, so not Quit
    ],
)
def test_shortcuts_under_other_layouts(desktop, state, keysym, number, code, chord):
    event = SimpleNamespace(state=state, keysym=keysym, keysym_num=number, keycode=code)
    assert desktop(None).chord(event) == chord


def paste(app, text):
    app.root.clipboard_clear()
    app.root.clipboard_append(text)
    app.tap("Mod-v")


@pytest.mark.parametrize("text", ["Ana", "Ana\r\n"])
def test_pasting_replaces_the_selected_name(app, text):
    app.click("new")
    app.click("name 0")
    paste(app, text)
    assert app.session.setup_form.players[0].name == "Ana"


@pytest.mark.parametrize("text", ["👩\u200d" * 900, "x" * 41, " " * 100_000], ids=len)
def test_too_long_a_name_never_enters_the_box(app, text):
    app.click("new")
    app.click("name 0")
    paste(app, text)
    app.root.focus_get().insert(0, text)  # as an input method would
    assert app.root.focus_get().get() == "Player 1"
    assert "at most 40 characters" in app.text
    app.tap("x")
    assert "at most 40 characters" not in app.text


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


def test_windows_fills_the_monitor_that_the_window_is_on(app, monkeypatch):
    def each_monitor(_context, _clip, note, _data):
        for bounds in ((-1920, 0, 0, 1080), (0, 0, 1024, 768)):
            note(1, 1, (ctypes.c_long * 4)(*bounds), 0)

    moves = []
    user32 = SimpleNamespace(
        EnumDisplayMonitors=each_monitor, SetWindowPos=lambda *call: moves.append(call[2:6])
    )
    monkeypatch.setattr(windows, "_user32", user32)
    desktop = Windows(app.root)
    main, left = desktop.monitors()
    desktop.set_full_screen(True, left)
    assert (main, moves) == ((0, 0, 1024, 768), [(-1920, 0, 1920, 1080)])


def test_macos_has_its_own_menu_commands_and_takes_a_dropped_save(launch, home):
    app = launch(desktop=MacOS)
    for command, screen in (
        ("::tk::mac::ShowPreferences", "SettingsScreen"),
        ("tkAboutDialog", "AboutScreen"),
        ("::tk::mac::ShowHelp", "RulesScreen"),
    ):
        app.root.tk.call(command)
        assert app.screen_name == screen
    app.root.tk.call("::tk::mac::OpenDocument", str(write_save(home / "a b.json", FORK)), "other")
    assert app.position == FORK.position
    app.root.tk.call("::tk::mac::Quit")
    assert app.window.is_closed


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no Command key to imitate")
def test_macos_goes_full_screen_by_its_own_keys_and_follows_the_green_button(launch, monkeypatch):
    app, asked = launch(desktop=MacOS), []
    monkeypatch.setattr(app.window.desktop, "set_full_screen", lambda on, _: asked.append(on))
    for keys in ("F11", "Control-Command-f"):
        app.tap(keys)
    assert (asked, app.session.settings.full_screen) == ([True], True)
    app.resize(800, 500)  # and Tk says that it is not full screen
    assert not app.session.settings.full_screen


def test_on_macos_computers_wait_while_a_menu_title_is_lit(launch):
    app = launch(desktop=MacOS)
    app.open(stacked("5D", computers=[0]))
    bar, before = app.root["menu"], app.position
    app.root.tk.call(bar, "activate", 0)
    app.wait(30)
    assert app.position == before
    app.root.tk.call(bar, "activate", "none")
    app.wait(1.2)
    assert app.position != before


def test_the_macos_app_keeps_its_own_icon(app, monkeypatch):
    sizes = []
    monkeypatch.setattr(app.root, "iconphoto", lambda _default, icon: sizes.append(icon.width()))
    MacOS(app.root).set_icon()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    MacOS(app.root).set_icon()
    assert sizes == [512]
