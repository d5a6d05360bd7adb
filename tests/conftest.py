import os
import sys

import pytest
from hypothesis import settings

from dropcard_tk.phones import limits, roster
from dropcard_tk.text import set_language
from dropcard_tk.text.languages import ENGLISH
from tests.phones.room import Room
from tooling.system import virtual_screen

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real per-user folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DROPCARD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _english_desktop(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    set_language(ENGLISH)


@pytest.fixture(autouse=True)
def _no_desktop_bus(monkeypatch):
    """No test asks the real desktop to keep its screen on."""
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)


@pytest.fixture
def room(home, monkeypatch):
    """Its phones' clock is the fake one, so that no limit depends on the machine's speed."""
    room = Room(home)
    for module in (limits, roster):
        monkeypatch.setattr(module, "monotonic", room.clock.now)
    yield room
    room.service.stop()


def pytest_addoption(parser):
    parser.addoption("--screen", default="3900x2300", help="the size of the tests' Xvfb")
    parser.addoption("--as-macos", action="store_true", help="give the window macOS's keys")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "screen" in item.fixturenames:
            item.add_marker("window")


@pytest.fixture(scope="session")
def screen(pytestconfig):
    """On Linux, each test process has an Xvfb: a desktop would resize windows and take keys."""
    if sys.platform != "linux":
        yield
        return
    with virtual_screen(pytestconfig.getoption("screen")) as os.environ["DISPLAY"]:
        yield
