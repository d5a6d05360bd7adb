from threading import Event

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.session import Subject
from dropcard_tk.phones.host import Host
from dropcard_tk.phones.server import page_files
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.resources import FONT, IMAGES
from tests.phones.client import Client
from tests.support import FakeRoutes, new_session, write_save


class Room(FakeRoutes):
    """The real host and controller, with no window."""

    def __init__(self, home):
        super().__init__()
        self.session, self.routes, self._woken = new_session(home, seed=1), self, Event()
        self.session.change_settings(speed=Speed.OFF)
        self.session.on_show, self.clock = Subject.LOBBY, self.session.clock
        self.documents = Documents(self.session, self)
        files = page_files(IMAGES, FONT)
        self.host = Host(self.session, self.documents, self.repaint, files, self._woken.set)
        self._table_on_show = None
        assert self.host.start_on("127.0.0.1", 0)

    @property
    def table(self):
        return self.session.table

    def show(self, subject):
        if self._table_on_show:
            self._table_on_show.suspend()
        self._table_on_show = self.table if subject is Subject.TABLE else None
        self.session.on_show, self.session.is_setting_up = subject, subject is Subject.SETUP
        if self._table_on_show:
            self.table.resume(self)
        self.repaint()

    def show_table(self):
        self.show(Subject.TABLE)

    def show_podium(self):
        self.show(Subject.PODIUM)

    def show_title(self):
        self.show(Subject.LOBBY)

    def repaint(self):
        self.host.after_painting()

    show_change = repaint

    def open(self, match):
        self.documents.open_path(write_save(self.session.home / "opened.json", match))
        self.clock.advance(0.5)

    def phone(self, name=None):
        client = Client(self.host.server.link, self.keep_going)
        assert name is None or client.join(name)[0] == 200
        return client

    def keep_going(self):
        self._woken.wait(0.002)
        self._woken.clear()
        self.host.deliver()
