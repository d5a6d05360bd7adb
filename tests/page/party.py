"""The real host with no window, running in real time, for browsers to play against."""

from contextlib import contextmanager
from threading import Event, Lock, Thread
from time import monotonic


class Party:
    def __init__(self, room):
        self._room, self._lock, self._is_over = room, Lock(), Event()
        self._thread = Thread(target=self._run)
        self._thread.start()

    @property
    def link(self):
        return self._room.service.server.link

    @contextmanager
    def at_the_big_screen(self):
        """The room stands still while a test acts as its host."""
        with self._lock:
            yield self._room
            self._room.repaint()

    def open(self, match):
        with self.at_the_big_screen() as room:
            room.open(match)

    @property
    def names(self):
        with self.at_the_big_screen() as room:
            return [player.name for player in room.service.seating.players]

    def pass_seconds(self, seconds):
        with self.at_the_big_screen() as room:
            room.clock.advance(seconds)

    def wait_until_offline(self, phone):
        """Put that phone to sleep, and let only its own silence grow long."""
        token = phone.page.evaluate("localStorage.token")
        phone.wait_until_polling()
        phone.sleep()
        with self.at_the_big_screen() as room:
            room.service.api.roster.find(token).heard_at -= 60
            room.service.api.update_presence()

    def end(self):
        self._is_over.set()
        self._thread.join()

    def _run(self):
        last = monotonic()
        while not self._is_over.wait(0.003):
            with self._lock:
                self._room.service.deliver()
                self._room.clock.advance((now := monotonic()) - last)
            last = now
