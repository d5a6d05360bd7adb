"""What one window holds: the settings, and the match on the table."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from dropcard_tk.computer.shuffler import Shuffler, fresh_seed, shuffle
from dropcard_tk.controller.game import Game
from dropcard_tk.controller.save_status import SaveStatus
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.cast import cast, new_robot
from dropcard_tk.engine.match import Match, Setup, new_match
from dropcard_tk.engine.players import Level, Player
from dropcard_tk.storage.autosave import Autosave, load_or_fall_back, restore_backup
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.home import GAMES_FOLDER, SETTINGS_FILE
from dropcard_tk.storage.identity import fresh_id, identify
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.puzzle_stars import PuzzleStars
from dropcard_tk.storage.savegame import Save, load
from dropcard_tk.storage.settings import load_settings, save_settings
from dropcard_tk.text import _
from dropcard_tk.text.names import printable

_NAMES_REMEMBERED = 200


class Session:
    def __init__(self, home: Path, seed: int | None = None, shuffler: Shuffler = shuffle) -> None:
        self.home = home
        self.games_folder = home / GAMES_FOLDER
        self.game: Game | None = None
        self._settings_path = home / SETTINGS_FILE
        self.settings = load_settings(self._settings_path)
        self.setup_form = self._form_for(self.settings.last_setup)  # outlives its screen
        self.phones: dict[str, bool] = {}  # by folded name: whether that player's phone is there
        self.puzzle_stars = PuzzleStars(home)
        self._fixed_seed = seed
        self._shuffler = shuffler
        self._matches_seeded = 0

    def change_settings(self, **changes: Any) -> None:
        if (changed := self.settings._replace(**changes)) == self.settings:
            return
        self.settings = changed
        # They still hold for this window, and the table already warns of a bad disk.
        with suppress(OSError):
            # Starting from the file keeps what another window has changed.
            stored = self._settings_path.exists() and load_settings(self._settings_path)
            save_settings(self._settings_path, stored._replace(**changes) if stored else changed)

    def cast(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Players from an old save get the characters that their names usually have."""
        return cast(players, dict(self.settings.characters))

    def with_cast(self, match: Match) -> Match:
        return match._replace(setup=match.setup._replace(players=self.cast(match.setup.players)))

    @property
    def lone_player(self) -> Player:
        """Who plays the robots and the puzzles: the first person of the last set-up."""
        people = (p for p in self._form_for(self.settings.last_setup).players if not p.computer)
        person = next(people, None) or SetupForm(None).players[0]
        return person._replace(place=None)

    def start(self, setup: Setup) -> None:
        """A match from the set-up screen, which comes back with it next time."""
        follows = self.setup_form.wins_follow_table and setup == self.setup_form.setup
        self.change_settings(last_setup=self.start_at_once(setup), wins_follow_table=follows)
        self.setup_form = self._form_for(self.settings.last_setup)

    def start_at_once(self, setup: Setup) -> Setup:
        setup = setup._replace(players=self.cast(setup.players))
        save = Save(new_match(setup), fresh_id(), self._next_seed())
        self._seat(save, Autosave(self.games_folder), None)
        latest = {p.name.casefold(): p.character for p in setup.players if not p.computer}
        earlier = [pair for pair in self.settings.characters if pair[0] not in latest]
        self.change_settings(characters=(*earlier, *latest.items())[-_NAMES_REMEMBERED:])
        return setup

    def against_the_robots(self) -> Setup:
        form = self._form_for(self.settings.last_setup, wins_follow=True)
        form.players = [self.lone_player]
        for level in Level:
            form.players.append(new_robot(level, form.players))
        assert form.setup
        return form.setup

    def open(self, path: Path) -> None:
        """Put any save on the table. Raises `LoadError`, and then nothing has changed."""
        self._seat(load(path), Autosave(self.games_folder), path)

    def resume(self, file: str) -> str | None:
        """Put an autosave on the table. Returns a notice if its previous copy had to be used."""
        path = self.games_folder / file
        save, damage = load_or_fall_back(path)
        notice = _recover(path, damage) if damage else None
        self._seat(save, Autosave(self.games_folder, path), None)
        return notice

    def _seat(self, save: Save, autosave: Autosave, file: Path | None) -> None:
        seed = save.seed or autosave.earlier_seed(save) or self._next_seed()
        match = self.with_cast(save.match)
        complete = Save(match, identify(save), seed, save.played or time.time())
        if save.match.winner is None:
            complete = complete._replace(played=time.time())
        self.game = Game(complete, SaveStatus(autosave, PlayOrder(self.home), file), self._shuffler)

    def _form_for(self, last: Setup | None, wins_follow: bool = False) -> SetupForm:
        wins_follow = wins_follow or self.settings.wins_follow_table
        return SetupForm(last, dict(self.settings.characters), wins_follow)

    def _next_seed(self) -> str:
        if self._fixed_seed is None:
            return fresh_seed()
        self._matches_seeded += 1  # or every rematch would repeat the deal
        return f"{self._fixed_seed}-{self._matches_seeded}"


def _recover(path: Path, damage: LoadError) -> str:
    kept = path
    with suppress(OSError):  # then the damaged file stays put, and autosaving steps round it
        kept = restore_backup(path)
    return _(
        "The newest save of this match could not be read: {reason}. The match goes on from "
        "the copy before it, one step earlier. The damaged file is kept as {file}."
    ).format(reason=damage.reason, file=printable(kept.name))
