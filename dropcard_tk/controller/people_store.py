"""Keeps the people on disk. The file is first read when someone is asked for, not at launch."""

from pathlib import Path

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.store import Store
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.editing import united
from dropcard_tk.people.migration import from_old_files, notices_for
from dropcard_tk.storage.errors import NewerSaveError
from dropcard_tk.storage.people_file import PeopleFile
from dropcard_tk.storage.person import People
from dropcard_tk.storage.user_file import Stored


class PeopleStore(Store[People]):
    def __init__(self, home: Path, clock: Clock) -> None:
        super().__init__(clock, People())
        self.is_loaded = False
        self._home = home
        self._file = PeopleFile(home)
        self._on_disk = People()  # as last read or written
        self._directory = Directory(self._value)
        self._notices: list[str] = []
        self._last_notices: tuple[str, ...] = ()

    @property
    def value(self) -> People:
        if not self.is_loaded:
            self.reload()
        return self._value

    @property
    def directory(self) -> Directory:
        if self._directory.people is not self.value:
            self._directory = Directory(self.value)
        return self._directory

    @property
    def has_notice(self) -> bool:
        return bool(self._notices)

    def take_notice(self) -> str:
        """What the player should be told about the files, oldest first."""
        return self._notices.pop(0)

    def reload(self) -> None:
        """Take in what other windows have written, and mend a damaged or deleted file."""
        is_first = not self.is_loaded
        self.is_loaded = True
        try:
            stored = self._file.read()
        except (OSError, NewerSaveError) as error:
            self._note_error(error)
            return
        self.error = None
        self._take_in(stored)
        in_file = None if stored.is_previous_copy else stored.value
        if stored.damage or self._value != (in_file or People()):
            self.save()
        if is_first:
            self._migrate(stored.value)

    def add(self, more: People) -> None:
        """Store these people, and all that they have earned."""
        if more != People():
            self.change(lambda people: united(people, more))

    def _migrate(self, stored: People | None) -> None:
        found, notices = from_old_files(self._home, stored)
        self._add_notices(notices)
        self.add(found)
        if notices and found == People():  # Once the file is there, they are not repeated.
            self.save()

    def _write(self) -> None:
        def rewrite(stored: Stored[People]) -> bytes:
            self._add_notices(notices_for(stored, is_in_memory=self._on_disk != People()))
            self._take_in(stored)
            return self._file.encode(self._value)

        self._file.update(rewrite)
        self._on_disk = self._value

    def _take_in(self, stored: Stored[People]) -> None:
        """Neither the file nor this window's memory loses anything to the other."""
        found = stored.value or People()
        if stored.is_previous_copy:
            self._on_disk = united(self._on_disk, found)
        else:
            self._on_disk = united(found, self._on_disk)
        self._value = self._with_unsaved_changes(self._on_disk)

    def _add_notices(self, notices: tuple[str, ...]) -> None:
        """A full disk meets the same damage at every try, but that is news only once."""
        if notices and notices != self._last_notices:
            self._notices += notices
            self._last_notices = notices
