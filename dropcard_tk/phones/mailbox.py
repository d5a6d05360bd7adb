"""Passes work from the server's threads to the game's own, which alone may touch the match."""

from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

_TIMEOUT_SECONDS = 10


class Answer(NamedTuple):
    status: int
    body: dict[str, Any]


def refusal(status: int, reason: str) -> Answer:
    return Answer(status, {"error": reason})


class Mailbox:
    def __init__(self, wake: Callable[[], object]) -> None:
        """`wake` is called from any thread, and must lead the game's thread to call `deliver`."""
        self._wake = wake
        self._jobs: SimpleQueue[tuple[Callable[[], Answer], SimpleQueue[Answer | None]]]
        self._jobs = SimpleQueue()
        self._is_closed = False

    def ask(self, job: Callable[[], Answer]) -> Answer | None:
        """Run the job on the game's thread. Returns None if that timed out or has closed."""
        reply: SimpleQueue[Answer | None] = SimpleQueue()
        self._jobs.put((job, reply))
        if self._is_closed:
            return None
        self._wake()
        try:
            return reply.get(timeout=_TIMEOUT_SECONDS)
        except Empty:
            return None

    def deliver(self) -> None:
        while not self._jobs.empty():
            job, reply = self._jobs.get()
            answer = None
            try:
                answer = None if self._is_closed else job()
            finally:
                reply.put(answer)

    def close(self) -> None:
        self._is_closed = True
        self.deliver()
