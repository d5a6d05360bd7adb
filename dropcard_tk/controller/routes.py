"""How anything asks for a screen or a dialog. The window provides these, and tests a stand-in."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Protocol

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Match, Position

Answers = Mapping[str, Callable[[], object] | None]  # by label


class DocumentRoutes(Protocol):
    """All that opening, saving and leaving need."""

    def ask(self, title: str, message: str, answers: Answers) -> None:
        """Enter gives the first answer, and Escape none."""

    def choose_file_to_open(self, folder: Path | None) -> Path | None: ...

    def choose_file_to_write(self, folder: Path | None, names: Sequence[str]) -> Path | None: ...

    def show_title(self) -> None: ...

    def show_table(self) -> None:
        """For the session's game, in place of every other screen."""

    def clear_table(self) -> None:
        """Put the title where the table was, beneath the screens that cover it."""

    def show_replay(self, match: Match) -> None: ...

    def close(self) -> None: ...


class Routes(DocumentRoutes, Protocol):
    def go_back(self) -> None: ...

    def show_setup(self) -> None: ...

    def show_saved_games(self) -> None: ...

    def show_scoreboard(self) -> None: ...

    def show_settings(self) -> None: ...

    def show_rules(self) -> None: ...

    def show_burnt(self, cards: tuple[Card, ...]) -> None: ...

    def show_puzzles(self) -> None: ...

    def show_puzzle(self, puzzle_id: int | date) -> None: ...

    def show_log(self, position: Position, notes: Sequence[str] = ()) -> None: ...

    def show_table_menu(self) -> None: ...

    def show_characters(self, seat: int) -> None: ...

    def set_full_screen(self, wanted: bool) -> None: ...

    def play_sound(self, name: str) -> None: ...
