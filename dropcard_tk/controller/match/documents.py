"""Starting, opening, saving, deleting and leaving matches, and the questions that these ask."""

import stat
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from dropcard_tk.controller import routes
from dropcard_tk.controller.match.library import Library
from dropcard_tk.controller.routes import Answers, Navigation, link
from dropcard_tk.controller.session import Session
from dropcard_tk.engine.match import Setup
from dropcard_tk.people.person import OutdatedError
from dropcard_tk.storage.catalogue import Entry, Summary
from dropcard_tk.storage.errors import LoadError, describe_os_error
from dropcard_tk.storage.home import is_kept_by_game
from dropcard_tk.storage.safe_files import is_read_only, write_atomically
from dropcard_tk.storage.savegame import encode
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import listed, printable

Step = Callable[[], object]
Writer = Callable[[Path], None]


def _nothing() -> None:
    pass


class Documents:
    def __init__(self, session: Session, navigation: Navigation) -> None:
        self._session = session
        self._matches = session.matches
        self._navigation = navigation
        self._last_folder: Path | None = None

    def start(self, setup: Setup) -> None:
        self._open_match(partial(self._matches.start, setup))

    def start_from_form(self) -> None:
        form = self._session.setup_form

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

    def play_robots(self, challenge: str) -> None:
        self.start(self._session.journey.match_against(challenge))

    def open(self) -> None:
        if path := self._navigation.choose_file_to_open(self._last_folder):
            self.open_path(path)

    def open_path(self, path: Path) -> None:
        self._last_folder = path.absolute().parent
        self._open_match(partial(self._matches.open, path))

    def resume(self, match: Summary) -> None:
        self._open_match(partial(self._matches.resume, match.file))

    def continue_last(self, library: Library) -> None:
        library.read()
        library.finish()
        if library.unfinished:
            self.resume(library.unfinished)

    def watch(self, library: Library, match: Summary) -> None:
        try:
            replayed = library.load(match).match.with_players(match.players)
            self._navigation.show(routes.REPLAY, replayed)
        except LoadError as error:
            self._show_message(_("This match cannot be opened"), str(error))

    def save(self) -> None:
        match = self._matches.current
        file = match.save_status.file if match else None
        if match is None or file is None or is_kept_by_game(self._session.home, file):
            self.save_as()
        elif match.save_status.file_was_changed:
            message = _("{file} has been changed by another program or window.")
            self._ask_to_replace(message, file, match.save_as, self.save_as, _nothing)
        else:
            self._write_if_allowed(file, match.save_as, self.save_as, _nothing)

    def save_as(self, then: Step = _nothing) -> None:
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
        files = library.files_of(entry) if isinstance(entry, Summary) else []
        answers: dict[str, Step | None] = {_("Keep it"): None}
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
        if self._matches.current:
            self._matches.current.save_status.check()
        self._matches.order.write_notes()
        self._session.settings_store.check()
        if self._session.has_read_people:
            self._session.people.store.check()

    def _before_leaving(self, then: Step) -> None:
        self.check_files()
        match = self._matches.current
        if match is None or match.save_status.is_safe:
            then()
            return
        self._navigation.ask(
            _("This match is not saved"),
            _(
                "Drop Card cannot write to its folder: {reason}. "
                "Save the match somewhere else, or the latest moves will be lost."
            ).format(reason=match.save_status.autosave_error),
            {_("Save As…"): partial(self.save_as, then), _("Don't save"): then, _("Cancel"): None},
        )

    def _close_once_stars_are_saved(self) -> None:
        self.check_files()
        if reason := self._session.people.unsaved_reason:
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
            try:
                notice = load()
            except LoadError as error:
                self._show_message(_("This match cannot be opened"), str(error))
                return
            self._navigation.show(routes.TABLE)
            if notice:
                self._show_message(_("Your match was rescued"), notice)

        self._before_leaving(load_and_show)

    def _write_where_asked(self, names: Sequence[str], write: Writer, then: Step) -> None:
        if path := self._navigation.choose_file_to_write(self._last_folder, names):
            ask_again = partial(self._write_where_asked, names, write, then)
            self._write_if_allowed(path, write, ask_again, then)

    def _write_if_allowed(self, path: Path, write: Writer, elsewhere: Step, then: Step) -> None:
        if is_kept_by_game(self._session.home, path):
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
        self, message: str, path: Path, write: Writer, elsewhere: Step, then: Step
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

    def _write(self, path: Path, write: Writer, then: Step) -> None:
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
                library.delete(entry)
            except OSError as error:
                reason = _("The file cannot be removed: {}.").format(describe_os_error(error))
                self._show_message(_("The match was not deleted"), reason)
                return
            table = self._matches.table
            if table and table.match.save_status.autosave_path == library.folder / entry.file:
                self._matches.clear_table()
                self._navigation.clear_table()
        library.refresh()

    def _show_message(self, title: str, message: str) -> None:
        self._navigation.ask(title, message, {_("OK"): None})
