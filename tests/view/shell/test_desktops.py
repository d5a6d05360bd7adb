import ctypes
import sys
from types import SimpleNamespace

import pytest

from dropcard_tk.view.shell.desktops import windows
from dropcard_tk.view.shell.desktops.macos import MacOS
from dropcard_tk.view.shell.desktops.windows import Windows
from tests.support import FORK, stacked, write_save


@pytest.fixture(autouse=True)
def _imitated_fonts(monkeypatch):
    monkeypatch.setattr(windows, "_gdi32", SimpleNamespace(AddFontResourceExW=lambda *_: 0))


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
def test_shortcuts_under_other_layouts(app, desktop, state, keysym, number, code, chord):
    event = SimpleNamespace(state=state, keysym=keysym, keysym_num=number, keycode=code)
    assert desktop(app.root).chord(event) == chord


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
    assert main == (0, 0, 1024, 768)
    assert moves == [(-1920, 0, 1920, 1080)]


def test_windows_has_fine_timers_only_while_something_moves(launch, monkeypatch):
    calls = []
    winmm = SimpleNamespace(
        timeBeginPeriod=lambda ms: calls.append(ms), timeEndPeriod=lambda ms: calls.append(-ms)
    )
    monkeypatch.setattr(windows, "_winmm", winmm)
    app = launch(auto_count=False)
    monkeypatch.setattr(app.window.desktop, "use_fine_timers", Windows(app.root).use_fine_timers)
    app.open(stacked("5D"))
    assert calls == []
    app.click("draw")
    app.wait(0.5)
    assert calls == [1]
    app.finish_animation()
    assert calls == [1, -1]
    app.click("down")
    app.click("menu")
    assert calls == [1, -1, 1, -1]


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
    assert asked == [True]
    assert app.session.settings.full_screen
    app.resize(800, 500)  # and Tk says that it is not full screen
    assert not app.session.settings.full_screen


def test_on_macos_robots_wait_while_a_menu_title_is_lit(launch):
    app = launch(desktop=MacOS)
    app.open(stacked("5D", robots=[0]))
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
