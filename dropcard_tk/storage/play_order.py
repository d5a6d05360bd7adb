"""The order of the matches, and how each first ended. It needs no clock: clocks get set back."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from heapq import merge
from pathlib import Path

from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.home import ENDINGS_FILE, ORDER_FILE
from dropcard_tk.storage.json_file import MEBIBYTE
from dropcard_tk.storage.user_file import Stored, UserFile

_LARGEST = 16 * MEBIBYTE


class PlayOrder:
    """An old copy of a finished match can be played again, but that changes no result."""

    def __init__(self, home: Path) -> None:
        self._order = UserFile(home / ORDER_FILE, _decode_order, largest=_LARGEST)
        self._endings = UserFile(home / ENDINGS_FILE, _decode_endings, largest=_LARGEST)
        self._unwritten: list[Callable[[], None]] = []  # notes that the disk has so far refused

    def note_play(self, match_id: str) -> None:
        """Put the match last, unless it has been finished before."""
        self._note(partial(self._put_last, match_id))

    def note_ending(self, match_id: str, wins: Sequence[int]) -> None:
        """Only a match's first ending is kept."""

        def write() -> None:
            if match_id not in self.endings():
                self._set_endings({match_id: _score(wins)})

        self._note(write)

    def note_arrivals(self, own: Sequence[Summary], arrived: Sequence[Summary]) -> None:
        """Both have one file for each match, oldest first. Each keeps its order among the other."""
        own_ids = {match.match_id for match in own}
        new = [match for match in arrived if match.match_id not in own_ids]
        in_order = [match.match_id for match in merge(own, new, key=lambda match: match.played)]
        finished = [match for match in (*arrived, *own) if match.winner is not None]
        scores = {match.match_id: _score(match.wins) for match in finished}

        def write() -> None:
            self._set_endings(scores)
            self._order.update(lambda _stored: "\n".join(in_order).encode())

        self._note(write)

    def write_notes(self) -> None:
        """Those that the disk refuses stay, in order, for the next call."""
        with suppress(OSError):  # The autosave warns of a bad disk.
            while self._unwritten:
                self._unwritten[0]()
                del self._unwritten[0]

    def follow_files(self, match_id: str, files: Iterable[Summary]) -> None:
        """Call before a copy of that match is opened, with the saved files.

        Older releases kept no endings, and a finished file may have been deleted since.
        """
        counted = self.distinct_matches(file for file in files if file.match_id == match_id)
        score = None
        if counted and counted[0].winner is not None:
            score = _score(counted[0].wins)
        if self.endings().get(match_id) != score:
            self._note(partial(self._set_endings, {match_id: score}))

    def ranks(self) -> dict[str, int]:
        """From 1 upwards, by match id. A match that is not here was played before all these."""
        try:
            ids = self._order.read().value or ()
        except OSError:
            return {}
        return {match_id: rank for rank, match_id in enumerate(ids, 1)}

    def endings(self) -> dict[str, str]:
        """The score with which each match first ended, by match id."""
        try:
            return self._endings.read().value or {}
        except OSError:
            return {}

    def distinct_matches(self, files: Iterable[Summary]) -> list[Summary]:
        """One file for each match, oldest match first: by rank where it is known, else by time.

        Of a match's files, the first to be finished counts. If none is finished, the one played
        furthest counts.
        """
        ranks = self.ranks()
        endings = self.endings()

        def claim(file: Summary) -> tuple[float, ...]:
            if file.winner is None:
                return False, file.actions, file.played
            is_first_ending = endings.get(file.match_id) == _score(file.wins)
            return True, is_first_ending, -file.played

        def age(file: Summary) -> tuple[int, float, str]:
            return ranks.get(file.match_id, 0), file.played, file.file

        chosen: dict[str, Summary] = {}
        for file in files:
            rival = chosen.get(file.match_id)
            if rival is None or claim(file) > claim(rival):
                chosen[file.match_id] = file
        return sorted(chosen.values(), key=age)

    def _note(self, write: Callable[[], None]) -> None:
        self._unwritten.append(write)
        self.write_notes()

    def _put_last(self, match_id: str) -> None:
        def rewrite(stored: Stored[list[str]]) -> bytes:
            others = [other for other in stored.value or () if other != match_id]
            return "\n".join([*others, match_id]).encode()

        order = self._order.read().value or []
        if order[-1:] != [match_id] and match_id not in self.endings():
            self._order.update(rewrite)

    def _set_endings(self, scores: Mapping[str, str | None]) -> None:
        def rewrite(stored: Stored[dict[str, str]]) -> bytes:
            endings = {**(stored.value or {}), **scores}
            lines = [f"{match_id} {score}\n" for match_id, score in endings.items() if score]
            return "".join(lines).encode()

        self._endings.update(rewrite)


def _score(wins: Sequence[int]) -> str:
    return "-".join(map(str, wins))


def _text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace")


def _decode_order(data: bytes) -> list[str]:
    return _text(data).split()


def _decode_endings(data: bytes) -> dict[str, str]:
    endings = {}
    for line in _text(data).splitlines():
        match line.split():
            case [match_id, score]:
                endings[match_id] = score
    return endings
