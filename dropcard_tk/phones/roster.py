"""The phones that have joined, and what each may read. Any thread may use this."""

import os
from collections.abc import Callable
from threading import Condition
from time import monotonic
from typing import Any, TypeVar

from dropcard_tk.phones.limits import RateLimit
from dropcard_tk.phones.mailbox import Answer
from dropcard_tk.text.languages import Language

Snapshot = dict[str, Any]
POLL_SECONDS = 10.0
_OFFLINE_AFTER_SECONDS = POLL_SECONDS + 3
_KEPT = 64
_Value = TypeVar("_Value")


def keep_latest(kept: dict[object, _Value], key: object, value: _Value) -> None:
    kept[key] = value
    if len(kept) > _KEPT:
        oldest = next(iter(kept))
        del kept[oldest]


class Phone:
    def __init__(self, key: str, language: Language | None = None) -> None:
        self.language = language  # None follows the big screen's language
        self.key = key  # its player's, as `Seating` knows them
        self.token = os.urandom(16).hex()
        self.snapshot: Snapshot = {}
        self.revision = 0  # at which its snapshot last changed
        self.answers: dict[object, Answer] = {}  # by request id, so that a resend plays once
        self.actions = RateLimit(5, 1.0)
        self.heard_at = monotonic()
        self.polls = 0
        self.may_disown = False  # whether it took a seat in mid-match, and has not played yet

    @property
    def is_online(self) -> bool:
        return monotonic() - self.heard_at < _OFFLINE_AFTER_SECONDS


class Roster:
    def __init__(self) -> None:
        self.revision = 0
        self.is_closed = False
        self._moved_at = 0  # the revision at which the match last moved
        self._phones: dict[str, Phone] = {}
        self._removed: dict[object, str] = {}  # by token: the state that its phone is left in
        self._is_unpublished = False
        self._changed = Condition()

    @property
    def phones(self) -> list[Phone]:
        with self._changed:
            return list(self._phones.values())

    @property
    def is_unpublished(self) -> bool:
        return self._is_unpublished

    def find(self, token: str) -> Phone | None:
        return self._phones.get(token)

    def is_current(self, revision: int) -> bool:
        """Whether nothing was played since. A join starts a revision too, but plays nothing."""
        return self._moved_at <= revision <= self.revision

    def add(self, phone: Phone) -> None:
        with self._changed:
            self._phones[phone.token] = phone

    def remove(self, phone: Phone, state: str) -> None:
        with self._changed:
            if self._phones.pop(phone.token, None):
                keep_latest(self._removed, phone.token, state)
            self._changed.notify_all()

    def state_of_removed(self, token: str) -> str:
        return self._removed.get(token, "welcome")

    def expect_publishing(self) -> None:
        """A request is answered before the snapshots are made, so reads must wait for them."""
        self._is_unpublished = True

    def publish(self, snapshot_for: Callable[[Phone], Snapshot], has_moved: bool) -> None:
        """Start a new revision for the phones that would see a difference, or all after a move."""
        fresh = {phone: snapshot_for(phone) for phone in self.phones}
        changed = [
            phone for phone, snapshot in fresh.items() if has_moved or phone.snapshot != snapshot
        ]
        with self._changed:
            if changed or has_moved:
                self.revision += 1
            if has_moved:
                self._moved_at = self.revision
            for phone in changed:
                phone.snapshot = fresh[phone]
                phone.revision = self.revision
            if changed or self._is_unpublished:
                self._is_unpublished = False
                self._changed.notify_all()

    def read(self, phone: Phone, after: int | None) -> Snapshot | None:
        """Wait for a revision other than `after`. None if the phone has lost its seat."""
        with self._changed:
            phone.heard_at = monotonic()
            if after is not None:
                phone.polls += 1
                poll = phone.polls
                self._changed.notify_all()  # which releases this phone's earlier poll
                self._changed.wait_for(
                    lambda: phone.revision != after or phone.polls != poll or not self._has(phone),
                    POLL_SECONDS,
                )
            self._changed.wait_for(lambda: not self._is_unpublished or self.is_closed, POLL_SECONDS)
            return {"rev": phone.revision, **phone.snapshot} if self._has(phone) else None

    def close(self) -> None:
        with self._changed:
            self.is_closed = True
            self._changed.notify_all()

    def _has(self, phone: Phone) -> bool:
        return phone.token in self._phones and not self.is_closed
