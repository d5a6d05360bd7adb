"""What one window holds: the settings, the live table, and what the big screen shows."""

import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dropcard_tk.controller.alone.journey import Journey
from dropcard_tk.controller.awards import Awards
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.library import Library
from dropcard_tk.controller.people_store import PeopleStore
from dropcard_tk.controller.profiles import Profiles
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.cast import CHALLENGES, cast, new_robot
from dropcard_tk.engine.match import Setup, new_match
from dropcard_tk.engine.players import Player, name_key
from dropcard_tk.engine.rules import Rules
from dropcard_tk.robots.shuffler import Shuffler, fresh_seed, shuffle
from dropcard_tk.storage.autosave import Autosave, load_or_fall_back, restore_backup
from dropcard_tk.storage.catalogue import summarise
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.home import GAMES_FOLDER
from dropcard_tk.storage.identity import fresh_id, identify
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.savegame import Save, load
from dropcard_tk.storage.settings import Settings
from dropcard_tk.text import _
from dropcard_tk.text.names import printable

if TYPE_CHECKING:
    from dropcard_tk.controller.live_match import LiveMatch
    from dropcard_tk.controller.table.play import LiveTable

_WINS_AGAINST_ROBOTS = 2


class Subject(Enum):
    """What a screen is about, which decides what phones may do meanwhile."""

    LOBBY = auto()  # the title, or the phones' code
    SETUP = auto()
    TABLE = auto()
    PODIUM = auto()
    OTHER = auto()


class Session:
    def __init__(
        self, home: Path, clock: Clock, seed: int | None = None, shuffler: Shuffler = shuffle
    ) -> None:
        self.home = home
        self.games_folder = home / GAMES_FOLDER
        self.clock = clock
        self.guard = InputGuard(clock)
        self.table: LiveTable | None = None  # an unfinished match stays while the host is away
        self.on_show = Subject.OTHER
        self.is_setting_up = False  # also while another screen covers the set-up
        self._has_left_table = False
        self.settings_store = SettingsStore(home, clock)
        self.people = Profiles(PeopleStore(home, clock))
        self.journey = Journey(home, clock, self.people, self._first_seat)
        self.phones: dict[str, bool] = {}  # by folded name: whether that player's phone is online
        self._fixed_seed = seed
        self._shuffler = shuffler
        self._matches_seeded = 0

    @property
    def settings(self) -> Settings:
        return self.settings_store.value

    @cached_property
    def setup_form(self) -> SetupForm:
        """It is kept when its screen closes."""
        return self._form_for_last_setup()

    @property
    def match(self) -> "LiveMatch | None":
        """The match that Save, and the question before leaving, are about."""
        return self.table.match if self.table and not self._has_left_table else None

    def leave_table(self) -> None:
        self._has_left_table = True
        if self.table and self.table.match.finished:
            self.table = None

    def phone_is_online(self, player: Player) -> bool | None:
        """None if that player has no phone."""
        return None if player.is_robot else self.phones.get(name_key(player.name))

    def change_settings(self, **changes: Any) -> None:
        self.settings_store.set(**changes)

    def library(self, on_progress: Callable[[], None] = lambda: None) -> Library:
        return Library(self.home, self.clock, self.people, on_progress)

    def give_awards(self, finished: Save) -> Awards:
        self.settings_store.check()
        match = summarise(finished, "", time.time())
        return Awards(match, self.library(), self.people)

    def check_files(self) -> None:
        """Call when other programs have had a chance to touch the files."""
        if self.match:
            self.match.save_status.check()
        self.settings_store.check()
        if self.people.store.is_loaded:
            self.people.store.reload()

    def start(self, setup: Setup) -> None:
        """A match from the set-up screen, which comes back with it next time."""
        follows = self.setup_form.wins_follow_table and setup == self.setup_form.setup
        self.start_at_once(setup)
        assert self.table
        self.change_settings(last_setup=self.table.position.setup, wins_follow_table=follows)
        self.setup_form = self._form_for_last_setup()

    def start_at_once(self, setup: Setup) -> None:
        players = self.people.as_today(self.people.enrol(cast(setup.players)))
        match = new_match(setup._replace(players=players))
        save = Save(match, fresh_id(), self._next_seed())
        self._open_table(save, Autosave(self.games_folder), None)

    def challenge_robots(self, challenge: str) -> None:
        players = [self.journey.player]
        for level in CHALLENGES[challenge]:
            players.append(new_robot(level, players))
        self.start_at_once(Setup(tuple(players), Rules.MEMORY, _WINS_AGAINST_ROBOTS))

    def open(self, path: Path) -> None:
        """Put any save on the table. Raises `LoadError`, and then nothing has changed."""
        save = load(path)
        self._look_for_an_ending(save)
        self._open_table(save, Autosave(self.games_folder), path)

    def resume(self, file: str) -> str | None:
        """Put an autosave on the table. Returns a notice if its previous copy had to be used."""
        path = self.games_folder / file
        save, damage = load_or_fall_back(path)
        notice = _recover(path, damage) if damage else None
        self._look_for_an_ending(save)
        self._open_table(save, Autosave(self.games_folder, path), None)
        return notice

    def _look_for_an_ending(self, save: Save) -> None:
        """If another copy of this match is finished, playing this one changes no result."""
        files = self.library().all_files()
        with suppress(OSError):  # The autosave warns of a bad disk.
            PlayOrder(self.home).follow_files(identify(save), files)

    def _open_table(self, save: Save, autosave: Autosave, file: Path | None) -> None:
        # The launch needs none of these.
        from dropcard_tk.controller.live_match import LiveMatch
        from dropcard_tk.controller.save_status import SaveStatus
        from dropcard_tk.controller.table.play import LiveTable

        seed = save.seed or autosave.earlier_seed(save) or self._next_seed()
        match_id = identify(save)
        complete = Save(save.match, match_id, seed, save.played or time.time())
        if save.match.winner is None:
            complete = complete._replace(played=time.time())
        players = self.people.as_today(save.match.setup.players, match_id)
        save_status = SaveStatus(autosave, PlayOrder(self.home), file)
        match = LiveMatch(complete, players, save_status, self._shuffler)
        self.table, self._has_left_table = LiveTable(match, self), False
        self.guard.note_new_table()

    def _form_for_last_setup(self) -> SetupForm:
        return SetupForm(self.settings.last_setup, self.people, self.settings.wins_follow_table)

    def _first_seat(self) -> Player:
        """The first person in the last set-up."""
        seated = self._form_for_last_setup().players + SetupForm(None, self.people).players
        return next(player for player in seated if not player.is_robot)

    def _next_seed(self) -> str:
        if self._fixed_seed is None:
            return fresh_seed()
        self._matches_seeded += 1  # so that a rematch does not repeat the deal
        return f"{self._fixed_seed}-{self._matches_seeded}"


def _recover(path: Path, damage: LoadError) -> str:
    kept = path
    with suppress(OSError):  # the damaged file then stays, and the autosave takes a new name
        kept = restore_backup(path)
    return _(
        "The newest save of this match could not be read: {reason}. The match goes on from "
        "the copy before it, one step earlier. The damaged file is kept as {file}."
    ).format(reason=damage.reason, file=printable(kept.name))
