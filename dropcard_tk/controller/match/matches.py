"""Starts and opens matches, and holds the one that is on the table."""

import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from dropcard_tk.controller.session_parts import SessionParts
from dropcard_tk.engine.match import Setup, new_match
from dropcard_tk.people.casting import for_rematch
from dropcard_tk.robots.shuffler import Shuffler, fresh_seed
from dropcard_tk.storage.autosave import Autosave, load_or_fall_back, restore_backup
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.home import GAMES_FOLDER
from dropcard_tk.storage.identity import fresh_id, identify
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.savegame import Save, load
from dropcard_tk.text import _
from dropcard_tk.text.names import printable

if TYPE_CHECKING:
    from dropcard_tk.controller.match.live_match import LiveMatch
    from dropcard_tk.controller.table.play import LiveTable


class Matches:
    def __init__(self, session: SessionParts, seed: int | None, shuffler: Shuffler) -> None:
        self._session = session
        self._folder = session.home / GAMES_FOLDER
        self.order = PlayOrder(session.home)
        self._fixed_seed = seed
        self._shuffler = shuffler
        self._matches_seeded = 0
        self._table: LiveTable | None = None
        self._has_left_table = False

    @property
    def table(self) -> "LiveTable | None":
        """An unfinished match stays while the host is away, so that its phones wait for it."""
        return self._table

    @property
    def current(self) -> "LiveMatch | None":
        """The match that Save, and the question before leaving, are about."""
        return self._table.match if self._table and not self._has_left_table else None

    def start(self, setup: Setup) -> None:
        players = self._session.people.enrol(setup.players)
        match = new_match(setup._replace(players=players))
        save = Save(match, fresh_id(), self._next_seed())
        self._put_on_table(save, Autosave(self._folder), None)

    def rematch(self) -> Setup:
        """Raises `OutdatedError` if a player has been removed, or too few are left by a merge."""
        assert self.current
        people = self._session.people
        people.store.reload()
        setup = self.current.rematch
        players = for_rematch(setup.players, people.directory, self.current.match_id)
        return setup._replace(players=tuple(players))

    def open(self, path: Path) -> None:
        """Put any save on the table. Raises `LoadError`, and then nothing has changed."""
        save = _dated(load(path), path)
        self._look_for_an_ending(save)
        self._put_on_table(save, Autosave(self._folder), path)

    def resume(self, file: str) -> str | None:
        """Put an autosave on the table. Returns a notice if its previous copy had to be used."""
        path = self._folder / file
        save, damage = load_or_fall_back(path)
        save = _dated(save, path)
        notice = _recover(path, damage) if damage else None
        self._look_for_an_ending(save)
        self._put_on_table(save, Autosave(self._folder, path), None)
        return notice

    def leave_table(self) -> None:
        self._has_left_table = True
        if self._table and self._table.match.finished:
            self.clear_table()

    def clear_table(self) -> None:
        self._table = None

    def _look_for_an_ending(self, save: Save) -> None:
        """If another copy of this match is finished, playing this one changes no result."""
        files = self._session.library().all_files()
        self.order.follow_files(identify(save), files)

    def _put_on_table(self, save: Save, autosave: Autosave, file: Path | None) -> None:
        # The title needs none of the table's code, and loading it would slow the launch.
        from dropcard_tk.controller.match.live_match import LiveMatch
        from dropcard_tk.controller.match.save_status import SaveStatus
        from dropcard_tk.controller.table.play import LiveTable

        match_id = identify(save)
        seed = save.seed or autosave.earlier_seed(save) or self._next_seed()
        is_finished = save.match.winner is not None
        played = save.played if is_finished and save.played else time.time()
        players = self._session.people.as_today(save.match.setup.players, match_id)
        save_status = SaveStatus(autosave, self.order, file)
        complete = Save(save.match, match_id, seed, played)
        match = LiveMatch(complete, players, save_status, self._shuffler)
        self._table = LiveTable(match, self._session)
        self._has_left_table = False
        self._session.guard.note_new_table()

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
