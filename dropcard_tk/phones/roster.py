"""The phones that have joined, and what each may read. Any thread may use this."""

import os
from collections import deque
from collections.abc import Callable
from threading import Condition
from time import monotonic
from typing import Any

from dropcard_tk.phones.mailbox import Answer
from dropcard_tk.text.languages import Language

Snapshot = dict[str, Any]
POLL_SECONDS = 10.0
_OFFLINE_AFTER_SECONDS = POLL_SECONDS + 3


class RateLimit:
    def __init__(self, most: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=most)
        self._seconds = seconds

    @property
    def is_reached(self) -> bool:
        is_full = len(self._times) == self._times.maxlen
        return is_full and monotonic() - self._times[0] < self._seconds

    def count(self) -> None:
        self._times.append(monotonic())


class Phone:
    def __init__(self, key: str, language: Language | None = None) -> None:
        self.language = language  # None follows the big screen's language
        self.key = key  # its player's, as `Seating` knows them
        self.token = os.urandom(16).hex()
        self.snapshot: Snapshot = {}
        self.answers: dict[str | int, Answer] = {}  # by request id, so that a resend plays once
        self.actions = RateLimit(5, 1.0)
        self.heard_at = monotonic()
        self.polls = 0

    @property
    def is_online(self) -> bool:
        return monotonic() - self.heard_at < _OFFLINE_AFTER_SECONDS


class Roster:
    def __init__(self) -> None:
        self.revision = 0
        self.is_closed = False
        self._moved_at = 0  # the revision at which the game last moved
        self._phones: dict[str, Phone] = {}
        self._changed = Condition()

    @property
    def phones(self) -> list[Phone]:
        with self._changed:
            return list(self._phones.values())

    def find(self, token: str) -> Phone | None:
        return self._phones.get(token)

    def is_current(self, revision: int) -> bool:
        """Whether nothing was played since. A join starts a revision too, but plays nothing."""
        return self._moved_at <= revision <= self.revision

    def add(self, phone: Phone) -> None:
        with self._changed:
            self._phones[phone.token] = phone

    def remove(self, phone: Phone) -> None:
        with self._changed:
            self._phones.pop(phone.token, None)
            self._changed.notify_all()

    def publish(self, snapshot_for: Callable[[Phone], Snapshot], has_moved: bool) -> None:
        """Start a new revision, if the game has moved or any phone would see a difference."""
        fresh = {phone: snapshot_for(phone) for phone in self.phones}
        if has_moved or any(phone.snapshot != snapshot for phone, snapshot in fresh.items()):
            with self._changed:
                self.revision += 1
                self._moved_at = self.revision if has_moved else self._moved_at
                for phone, snapshot in fresh.items():
                    phone.snapshot = snapshot
                self._changed.notify_all()

    def read(self, phone: Phone, after: int | None) -> Snapshot | None:
        """Wait for a revision other than `after`. None if the phone has lost its place."""
        with self._changed:
            phone.heard_at = monotonic()
            if after is not None:
                phone.polls = poll = phone.polls + 1
                self._changed.notify_all()  # which releases this phone's earlier poll
                self._changed.wait_for(
                    lambda: self.revision != after or phone.polls != poll or not self._has(phone),
                    POLL_SECONDS,
                )
            return {"rev": self.revision, **phone.snapshot} if self._has(phone) else None

    def close(self) -> None:
        with self._changed:
            self.is_closed = True
            self._changed.notify_all()

    def _has(self, phone: Phone) -> bool:
        return phone.token in self._phones and not self.is_closed
