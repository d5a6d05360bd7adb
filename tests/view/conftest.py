import gc

import pytest

from dropcard_tk.view.shell.desktops.macos import MacOS
from dropcard_tk.view.speech import engines
from tests.view.driver import Driver
from tests.view.speech.listener import Ear


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    """No test listens on this machine's network, so no firewall asks."""
    monkeypatch.setattr("dropcard_tk.phones.service.home_addresses", lambda: ["127.0.0.1"])
    monkeypatch.setattr("dropcard_tk.phones.service.USUAL_PORT", 0)
    monkeypatch.setattr("dropcard_tk.phones.service.HAS_WINDOWS_FIREWALL", False)


@pytest.fixture
def launch(home, screen, pytestconfig):
    """Opens real windows. Without a display this fails; it never skips."""
    drivers = []

    def launch(**options):
        if pytestconfig.getoption("as_macos"):
            options.setdefault("desktop", MacOS)
        drivers.append(Driver(home, **options))
        return drivers[-1]

    yield launch
    while drivers:
        drivers.pop().close()
    gc.collect()  # Tcl aborts if a later collection happens to run in another thread
    gc.freeze()  # so that the next one looks only at what is new


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def ear(monkeypatch):
    """Takes the voice's place, and keeps what is said."""
    ear = Ear()
    monkeypatch.setattr(engines, "native_engine", lambda: ear)
    yield ear
    ear.talks_on.clear()


@pytest.fixture
def choose_file(monkeypatch):
    """Answers the system's file choosers. The frozen tests drive the real ones."""

    def choose(path):
        for chooser in ("askopenfilename", "asksaveasfilename"):
            monkeypatch.setattr(f"tkinter.filedialog.{chooser}", lambda **_: path and str(path))

    return choose
