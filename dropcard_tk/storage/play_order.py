"""The order in which matches were last played. It needs no clock, since clocks get set back."""

import json
from pathlib import Path

from dropcard_tk.storage.home import ORDER_FILE
from dropcard_tk.storage.user_file import Stored, UserFile

_LARGEST = 16 * 1024 * 1024


class PlayOrder:
    """A file of match ids, one a line. A match's last line counts."""

    def __init__(self, home: Path) -> None:
        self._file = UserFile(home / ORDER_FILE, _decode, largest=_LARGEST)

    def note(self, match_id: str) -> None:
        """Raises `OSError`."""

        def put_last(stored: Stored[list[str]]) -> bytes:
            others = (other for other in stored.value or () if other != match_id)
            return "\n".join([*others, match_id]).encode()

        if (self._file.read().value or [])[-1:] != [match_id]:
            self._file.update(put_last)

    def ranks(self) -> dict[str, int]:
        """From 1 upwards, by match id. A match that is not here was played before all these."""
        try:
            ids = self._file.read().value or ()
        except OSError:
            return {}
        return {match_id: rank for rank, match_id in enumerate(ids, 1)}


def _decode(data: bytes) -> list[str]:
    return data.decode(json.detect_encoding(data), errors="replace").split()
