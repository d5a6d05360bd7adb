"""Starting, opening, saving, deleting and leaving matches, and the questions that these ask."""

import stat
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from dropcard_tk.controller import routes
from dropcard_tk.controller.match.library import Library
from dropcard_tk.controller.match.matches import Matches
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.routes import Answers, Navigation, link
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.match import Setup
from dropcard_tk.people.person import OutdatedError
from dropcard_tk.storage.catalogue import Entry, Summary
from dropcard_tk.storage.errors import LoadError, describe_os_error
from dropcard_tk.storage.home import is_kept_by_game
from dropcard_tk.storage.safe_files import is_read_only, write_atomically
from dropcard_tk.storage.savegame import encode
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import listed, printable

Callback = Callable[[], object]
Writer = Callable[[Path], None]


def _nothing() -> None:
    pass


class Documents:
    def __init__(
        self,
        home: Path,
        matches: Matches,
        library: Library,
        form: SetupForm,
        people: PeopleEditor,
        settings: SettingsStore,
        navigation: Navigation,
    ) -> None:
        self._home = home
        self._matches = matches
        self._library = library
        self._form = form
        self._people = people
        self._settings = settings
        self._navigation = navigation
        self._last_folder: Path | None = None

    def start(self, setup: Setup) -> None:
        self._open_match(partial(self._matches.start, setup))

    def start_from_form(self) -> None:
        form = self._form

        def start_and_remember(setup: Setup) -> None:
            form.store_guests_animals()
            self._matches.start(setup)
            assert self._matches.current
            form.remember(self._matches.current.position.setup)

        if setup := form.setup:
            self._open_match(partial(start_and_remember, setup))

    def rematch(self) -> None:
        try:
            setup = self._matches.rematch()
        except OutdatedError as error:
            answers = {_("New match"): link(self._navigation, routes.SETUP), _("Cancel"): None}
            self._navigation.ask(_("The players have changed"), str(error), answers)
        else:
            self.start(setup)

    def open(self) -> None:
        if path := self._navigation.choose_file_to_open(self._last_folder):
            self.open_path(path)

    def open_path(self, path: Path) -> None:
        library = self._library
        self._last_folder = path.absolute().parent
        library.stop()
        library.read(
            then=lambda: self._open_match(partial(self._matches.open, path, library.files))
        )

    def resume(self, library: Library, match: Summary) -> None:
        library.read(then=partial(self._resume, library, match))

    def continue_last(self, library: Library) -> None:
        def resume() -> None:
            if library.unfinished:
                self._resume(library, library.unfinished)

        library.read(then=resume)

    def watch(self, library: Library, match: Summary) -> None:
        try:
            replayed = library.load(match).match.with_players(match.players)
            self._navigation.show(routes.REPLAY, replayed)
        except LoadError as error:
            self._show_message(_("This match cannot be opened"), str(error))

    def save(self) -> None:
        match = self._matches.current
        file = match.saver.file if match else None
        if match is None or file is None or is_kept_by_game(self._home, file):
            self.save_as()
        elif match.saver.file_was_changed:
            message = _("{file} has been changed by another program or window.")
            self._ask_to_replace(message, file, match.save_as, self.save_as, _nothing)
        else:
            self._write_if_allowed(file, match.save_as, self.save_as, _nothing)

    def save_as(self, then: Callback = _nothing) -> None:
        if match := self._matches.current:
            self._write_where_asked(match.position.setup.names, match.save_as, then)

    def export(self, library: Library, match: Summary) -> None:
        def write(path: Path) -> None:
            save = library.load(match)
            as_today = save.match.with_players(match.players)
            exported = save._replace(match=as_today, match_id=match.match_id)
            write_atomically(path, encode(exported))

        self._write_where_asked(match.names, write, _nothing)

    def delete(self, library: Library, entry: Entry) -> None:
        library.read(then=partial(self._ask_to_delete, library, entry))

    def _ask_to_delete(self, library: Library, entry: Entry) -> None:
        files = []
        if isinstance(entry, Summary):
            copies = [file for file in library.files if file.match_id == entry.match_id]
            files = [file for file in copies if file.actions]
        self._people.catch_up(library.matches)  # The hats that it earned must outlast it.
        answers: dict[str, Callback | None] = {_("Keep it"): None}
        has_copies = len(files) > 1
        if not isinstance(entry, Summary):
            message = _("The file {file} will be gone for good.").format(file=printable(entry.file))
        elif has_copies:
            message = ngettext(
                "The match between {players} has {count} file. It leaves the scoreboard only "
                "if all are deleted, for good.",
                "The match between {players} has {count} files. It leaves the scoreboard only "
                "if all are deleted, for good.",
                len(files),
            ).format(players=listed(entry.names), count=len(files))
        else:
            message = _(
                "The match between {players} will be gone for good, from the scoreboard too."
            ).format(players=listed(entry.names))
        only_this = _("This one") if has_copies else _("Delete")
        answers[only_this] = partial(self._delete, library, [entry])
        if has_copies:
            answers[_("Delete all")] = partial(self._delete, library, files)
        self._navigation.ask(_("Delete this match?"), message, answers)

    def leave_table(self) -> None:
        def leave() -> None:
            self._matches.leave_table()
            self._navigation.show(routes.TITLE)

        self._before_leaving(leave)

    def quit(self) -> None:
        self._before_leaving(self._close_once_stars_are_saved)

    def check_files(self) -> None:
        """Call when other programs have had a chance to touch the files."""
        self._matches.check()
        self._settings.check()
        self._people.check()

    def _resume(self, library: Library, match: Summary) -> None:
        self._open_match(partial(self._matches.resume, match.file, library.files))

    def _before_leaving(self, then: Callback) -> None:
        self.check_files()
        match = self._matches.current
        if match is None or match.saver.is_safe:
            then()
            return
        self._navigation.ask(
            _("This match is not saved"),
            _(
                "Drop Card cannot write to its folder: {reason}. "
                "Save the match somewhere else, or the latest moves will be lost."
            ).format(reason=match.saver.autosave_error),
            {_("Save As…"): partial(self.save_as, then), _("Don't save"): then, _("Cancel"): None},
        )

    def _close_once_stars_are_saved(self) -> None:
        self.check_files()
        if reason := self._people.unsaved_reason:
            message = _("The latest stars could not be saved: {reason}.").format(reason=reason)
            answers = {
                _("Try again"): self._close_once_stars_are_saved,
                _("Don't save"): self._navigation.close,
                _("Cancel"): None,
            }
            self._navigation.ask(_("Your stars are not saved"), message, answers)
        else:
            self._navigation.close()

    def _open_match(self, load: Callable[[], str | None]) -> None:
        def load_and_show() -> None:
            self._library.stop()  # A file that is still waiting to open must not replace this one.
            try:
                notice = load()
            except LoadError as error:
                self._show_message(_("This match cannot be opened"), str(error))
                return
            self._navigation.show(routes.TABLE)
            if notice:
                self._show_message(_("Your match was rescued"), notice)

        self._before_leaving(load_and_show)

    def _write_where_asked(self, names: Sequence[str], write: Writer, then: Callback) -> None:
        if path := self._navigation.choose_file_to_write(self._last_folder, names):
            ask_again = partial(self._write_where_asked, names, write, then)
            self._write_if_allowed(path, write, ask_again, then)

    def _write_if_allowed(
        self, path: Path, write: Writer, elsewhere: Callback, then: Callback
    ) -> None:
        if is_kept_by_game(self._home, path):
            message = _(
                "{file} is where Drop Card keeps its settings or its own copy of a match. "
                "Choose another folder."
            ).format(file=printable(str(path)))
            answers = {_("Save As…"): elsewhere, _("Cancel"): None}
            self._navigation.ask(_("The match was not saved"), message, answers)
        elif is_read_only(path):
            self._ask_to_replace(_("{file} is read-only."), path, write, elsewhere, then)
        else:
            self._write(path, write, then)

    def _ask_to_replace(
        self, message: str, path: Path, write: Writer, elsewhere: Callback, then: Callback
    ) -> None:
        def unprotect_and_write(path: Path) -> None:
            if is_read_only(path):
                path.chmod(path.stat().st_mode | stat.S_IWUSR)
            write(path)

        replace = partial(self._write, path, unprotect_and_write, then)
        answers: Answers = {_("Save As…"): elsewhere, _("Replace"): replace, _("Cancel"): None}
        self._navigation.ask(
            _("Replace this file?"), message.format(file=printable(str(path))), answers
        )

    def _write(self, path: Path, write: Writer, then: Callback) -> None:
        try:
            write(path)
        except LoadError as error:
            self._show_message(_("The match was not saved"), str(error))
        except OSError as error:
            message = _("Cannot write {file}: {reason}.").format(
                file=printable(str(path)), reason=describe_os_error(error)
            )
            self._show_message(_("The match was not saved"), message)
        else:
            self._last_folder = path.parent
            then()

    def _delete(self, library: Library, entries: Sequence[Entry]) -> None:
        for entry in entries:
            try:
                has_cleared_table = self._matches.delete(entry.file)
            except OSError as error:
                reason = _("The file cannot be removed: {}.").format(describe_os_error(error))
                self._show_message(_("The match was not deleted"), reason)
                return
            if has_cleared_table:
                self._navigation.clear_table()
        library.stop()
        library.read()

    def _show_message(self, title: str, message: str) -> None:
        self._navigation.ask(title, message, {_("OK"): None})
