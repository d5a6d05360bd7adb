import os
import sys

import pytest

from tests.frozen.desktop import Desktop
from tests.frozen.program import Program
from tooling import NATIVE_EXE, WINDOWS_EXE, system, wine

AWKWARD_FOLDER = "Игры é (2)"
ON_LINUX = "linux", pytest.param("windows", marks=pytest.mark.wine)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.delenv("DROPCARD_HOME")  # the executables must find the per-user folder themselves
    for name in ("home", "tmp", "bin"):
        (tmp_path / AWKWARD_FOLDER / name).mkdir(parents=True)
    return tmp_path / AWKWARD_FOLDER


@pytest.fixture
def display():
    with system.virtual_screen("1400x1000") as display:
        yield display


@pytest.fixture
def linux(folder, display):
    env = {
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        "HOME": str(folder / "home"),
        "TMPDIR": str(folder / "tmp"),
        "PATH": f"{folder / 'bin'}:{os.environ['PATH']}",
    }
    desktop = Desktop(NATIVE_EXE, folder, env, folder / "home/.local/share/DropCard")
    yield desktop
    desktop.stop()


@pytest.fixture
def windows(folder, display):
    """A new Wine prefix, with no Python in it."""
    with wine.prefix(folder / "home" / "prefix", display) as env:
        users = folder / "home/prefix/drive_c/users"
        (data,) = (
            user / "AppData/Roaming/DropCard" for user in users.iterdir() if user.name != "Public"
        )
        desktop = Desktop(WINDOWS_EXE, folder, env, data, ["wine"], wine.windows_path)
        yield desktop
        desktop.stop()


@pytest.fixture
def native(folder):
    """On Windows or macOS, where the per-user folder may hold somebody's matches."""
    data = folder / "home"
    program = Program(NATIVE_EXE, folder, {**os.environ, "DROPCARD_HOME": str(data)}, data)
    yield program
    program.stop()


@pytest.fixture(params=ON_LINUX)
def desktop(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=ON_LINUX if sys.platform == "linux" else ["native"])
def program(request):
    return request.getfixturevalue(request.param)
