"""Opening and saving, and the warning before a match that is not on disk is left."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dropcard_tk.storage.errors import LoadError, describe_os_error
from dropcard_tk.text import _
from dropcard_tk.text.names import printable

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator


class FileCommands:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._session = navigator.session
        self._last_folder: Path | None = None

    def open(self) -> None:
        from dropcard_tk.view.system_dialogs import ask_file_to_open

        if path := ask_file_to_open(self._navigator.window, self._last_folder):
            self.open_path(path)

    def open_path(self, path: Path) -> None:
        self._last_folder = path.absolute().parent
        self._seat(lambda: self._session.open(path))

    def resume(self, file: str) -> None:
        self._seat(lambda: self._session.resume(file))

    def save(self) -> None:
        if (game := self._session.game) and game.file:
            self._write(game.save_as, game.file)
        else:
            self.save_as()

    def save_as(self) -> bool:
        game = self._session.game
        return bool(game and self.export(game.position.setup.names, game.save_as))

    def export(self, names: Sequence[str], write: Callable[[Path], None]) -> Path | None:
        """Ask where, and write there. Returns the file, if it was written."""
        from dropcard_tk.view.system_dialogs import ask_file_to_write

        path = ask_file_to_write(self._navigator.window, self._last_folder, names)
        return path and self._write(write, path)

    def before_leaving_game(self, then: Callable[[], object]) -> None:
        game = self._session.game
        if game and not game.is_safe:
            game.autosave()  # the disk may have room again
        if game is None or game.is_safe:
            then()
            return
        self._navigator.ask(
            _("This match is not saved"),
            _(
                "Drop Card cannot write to its folder: {reason}. "
                "Save the match somewhere else, or the latest moves will be lost."
            ).format(reason=game.autosave_error),
            {
                _("Save As…"): lambda: self.save_as() and then(),
                _("Don't save"): then,
                _("Cancel"): None,
            },
        )

    def _seat(self, load: Callable[[], str | None]) -> None:
        def take_the_table() -> None:
            try:
                notice = load()
            except LoadError as error:
                self._navigator.tell(_("This game cannot be opened"), str(error))
                return
            self._navigator.show_table()
            if notice:
                self._navigator.tell(_("Your match was rescued"), notice)

        self.before_leaving_game(take_the_table)

    def _write(self, write: Callable[[Path], None], path: Path) -> Path | None:
        try:
            write(path)
        except LoadError as error:
            message = str(error)
        except OSError as error:
            message = _("Cannot write {file}: {reason}.").format(
                file=printable(str(path)), reason=describe_os_error(error)
            )
        else:
            self._last_folder = path.parent
            return path
        self._navigator.tell(_("The game was not saved"), message)
        return None
