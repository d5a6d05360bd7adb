from threading import Event

from dropcard_tk.controller import routes
from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.phones.server import page_files
from dropcard_tk.phones.service import PhoneService
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.resources import FONT, IMAGES
from tests.phones.client import Client
from tests.support import FakeRoutes, new_session, write_save

_SUBJECTS = {
    routes.TABLE: Subject.TABLE,
    routes.PODIUM: Subject.PODIUM,
    routes.TITLE: Subject.LOBBY,
}


class Room(FakeRoutes):
    """The real host and controller, with no window."""

    def __init__(self, home):
        super().__init__()
        self.session, self.navigation, self._woken = new_session(home, seed=1), self, Event()
        self.session.change_settings(speed=Speed.OFF)
        self.session.big_screen.follow([Subject.LOBBY])
        self.clock = self.session.clock
        self.documents = self.session.documents(self)
        files = page_files(IMAGES, FONT)
        self.service = PhoneService(
            self.session, self.documents, self.repaint, files, self._woken.set
        )
        self._table_on_show = None
        assert self.service.start_on("127.0.0.1", 0)

    @property
    def table(self):
        return self.session.matches.table

    def show(self, subject):
        """It takes a subject, or the route of the table, the podium or the title."""
        subject = _SUBJECTS.get(subject, subject)
        if self._table_on_show:
            self._table_on_show.suspend()
        self._table_on_show = self.table if subject is Subject.TABLE else None
        self.session.big_screen.follow([subject])
        if self._table_on_show:
            self.table.resume(self)
        self.repaint()

    def repaint(self):
        self.service.publish()

    show_change = repaint

    def open(self, match):
        self.documents.open_path(write_save(self.session.home / "opened.json", match))
        self.clock.advance(0.5)

    def phone(self, name=None):
        client = Client(self.service.server.link, self.keep_going)
        assert name is None or client.join(name)[0] == 200
        return client

    def keep_going(self):
        self._woken.wait(0.002)
        self._woken.clear()
        self.service.deliver()
