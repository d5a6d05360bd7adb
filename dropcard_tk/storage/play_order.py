"""The order in which matches were last played. It needs no clock, since clocks get set back."""

from pathlib import Path

from dropcard_tk.storage.home import ORDER_FILE


class PlayOrder:
    """A file of match ids, one a line. A match's last line counts."""

    def __init__(self, home: Path) -> None:
        self._path = home / ORDER_FILE

    def note(self, match_id: str) -> None:
        """Raises `OSError`. Appending loses no other window's line, and needs no lock."""
        line = f"\n{match_id}".encode("ascii")
        with self._path.open("a+b") as file:
            file.seek(max(0, file.tell() - len(line)))
            if file.read() != line:
                file.write(line)

    def ranks(self) -> dict[str, int]:
        """From 1 upwards, by match id. A match that is not here was played before all these."""
        try:
            ids = self._path.read_text("utf-8-sig", errors="replace").split()
        except OSError:
            return {}
        return {match_id: rank for rank, match_id in enumerate(ids, 1)}
