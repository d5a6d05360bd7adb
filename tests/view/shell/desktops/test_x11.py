"""The game in its own process, under a real window manager, with real keys."""

import os
import signal
import subprocess
import sys
import time
from itertools import product

import pytest
from PIL import ImageChops, ImageStat

from dropcard_tk.storage.settings import Rectangle, SettingsFile
from tests.frozen.desktop import Desktop
from tests.frozen.program import wait_until
from tests.support import ROOT, stacked, write_save, write_settings
from tooling.system import virtual_screen

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="needs an X server of its own"),
]
Q_KEY, N_KEY = 24, 57  # where QWERTY has them
DESKTOPS_KEYS = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
<keybind key="F9"><action name="ToggleMaximize"/></keybind>
<keybind key="F12"><action name="ToggleFullscreen"/></keybind></keyboard></openbox_config>"""
# The game, leaving a mark in a file whenever a move is due and it finds a menu open.
COUNTING_DELAYS = """
import sys
from dropcard_tk.cli import main
from dropcard_tk.view.shell.desktops.x11 import X11

def menu_is_open(desktop, ask=X11.menu_is_open):
    is_open = ask(desktop)
    if is_open:
        with open(sys.argv[1], "a") as marks:
            marks.write("x")
    return is_open

X11.menu_is_open = menu_is_open
main(sys.argv[2:])"""


class FromSource(Desktop):
    def __init__(self, home, display):
        self.data = self.folder = home
        self.executable = ROOT / "dropcard_tk"
        self.env = {**os.environ, "DISPLAY": display, "HOME": str(home.parent)}
        self.process = None

    def command(self, *arguments):
        # A shell leaves Ctrl-C ignored in what it starts in the background.
        return ["env", "--default-signal=INT", sys.executable, "-m", "dropcard_tk", *arguments]

    def tool(self, *command):
        subprocess.run(command, env=self.env, check=True, capture_output=True)

    def bounds(self):
        """Of the window's inside, read once it has stopped moving."""
        readings = []

        def has_stopped():
            readings.append(self.xdotool("getwindowgeometry", "--shell", self.window))
            return readings[-8:] == [readings[-1]] * 8

        wait_until(has_stopped, "the window to rest")
        return tuple(int(line.split("=")[1]) for line in readings[-1].split()[1:5])

    def inner_bounds(self):
        """xdotool counts the frame's offset twice, so the pointer finds the true corner."""
        self.xdotool("mousemove", "--window", self.window, 0, 0)
        x, y = (int(part.split(":")[1]) for part in self.xdotool("getmouselocation").split()[:2])
        return x, y, *self.bounds()[2:]

    def expect_size(self, *size):
        wait_until(lambda: self.bounds()[2:] == size, f"a window of {size}")


