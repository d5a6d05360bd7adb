"""What one window holds: the settings, the live table, and what the big screen shows."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dropcard_tk.computer.shuffler import Shuffler, fresh_seed, shuffle
from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.input_guard import InputGuard
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.cast import cast, new_robot
from dropcard_tk.engine.match import Match, Position, Setup, new_match
from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import Player, name_key
from dropcard_tk.storage.autosave import Autosave, load_or_fall_back, restore_backup
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.home import GAMES_FOLDER, PROGRESS_FILE, SETTINGS_FILE
from dropcard_tk.storage.identity import fresh_id, identify
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.savegame import Save, load
from dropcard_tk.storage.settings import Settings, load_settings, update_settings
from dropcard_tk.text import _
from dropcard_tk.text.names import printable

if TYPE_CHECKING:
    from dropcard_tk.controller.alone.journey import Journey
    from dropcard_tk.controller.game import Game
    from dropcard_tk.controller.table.play import LiveTable

_NAMES_REMEMBERED, _WINS_AGAINST_ROBOTS = 200, 2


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
        self._settings_path = home / SETTINGS_FILE
        self.settings = load_settings(self._settings_path)
        self.setup_form = self._form_for(self.settings.last_setup)  # kept when its screen closes
        self.phones: dict[str, bool] = {}  # by folded name: whether that player's phone is online
        self._journey: Journey | None = None
        self._unsaved_settings: list[Callable[[Settings], Settings]] = []
        self._fixed_seed = seed
        self._shuffler = shuffler
        self._matches_seeded = 0

    @property
    def game(self) -> "Game | None":
        """The match that Save, and the question before leaving, are about."""
        return self.table.game if self.table and not self._has_left_table else None

    def leave_table(self) -> None:
        self._has_left_table = True
        if self.table and self.table.game.finished:
            self.table = None

    def phone_is_online(self, player: Player) -> bool | None:
        """None if that player has no phone."""
        return None if player.computer else self.phones.get(name_key(player.name))

    def set_tips(self, wanted: bool) -> None:
        """Someone who asks for tips gets them again from the first."""
        self.change_settings(
            tips=wanted, tips_seen=frozenset() if wanted else self.settings.tips_seen
        )

    def change_settings(self, **changes: Any) -> None:
        self._update_settings(lambda settings: settings._replace(**changes))

    def remember_characters(self, players: Iterable[Player]) -> None:
        latest = {name_key(p.name): p.character for p in players if not p.computer}

        def add(settings: Settings) -> Settings:
            earlier = [pair for pair in settings.characters if pair[0] not in latest]
            return settings._replace(characters=(*earlier, *latest.items())[-_NAMES_REMEMBERED:])

        self._update_settings(add)

    def cast(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Players from an old save get the characters that their names usually have."""
        return tuple(map(self.in_their_hat, cast(players, dict(self.settings.characters))))

    def in_their_hat(self, player: Player) -> Player:
        hat = self.journey.hat_for(player.name) if self._has_journey else None
        return player if hat is None or player.computer else player._replace(hat=hat)

    def with_cast(self, match: Match) -> Match:
        return match._replace(setup=match.setup._replace(players=self.cast(match.setup.players)))

    @property
    def journey(self) -> "Journey":
        from dropcard_tk.controller.alone.journey import Journey  # not needed for the launch

        def first_name() -> str:
            people = (p for p in self._form_for(self.settings.last_setup).players if not p.computer)
            return (next(people, None) or SetupForm(None).players[0]).name

        self._journey = self._journey or Journey(self.home, self.clock, first_name)
        return self._journey

    @property
    def lone_player(self) -> Player:
        return self.player_named(self.journey.person.name)

    def player_named(self, name: str) -> Player:
        return self.cast([Player(name)])[0]._replace(place=None)

    def note_result(self, result: Position) -> None:
        if self._has_journey:
            self.journey.note_result(result)

    def save_progress(self) -> str | None:
        """Write what the disk has refused so far. Returns the reason if it still refuses."""
        if self._journey and not (store := self._journey.store).is_safe:
            store.save()
            return store.error
        return None

    def start(self, setup: Setup) -> None:
        """A match from the set-up screen, which comes back with it next time."""
        follows = self.setup_form.wins_follow_table and setup == self.setup_form.setup
        setup = setup._replace(players=self.cast(setup.players))
        self.start_at_once(setup)
        self.change_settings(last_setup=setup, wins_follow_table=follows)
        self.setup_form = self._form_for(self.settings.last_setup)

    def start_at_once(self, setup: Setup) -> None:
        setup = setup._replace(players=self.cast(setup.players))
        save = Save(new_match(setup), fresh_id(), self._next_seed())
        self._open_table(save, Autosave(self.games_folder), None)
        self.remember_characters(setup.players)

    def challenge_robots(self, challenge: str) -> None:
        from dropcard_tk.controller.alone.rewards import CHALLENGES

        self.journey.choose(self.journey.person.name)  # a win counts only for someone stored
        players = [self.lone_player]
        for level in CHALLENGES[challenge]:
            players.append(new_robot(level, players))
        self.start_at_once(Setup(tuple(players), Rules.MEMORY, _WINS_AGAINST_ROBOTS))

    def open(self, path: Path) -> None:
        """Put any save on the table. Raises `LoadError`, and then nothing has changed."""
        self._open_table(load(path), Autosave(self.games_folder), path)

    def resume(self, file: str) -> str | None:
        """Put an autosave on the table. Returns a notice if its previous copy had to be used."""
        path = self.games_folder / file
        save, damage = load_or_fall_back(path)
        notice = _recover(path, damage) if damage else None
        self._open_table(save, Autosave(self.games_folder, path), None)
        return notice

    @property
    def _has_journey(self) -> bool:
        """Those who never play alone never load it."""
        return self._journey is not None or os.path.lexists(self.home / PROGRESS_FILE)

    def _update_settings(self, change: Callable[[Settings], Settings]) -> None:
        if (changed := change(self.settings)) == self.settings:
            return
        self.settings = changed
        self._unsaved_settings.append(change)

        def make_all(stored: Settings) -> Settings:
            return reduce(lambda settings, one: one(settings), self._unsaved_settings, stored)

        # After an error the changes wait for the next write. The table warns of a bad disk.
        with suppress(OSError):
            update_settings(self._settings_path, make_all, changed)
            self._unsaved_settings.clear()

    def _open_table(self, save: Save, autosave: Autosave, file: Path | None) -> None:
        # The launch needs none of these.
        from dropcard_tk.controller.game import Game
        from dropcard_tk.controller.save_status import SaveStatus
        from dropcard_tk.controller.table.play import LiveTable

        seed = save.seed or autosave.earlier_seed(save) or self._next_seed()
        match = self.with_cast(save.match)
        complete = Save(match, identify(save), seed, save.played or time.time())
        if save.match.winner is None:
            complete = complete._replace(played=time.time())
        game = Game(complete, SaveStatus(autosave, PlayOrder(self.home), file), self._shuffler)
        self.table, self._has_left_table = LiveTable(game, self), False
        self.guard.note_new_table()

    def _form_for(self, last: Setup | None, wins_follow: bool = False) -> SetupForm:
        wins_follow = wins_follow or self.settings.wins_follow_table
        return SetupForm(last, dict(self.settings.characters), wins_follow)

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
