"""Joins the phones' service to the window. It loads only when phones are asked for."""

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.session import Session
from dropcard_tk.phones.server import page_files
from dropcard_tk.phones.service import PhoneService
from dropcard_tk.view.drawing.resources import FONT, IMAGES
from dropcard_tk.view.shell.waker import Waker
from dropcard_tk.view.shell.window import Window


class PhoneLink:
    def __init__(self, window: Window, session: Session, documents: Documents) -> None:
        self._window = window
        self._waker = Waker(window.root, self._deliver)
        files = page_files(IMAGES, FONT)
        self.service = PhoneService(session, documents, window.repaint, files, self._waker.wake)
        self._publish_timer = Timer(session.clock)
        window.after_painting.append(self._publish_soon)

    def _deliver(self) -> None:
        """The phones hear of a tap before it is painted, since a new screen takes long."""
        self._publish_if_due()  # or a tap from before the last move would pass for current
        with self._window.painting_once():
            self.service.deliver()
        self._publish_if_due()

    def _publish_soon(self) -> None:
        """Sending the snapshots wakes a thread for each phone, which would make the frame late."""
        if self.service.server:
            self._publish_timer.start(0, self.service.publish)

    def _publish_if_due(self) -> None:
        if self._publish_timer.is_running:
            self._publish_timer.stop()
            self.service.publish()

    def close(self) -> None:
        self._publish_timer.stop()
        self.service.stop()
        self._waker.close()
