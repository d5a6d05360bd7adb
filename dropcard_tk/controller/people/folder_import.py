"""Brings in another computer's folder: reads it, shows what will happen, and then copies."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dropcard_tk.controller import routes
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.match.library import Library
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.routes import Navigation, PersonQuestion, telling_if_outdated
from dropcard_tk.controller.slices import Slices, Work
from dropcard_tk.people.other_folder import (
    Arrival,
    FolderError,
    OtherFolder,
    arrivals,
    read_folder,
    with_folder,
)
from dropcard_tk.people.person import Person, Stars
from dropcard_tk.people.puzzles import with_stars
from dropcard_tk.storage.autosave import copy_in, load_or_fall_back
from dropcard_tk.storage.catalogue import Entry, Summary, read_without_cache
from dropcard_tk.storage.errors import LoadError, describe_os_error
from dropcard_tk.storage.home import GAMES_FOLDER, is_same_file
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.text import _
from dropcard_tk.text.default_names import default_name
from dropcard_tk.text.people_notices import ask_whose_stars


class FolderImport:
    def __init__(
        self,
        path: Path,
        people: PeopleEditor,
        library: Library,
        order: PlayOrder,
        clock: Clock,
        navigation: Navigation,
    ) -> None:
        self.other: OtherFolder | None = None  # None until it has been read
        self.arrivals: list[Arrival] = []
        self.new_matches = 0
        self._path = path
        self._people = people
        self._library = library
        self._order = order
        self._navigation = navigation
        self._slices = Slices(clock)
        self._own_files: list[Summary] = []
        self._failure = ""

    @property
    def is_working(self) -> bool:
        return self._library.is_reading or self._slices.is_running

    def read(self, then: Callable[[], None]) -> None:
        """It changes nothing. `then` is called if there is something to ask."""
        entries: list[Entry] = []

        def work() -> Work:
            for entry in read_without_cache(self._path / GAMES_FOLDER):
                entries.append(entry)
                yield

        def finish() -> None:
            try:
                self._plan(entries)
            except FolderError as error:
                self._refuse(str(error))
            else:
                then()

        self._library.read(then=lambda: self._slices.start(work(), finish))

    def stop(self) -> None:
        """What has been copied stays, and bringing the folder in again adds the rest."""
        self._library.stop()
        self._slices.stop()

    def confirm(self) -> None:
        other = self.other
        assert other
        self._people.reload()
        if _names_in(arrivals(self._people.directory.people, other)) != _names_in(self.arrivals):
            self._refuse(_("The people here have changed in another window. Try again."))
            return
        self._people.change(partial(with_folder, files=self._own_files, other=other))
        self._slices.start(self._copy(other), partial(self._finish, other))

    def _plan(self, entries: list[Entry]) -> None:
        if is_same_file(self._path, self._library.folder.parent):
            raise FolderError(_("That is this computer's own folder."))
        other = read_folder(self._path, entries)
        self._people.check()
        self._people.catch_up(self._library.matches)
        self._own_files = self._library.files
        if reason := self._people.problem:
            raise FolderError(_explain_full_disk(reason))
        own_ids = {file.match_id for file in self._own_files}
        self.new_matches = sum(match.match_id not in own_ids for match in other.matches)
        self.arrivals = arrivals(self._people.directory.people, other)
        self.other = other

    def _copy(self, other: OtherFolder) -> Work:
        folder = self._library.folder
        known: defaultdict[str, list[Path]] = defaultdict(list)
        for file in self._own_files:
            known[file.match_id].append(folder / file.file)
        self._order.note_arrivals(self._order.distinct_matches(self._own_files), other.matches)
        try:
            for file in other.files:
                save, _damage = load_or_fall_back(other.path / GAMES_FOLDER / file.file)
                save = save._replace(match_id=file.match_id, played=file.played)
                copy_in(folder, save, known[file.match_id])
                yield
        except LoadError as error:
            self._failure = str(error)
        except OSError as error:
            self._failure = _explain_full_disk(describe_os_error(error))

    def _finish(self, other: OtherFolder) -> None:
        if reason := self._people.unsaved_reason:
            self._failure = _explain_full_disk(reason)
        if self._failure:
            advice = _("Bring the folder in again to get the rest.")
            self._refuse(f"{self._failure} {advice}")
        elif other.unowned_stars:
            self._ask_whose(other.unowned_stars)
        else:
            self._report()

    def _ask_whose(self, stars: Stars) -> None:
        def give_to(person: Person) -> None:
            with telling_if_outdated(self._navigation):
                self._people.edit(person, partial(with_stars, stars=stars))
                self._report()

        unnamed = self._people.directory.named(default_name(1))
        people = self._people.known or [unnamed or Person(fresh_id(), default_name(1))]
        question = PersonQuestion(ask_whose_stars(sum(stars.values())), give_to)
        self._navigation.show(routes.PEOPLE, question, people)

    def _report(self) -> None:
        words = _("Its people and matches are now here too. The other folder is as it was.")
        self._navigation.ask(_("The folder is brought in"), words, {_("OK"): None})

    def _refuse(self, reason: str) -> None:
        self._navigation.ask(_("The folder was not brought in"), reason, {_("OK"): None})


def _names_in(found: list[Arrival]) -> list[tuple[str, list[str], bool]]:
    return [
        (arrival.person.name, [person.name for person in arrival.joins], arrival.is_removed)
        for arrival in found
    ]


def _explain_full_disk(reason: str) -> str:
    return _("Drop Card cannot write to its folder: {reason}.").format(reason=reason)
