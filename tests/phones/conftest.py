from threading import Event

import pytest

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table import Table
from dropcard_tk.phones import roster
from dropcard_tk.phones.host import Host
from tests.phones.client import Client
from tests.support import ROOT, FakeClock, FakeRoutes, write_save


class Room(FakeRoutes):
    """The real host and controller, with no window."""

    table, is_on_show = None, True

    def __init__(self, home):
        super().__init__()
        self.clock, self.session, self._woken = FakeClock(), Session(home, seed=1), Event()
        self.documents = Documents(self.session, self)
        files = {"/": ROOT / "dropcard_tk/phones/page/index.html"}
        self.host = Host(self.session, self.documents, self, self.clock, files, self._woken.set)
        assert self.host.start_on("127.0.0.1", 0)

    def show_table(self):
        if self.table:
            self.table.suspend()
        self.table = Table(self.session.game, self.session, self.clock, lambda: None)
        self.table.listeners.append(self.repaint)
        self.table.resume()
        self.repaint()

    def repaint(self):
        self.host.before_painting()
        self.host.seats.publish()

    def open(self, match):
        self.documents.open_path(write_save(self.session.home / "opened.json", match))

    def phone(self, name=None):
        client = Client(self.host.server.link, self._keep_going)
        assert name is None or client.join(name)[0] == 200
        return client

    def _keep_going(self):
        self._woken.wait(0.002)
        self._woken.clear()
        self.host.deliver()


@pytest.fixture
def room(home, monkeypatch):
    """Its phones' clock is the fake one, so that no limit depends on the machine's speed."""
    room = Room(home)
    monkeypatch.setattr(roster, "monotonic", room.clock.now)
    yield room
    room.host.stop()
