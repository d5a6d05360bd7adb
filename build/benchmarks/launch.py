"""From starting an executable to its title screen being on the X server, beside an empty window."""

import ctypes
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from getpass import getuser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tasks import exe

from benchmarks.harness import fill_games_folder
from dropcard_tk.people.file import PeopleFile
from dropcard_tk.people.person import People, Person
from dropcard_tk.storage.settings import Rectangle, Settings, SettingsFile
from tooling import NATIVE_EXE, WINDOWS_EXE, WORK, system, wine
from tooling.freezing import freeze

_RUNS = 41
_SETTINGS = Settings(window=Rectangle(0, 0, 1280, 800))
_AS_ORDINARY_USER = [
    "unshare",
    "--map-user=1000",
    "--map-group=1000",
]  # Xlib keeps no cache for root
_EMPTY_WINDOW = "import tkinter\nroot = tkinter.Tk()\nroot.geometry('+0+0')\nroot.mainloop()\n"
# Whiter than a window that is not yet painted, so that only the title itself stops the clock.
_WHITE_OF_A_JOKER = (715, 480), 248


class _Subject(NamedTuple):
    command: Sequence[str | Path]
    env: Mapping[str, str]
    spot: tuple[int, int]
    red: int  # the least that the spot has once the window is painted


def run() -> Iterator[str]:
    exe(())
    empty = _freeze_empty_window([sys.executable], "linux", ["--strip"], os.environ)
    with system.virtual_screen() as display:
        env = {**os.environ, "DISPLAY": display}
        runner = _AS_ORDINARY_USER if getuser() == "root" else []
        yield from _compare("Linux", runner, NATIVE_EXE, empty, env, _RUNS)


def run_under_wine() -> Iterator[str]:
    with wine.windows_python() as env:
        freeze(wine.PYTHON_COMMAND, WINDOWS_EXE, env)
        empty = _freeze_empty_window(wine.PYTHON_COMMAND, "windows", ["--windowed"], env)
        yield from _compare("Wine", ["wine"], WINDOWS_EXE, empty.with_suffix(".exe"), env, 9)


def _compare(
    title: str, runner: list[str], game: Path, empty: Path, env: Mapping[str, str], runs: int
) -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        subjects = {"Empty Tk window": _Subject([*runner, empty], env, (100, 100), 200)}
        for saves, people in ((0, 0), (1000, 0), (1000, 50)):
            home = Path(scratch, f"{saves}-{people}", "DropCard")
            fill_games_folder(home, saves)
            _fill_people(home, people)
            SettingsFile(home).update(lambda same: same, _SETTINGS)
            # On Linux the folder is found as usual, since loading platformdirs is part of a launch.
            home_env = {**env, "XDG_DATA_HOME": str(home.parent)}
            home_env["DROPCARD_HOME"] = wine.windows_path(home) if "wine" in runner else ""
            subjects[f"Drop Card, {saves:,} saves, {people} people"] = _Subject(
                [*runner, game], home_env, *_WHITE_OF_A_JOKER
            )
        screen = _Screen(env["DISPLAY"])
        times: dict[str, list[float]] = {name: [] for name in subjects}
        for _ in range(1 + runs):
            for name, subject in subjects.items():
                times[name].append(_launch(subject, screen, scratch))
        screen.close()
    medians = [median(measured[1:]) for measured in times.values()]  # the first warms the cache
    yield f"\n### Launch on {title}, median of {runs} interleaved runs\n"
    yield "| Program | MB | ms | Ratio to the line above |\n|---|--:|--:|--:|"
    for index, (name, file) in enumerate(zip(times, (empty, game, game, game), strict=True)):
        ratio = f"{medians[index] / medians[index - 1]:.2f}" if index else ""
        yield f"| {name} | {file.stat().st_size / 1e6:.1f} | {medians[index]:.0f} | {ratio} |"


def _fill_people(home: Path, count: int) -> None:
    """Each has solved the daily puzzle for five years."""
    days = frozenset(date(2020, 1, 1) + timedelta(day) for day in range(5 * 365))
    stars = dict.fromkeys(map(str, days), 3)
    everyone = [Person(str(n), f"Person {n}", stars=stars, days=days) for n in range(count)]
    file = PeopleFile(home)
    file.update(lambda _stored: file.encode(People(tuple(everyone))))


def _freeze_empty_window(
    python: Sequence[str], name: str, options: list[str], env: Mapping[str, str]
) -> Path:
    folder = WORK / f"empty-{name}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "empty.py").write_text(_EMPTY_WINDOW)
    command = [*python, "-m", "PyInstaller", "--noconfirm", "--onefile", *options, "empty.py"]
    subprocess.run(command, cwd=folder, env=env, check=True, input=b"", capture_output=True)
    return folder / "dist" / "empty"


def _launch(subject: _Subject, screen: "_Screen", scratch: str) -> float:
    null, env = subprocess.DEVNULL, {**subject.env, "TMPDIR": scratch}
    start = time.perf_counter()
    with subprocess.Popen(
        subject.command, env=env, stdin=null, stdout=null, stderr=null
    ) as process:
        try:
            screen.wait_for(subject, is_painted=True)
            return (time.perf_counter() - start) * 1000
        finally:
            if subject.command[0] == "wine":  # its processes leave our group
                stop = ["wine", "taskkill", "/f", "/im", Path(subject.command[1]).name]
                subprocess.run(stop, env=env, stdin=null, stdout=null, stderr=null)
            else:
                process.terminate()  # the bootloader passes it on
            process.wait()
            screen.wait_for(subject, is_painted=False)


class _Screen:
    """Reads one pixel at a time, which is cheap enough not to slow what it watches."""

    def __init__(self, display: str) -> None:
        self._x11 = ctypes.CDLL("libX11.so.6")
        self._x11.XOpenDisplay.restype = self._x11.XGetImage.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))
        self._root = self._x11.XDefaultRootWindow(self._display)

    def wait_for(self, subject: _Subject, is_painted: bool) -> None:
        deadline = time.monotonic() + 60
        while (self._red_at(*subject.spot) >= subject.red) != is_painted:
            if time.monotonic() > deadline:
                raise TimeoutError("the window never changed")
            time.sleep(0.002)

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)

    def _red_at(self, x: int, y: int) -> int:
        all_planes, z_pixmap = ctypes.c_ulong(0xFFFFFFFF), 2
        image = ctypes.c_void_p(
            self._x11.XGetImage(self._display, self._root, x, y, 1, 1, all_planes, z_pixmap)
        )
        pixel: int = self._x11.XGetPixel(image, 0, 0)
        self._x11.XDestroyImage(image)
        return pixel >> 16 & 0xFF