@pytest.fixture
def desktop(request, home):
    with virtual_screen(getattr(request, "param", "1400x1000")) as display:
        desktop, null = FromSource(home, display), subprocess.DEVNULL
        (settings := home.with_name("openbox.xml")).write_text(DESKTOPS_KEYS)
        command = ["openbox", "--config-file", settings]
        with subprocess.Popen(command, env=desktop.env, stdout=null, stderr=null) as manager:
            try:
                wait_until(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
                yield desktop
            finally:
                desktop.stop()
                manager.terminate()


@pytest.mark.parametrize("desktop", ["1024x600"], indirect=True)
def test_the_window_fits_a_netbook(desktop):
    desktop.start()
    x, y, width, height = desktop.bounds()
    assert x + width <= 1024
    assert y + height <= 600


@pytest.mark.parametrize("desktop", ["800x600"], indirect=True)
def test_full_screen_fits_a_small_screen_and_is_remembered(desktop):
    desktop.start()
    ordinary = desktop.bounds()
    desktop.keys("F11")
    desktop.expect_size(800, 600)
    assert desktop.picture().getpixel((400, 4)) != (0x1B, 0x1D, 0x26), "the menu bar shows"
    desktop.quit()
    desktop.start()
    desktop.expect_size(800, 600)
    desktop.keys("F11")
    desktop.expect_size(*ordinary[2:])
    desktop.quit()
    assert not SettingsFile(desktop.data).read().full_screen


@pytest.mark.parametrize("there", ["F11", "F12"])
@pytest.mark.parametrize("back", ["F11", "F12"])
def test_the_window_keeps_its_size_whether_the_game_or_the_desktop_fills_the_screen(
    desktop, there, back
):
    desktop.start()
    ordinary = desktop.bounds()
    desktop.keys(there)
    desktop.expect_size(1400, 1000)
    desktop.keys(back)
    desktop.expect_size(*ordinary[2:])
    desktop.quit()
    assert SettingsFile(desktop.data).read().window[2:] == (1280, 800)


@pytest.mark.parametrize("desktop", ["1366x768"], indirect=True)
def test_f11_twice_on_a_busy_machine_leaves_the_window_as_it_was(desktop):
    write_settings(desktop.data, window=Rectangle(40, 40, 900, 600))
    desktop.start()
    ordinary, game = desktop.bounds()[2:], desktop.process
    for first, second in product((0, 0.01, 0.04, 0.15), repeat=2):
        for running in (first, second):  # the game gets only that long after each press
            game.send_signal(signal.SIGSTOP)
            desktop.xdotool("key", "F11")
            game.send_signal(signal.SIGCONT)
            time.sleep(running)
        desktop.expect_size(*ordinary)
    desktop.quit()
    assert SettingsFile(desktop.data).read().window[2:] == (900, 600)


def test_the_smallest_window_shows_the_whole_main_button(desktop, home):
    desktop.start(str(write_save(home / "a.json", stacked("5D"))), title="Table.*")
    desktop.xdotool("windowsize", desktop.window, 50, 50)
    wait_until(lambda: desktop.bounds()[2] == 320, "the smallest window")
    desktop.wait_until_still()
    x, y, width, height = desktop.inner_bounds()
    red, _green, blue = (
        desktop.picture().crop((x + width * 3 // 4, y, x + width, y + height)).split()
    )
    gold = ImageChops.subtract(red, blue).point(lambda level: 255 * (level > 90))
    _left, _top, _right, bottom = gold.getbbox()
    assert height - 12 < bottom < height - 1


@pytest.mark.parametrize("desktop", ["3840x1080"], indirect=True)
def test_the_window_opens_on_one_of_two_monitors_and_returns_to_the_other(desktop):
    for name, x, output in (("left", 0, "screen"), ("right", 1920, "none")):
        desktop.tool("xrandr", "--setmonitor", name, f"1920/500x1080/280+{x}+0", output)
    desktop.start()
    x, _, width, _ = desktop.bounds()
    assert x + width <= 1920
    desktop.xdotool("windowmove", desktop.window, 2200, 100)
    moved = desktop.bounds()
    desktop.quit()
    desktop.start()
    assert desktop.bounds() == moved


def test_a_maximised_window_comes_back_maximised(desktop):
    desktop.start()
    ordinary = desktop.bounds()[2:]
    desktop.keys("F9")
    wait_until(lambda: desktop.bounds()[2] == 1400, "a maximised window")
    desktop.quit()
    desktop.start()
    wait_until(lambda: desktop.bounds()[2] == 1400, "a maximised window")
    desktop.quit()
    assert SettingsFile(desktop.data).read().window.width == ordinary[0]


@pytest.mark.parametrize("layout", ["ru", "gr", "il", "ara"])
def test_shortcuts_work_under_a_layout_with_no_latin_letters(desktop, layout):
    desktop.start()
    desktop.keys("Escape")  # X gives its test keyboard a layout when it is first used
    desktop.tool("setxkbmap", layout)
    desktop.keys(f"ctrl+{N_KEY}")
    desktop.expect("New match - Drop Card")
    desktop.keys(f"ctrl+{Q_KEY}")
    assert desktop.wait_for_exit() == 0


def test_accents_can_be_typed_and_no_cache_of_them_is_left(desktop, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    desktop.env |= {"TMPDIR": str(scratch), "LC_ALL": "C.UTF-8", "XMODIFIERS": "@im=none"}
    desktop.env["XDG_RUNTIME_DIR"] = str(tmp_path)  # With none, PulseAudio makes one in TMPDIR.
    as_a_person = ["unshare", "--map-user=1000", "--map-group=1000"]  # Xlib keeps no cache for root
    desktop.spawn([*as_a_person * (os.geteuid() == 0), *desktop.command()])
    desktop.expect("Drop Card")
    desktop.keys("Return")
    desktop.tool("setxkbmap", "us", "intl")
    desktop.expect("New match - Drop Card")
    desktop.click(350, 432)
    desktop.keys("Z", "o", "dead_diaeresis", "e")
    desktop.click(1119, 744)  # Start
    desktop.expect("Table - Drop Card")
    desktop.keys("Return")
    assert desktop.match().setup.names[0] == "Zoë"
    assert list(scratch.iterdir()) == []


def test_dvorak_goes_by_its_letters_and_not_their_positions(desktop):
    desktop.start()
    desktop.keys("Escape")
    desktop.tool("setxkbmap", "us", "dvorak")
    desktop.keys(f"ctrl+{Q_KEY}", f"ctrl+{N_KEY}")
    desktop.expect("Scoreboard - Drop Card")
    assert desktop.xdotool("getwindowname", desktop.window).startswith("Scoreboard")


def test_robots_wait_under_an_open_menu(desktop, home):
    match = stacked("5D", robots=[0])
    save, delays = write_save(home / "a.json", match), home.with_name("delays")
    delays.touch()
    desktop.spawn([sys.executable, "-c", COUNTING_DELAYS, delays, save])
    desktop.expect("Table.*")
    desktop.keys("ctrl+p")
    desktop.wait_until_still()
    before = desktop.match()
    desktop.xdotool("key", "ctrl+p", "F10")
    wait_until(lambda: len(delays.read_text()) >= 3, "the move to be put off three times")
    assert desktop.match() == before
    desktop.keys("Escape", "Escape")
    wait_until(lambda: desktop.match() != before, "the robot")


@pytest.mark.parametrize("desktop", ["3840x2160"], indirect=True)
def test_the_chooser_is_readable_under_a_dark_theme_and_in_scale_on_a_tv(desktop, home):
    home.mkdir()
    (home.parent / ".Xdefaults").write_text("*foreground: #fcfcfc\n*background: #2a2e32\n")
    desktop.start()
    desktop.keys("F11", "ctrl+o")
    desktop.expect("Open a Drop Card match")
    x, y, width, height = desktop.bounds()
    assert width > 2000
    desktop.keep_picture("Chooser")
    first_name = desktop.picture().convert("L").crop((x + 30, y + 70, x + 300, y + height // 8))
    darkest, _ = first_name.getextrema()
    assert darkest < 60
    assert ImageStat.Stat(first_name).median == [255]


@pytest.mark.parametrize("keys", [(), ("ctrl+o",)], ids=["idle", "choosing"])
def test_ctrl_c_in_the_terminal_exits_with_130(desktop, keys):
    desktop.start()
    desktop.keys(*keys)
    desktop.expect("Open a Drop Card match" if keys else "Drop Card")
    desktop.process.send_signal(signal.SIGINT)
    assert desktop.wait_for_exit() == 130
    assert not (desktop.data / "errors.log").exists()
