"""Keeps the people on disk."""

from pathlib import Path
from typing import NamedTuple

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.store import Store
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.file import PeopleFile, notices_for
from dropcard_tk.people.joining import joined
from dropcard_tk.people.old_releases import from_old_files
from dropcard_tk.people.person import OutdatedError, People
from dropcard_tk.storage.errors import LoadError, NewerSaveError
from dropcard_tk.storage.user_file import Stored
from dropcard_tk.text import _
from dropcard_tk.text.people_notices import explain_unread


class Notice(NamedTuple):
    title: str
    words: str


class PeopleStore(Store[People]):
    def __init__(self, home: Path, clock: Clock) -> None:
        super().__init__(clock, People())
        self.notices: list[Notice] = []  # what the player should be told, oldest first
        self._file = PeopleFile(home)
        self._on_disk = People()  # as last read or written
        self._directory = Directory(self._value)
        self._last_damage: tuple[str, ...] = ()
        if stored := self.check():
            self._migrate(home, stored.value)

    @property
    def directory(self) -> Directory:
        if self._directory.people is not self.value:
            self._directory = Directory(self.value)
        return self._directory

    def reload(self) -> Stored[People] | None:
        """Take in what other windows have written. It gives None if the file cannot be read."""
        try:
            stored = self._file.read()
        except (OSError, NewerSaveError) as cause:
            if self.error is None:
                words = explain_unread(LoadError(Path(self._file.path.name), cause))
                self.notices.append(Notice(_("Stars and hats cannot be read"), words))
            self._note_error(cause)
            return None
        self._take_in(stored)
        return stored

    def check(self) -> Stored[People] | None:
        """Reload, and write the file again if it is damaged, deleted or out of date."""
        stored = self.reload()
        if stored is None:
            return None
        self.error = None
        in_file = None if stored.is_previous_copy else stored.value
        if stored.damage or self._value != (in_file or People()):
            self.save()
        return stored

    def add(self, more: People) -> None:
        """Store these people, and all that they have earned."""
        if more != People():
            self.change(lambda people: joined(people, more))

    def _migrate(self, home: Path, stored: People | None) -> None:
        found, notices = from_old_files(home, stored and self._value)
        self._report_damage(notices)
        self.add(found)
        if notices and found == People():  # Once the file is there, they are not repeated.
            self.save()

    def _write(self) -> None:
        def rewrite(stored: Stored[People]) -> bytes:
            self._report_damage(notices_for(stored, is_in_memory=self._on_disk != People()))
            self._take_in(stored)
            return self._file.encode(self._value)

        self._file.update(rewrite)
        self._on_disk = self._value

    def _take_in(self, stored: Stored[People]) -> None:
        """Neither the file nor this window's memory loses anything to the other."""
        found = stored.value or People()
        if stored.is_previous_copy:
            self._on_disk = joined(self._on_disk, found)
        else:
            self._on_disk = joined(found, self._on_disk)
        self._value = self._with_unsaved_changes(self._on_disk)

    def _with_unsaved_changes(self, people: People) -> People:
        """A change that waited for the disk is dropped if another window has outdated it."""
        for change in list(self._unsaved):
            try:
                people = change(people)
            except OutdatedError as error:
                self._unsaved.remove(change)
                self.notices.append(Notice(_("Nothing was changed"), str(error)))
        return people

    def _report_damage(self, notices: tuple[str, ...]) -> None:
        """A full disk meets the same damage at every try, but that is news only once."""
        if notices and notices != self._last_damage:
            title = _("The file with the stars was damaged")
            self.notices += [Notice(title, words) for words in notices]
            self._last_damage = notices
