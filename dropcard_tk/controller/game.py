"""The match on the table. This is the only writer of its state: commit, autosave, then show."""

import time
from pathlib import Path
from random import Random

from dropcard_tk.computer.player import decide
from dropcard_tk.computer.shuffler import shuffle
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.actions import Action, Shuffle
from dropcard_tk.engine.events import Chose
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.autosave import Autosave
from dropcard_tk.storage.errors import describe_os_error
from dropcard_tk.storage.safe_files import write_atomically
from dropcard_tk.storage.savegame import Save, encode


class Game:
    def __init__(self, save: Save, autosave: Autosave, file: Path | None = None) -> None:
        assert save.seed
        self._save = save
        self._seed = save.seed
        self._autosave = autosave
        self._written_by_hand: Match | None = save.match if file else None
        self.file = file  # where Save writes
        self.autosave_error: str | None = None
        self.autosave()

    @property
    def position(self) -> Position:
        return self._match.position

    @property
    def autosave_path(self) -> Path | None:
        return self._autosave.path

    @property
    def is_in_file(self) -> bool:
        """Whether the file that Save writes holds the match as it stands."""
        return self._written_by_hand is self._match

    @property
    def is_safe(self) -> bool:
        """Whether the match as it stands is on disk somewhere."""
        return self.autosave_error is None or self.is_in_file

    @property
    def acts_by_itself(self) -> bool:
        """Whether a computer, or the dealer, has the next action."""
        seen, players = self._match.round.seen, self._match.setup.players
        if seen.phase is Phase.SHUFFLE:
            # The first shuffle waits for people, so that the last choice can be taken back.
            return bool(seen.row) or all(player.computer for player in players)
        return seen.to_play is not None and players[seen.to_play].computer

    @property
    def can_take_back(self) -> bool:
        return self._last_human_choice() is not None

    def act(self, action: Action) -> Transition:
        """Raises `IllegalActionError`, and then nothing has changed."""
        before = self.position
        self._commit(self._match.play(action))
        return Transition(before, self.position)

    def act_by_itself(self) -> Transition:
        """Make the shuffle that is due, or else a computer's decision."""
        seen, record = self._match.round.seen, self._match.record
        if seen.phase is Phase.SHUFFLE:
            shuffles = sum(isinstance(action, Shuffle) for action in record[-1])
            return self.act(shuffle(seen, self._seed, len(record), shuffles))
        level = self._match.setup.players[seen.seat].level
        round_seed = f"{self._seed}:{len(record)}"
        return self.act(decide(seen, self._match.events, level, round_seed, self.whim()))

    def whim(self) -> Random:
        """Chance for choices that do not matter. It is the same whenever this position recurs."""
        record = self._match.record
        return Random(f"{self._seed}:whim:{len(record)}:{len(record[-1])}")

    def take_back(self) -> None:
        """Undo the last lost card that a person chose, and any that computers chose since."""
        choices_to_keep = self._last_human_choice()
        if choices_to_keep is None:
            raise ValueError("no choice can be taken back")
        history = list(self._match.history())
        self._commit(history[choices_to_keep - len(self._match.events) - 1])

    def next_round(self) -> None:
        self._commit(self._match.next_round())

    def save_as(self, path: Path) -> None:
        """Raises `OSError`."""
        write_atomically(path, encode(self._save))
        self.file, self._written_by_hand = path, self._match

    def autosave(self) -> None:
        try:
            self._autosave.write(self._save)
        except OSError as error:
            self.autosave_error = describe_os_error(error)
        else:
            self.autosave_error = None

    @property
    def _match(self) -> Match:
        return self._save.match

    def _commit(self, match: Match) -> None:
        self._save = self._save._replace(match=match, played=time.time())
        self.autosave()

    def _last_human_choice(self) -> int | None:
        if self._match.round.seen.row:
            return None
        players = self._match.setup.players
        by_people = [
            index
            for index, event in enumerate(self._match.events)
            if isinstance(event, Chose) and not players[event.seat].computer
        ]
        return by_people[-1] if by_people else None
