"""Starts and opens matches, and holds the one that is on the table."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from dropcard_tk.controller.match.live_match import LiveMatch
from dropcard_tk.controller.match.saver import Saver
from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.engine.match import Setup, new_match
from dropcard_tk.people.casting import for_rematch
from dropcard_tk.robots.shuffler import Shuffler, fresh_seed
from dropcard_tk.storage.autosave import (
    Autosave,
    delete_autosave,
    load_or_fall_back,
    restore_backup,
)
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.identity import fresh_id, identify
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.savegame import Save, load
from dropcard_tk.text import _
from dropcard_tk.text.names import printable


class Matches:
    """`files` is always every saved file, since an old copy must not change a result."""

    def __init__(
        self,
        folder: Path,
        order: PlayOrder,
        people: PeopleEditor,
        new_table: Callable[[LiveMatch], LiveTable],
        seed: int | None,
        shuffler: Shuffler,
    ) -> None:
        self._folder = folder
        self._order = order
        self._people = people
        self._new_table = new_table
        self._fixed_seed = seed
        self._shuffler = shuffler
        self._matches_seeded = 0
        self._table: LiveTable | None = None
        self._has_left_table = False

    @property
    def table(self) -> LiveTable | None:
        """An unfinished match stays while the host is away, so that its phones wait for it."""
        return self._table

    @property
    def current(self) -> LiveMatch | None:
        """The match that Save, and the question before leaving, are about."""
        return self._table.match if self._table and not self._has_left_table else None

    def start(self, setup: Setup) -> None:
        players = self._people.enrol(setup.players)
        match = new_match(setup._replace(players=players))
        save = Save(match, fresh_id(), self._next_seed())
        self._put_on_table(save, Autosave(self._folder), None)

    def rematch(self) -> Setup:
        """Raises `OutdatedError` if a player has been removed, or too few are left by a merge."""
        assert self.current
        self._people.reload()
        setup = self.current.rematch
        players = for_rematch(setup.players, self._people.directory, self.current.match_id)
        return setup._replace(players=tuple(players))

    def open(self, path: Path, files: Iterable[Summary]) -> None:
        """Put any save on the table. Raises `LoadError`, and then nothing has changed."""
        save = _dated(load(path), path)
        self._order.follow_files(identify(save), files)
        self._put_on_table(save, Autosave(self._folder), path)

    def resume(self, file: str, files: Iterable[Summary]) -> str | None:
        """Put an autosave on the table. Returns a notice if its previous copy had to be used."""
        path = self._folder / file
        save, damage = load_or_fall_back(path)
        save = _dated(save, path)
        notice = _recover(path, damage) if damage else None
        self._order.follow_files(identify(save), files)
        self._put_on_table(save, Autosave(self._folder, path), None)
        return notice

    def delete(self, file: str) -> bool:
        """Delete an autosave, and say whether that has cleared the table. Raises `OSError`."""
        path = self._folder / file
        delete_autosave(path)
        is_on_table = self._table is not None and self._table.match.saver.autosave_path == path
        if is_on_table:
            self.clear_table()
        return is_on_table

    def check(self) -> None:
        """Write again whatever the disk has refused or lost."""
        if self.current:
            self.current.saver.check()
        self._order.write_notes()

    def leave_table(self) -> None:
        self._has_left_table = True
        if self._table and self._table.match.finished:
            self.clear_table()

    def clear_table(self) -> None:
        self._table = None

    def _put_on_table(self, save: Save, autosave: Autosave, file: Path | None) -> None:
        match_id = identify(save)
        seed = save.seed or autosave.earlier_seed(save) or self._next_seed()
        is_finished = save.match.winner is not None
        played = save.played if is_finished and save.played else time.time()
        players = self._people.as_today(save.match.setup.players, match_id)
        saver = Saver(autosave, self._order, file)
        complete = Save(save.match, match_id, seed, played)
        match = LiveMatch(complete, players, saver, self._shuffler)
        if self._table and self._table.match.match_id == match_id:
            match.holds.take_over(self._table.match.holds)
        self._table = self._new_table(match)
        self._has_left_table = False

    def _next_seed(self) -> str:
        if self._fixed_seed is None:
            return fresh_seed()
        self._matches_seeded += 1  # so that a rematch does not repeat the deal
        return f"{self._fixed_seed}-{self._matches_seeded}"


def _dated(save: Save, path: Path) -> Save:
    """A file that does not say when it was played was not played just now."""
    with suppress(OSError):
        return save._replace(played=save.played or max(1.0, path.stat().st_mtime))
    return save


def _recover(path: Path, damage: LoadError) -> str:
    kept = path
    with suppress(OSError):  # The damaged file then stays, and the autosave takes a new name.
        kept = restore_backup(path)
    return _(
        "The newest save of this match could not be read: {reason}. The match goes on from "
        "the copy before it, one step earlier. The damaged file is kept as {file}."
    ).format(reason=damage.reason, file=printable(kept.name))
