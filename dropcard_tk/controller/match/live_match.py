"""The match on the table. This is the only writer of its state: commit, autosave, then show."""

import time
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from random import Random

from dropcard_tk.controller.match.card_holds import CardHolds
from dropcard_tk.controller.match.missed_wins import MissedWin, missed_wins
from dropcard_tk.controller.match.near_miss import NearMiss, near_miss_of_round
from dropcard_tk.controller.match.saver import Saver
from dropcard_tk.controller.match.transition import (
    Transition,
    earlier_rounds,
    public_position,
    transition_between,
)
from dropcard_tk.engine.actions import Action, Choose, Shuffle
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Chose, TurnedUp
from dropcard_tk.engine.legality import IllegalActionError, legal_actions
from dropcard_tk.engine.match import Match, Position, Setup
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.players import Player
from dropcard_tk.people.hats import CROWN, uncrowned
from dropcard_tk.robots.player import decide
from dropcard_tk.robots.shuffler import Shuffler, shuffle
from dropcard_tk.storage.identity import identify
from dropcard_tk.storage.savegame import Save
from dropcard_tk.text import _, language
from dropcard_tk.text.languages import Language
from dropcard_tk.text.names import about_card, bidi_isolated
from dropcard_tk.text.refusals import explain_refusal


class RefusedError(Exception):
    """Nothing has changed, and the message tells the player why."""


class LiveMatch:
    def __init__(
        self,
        save: Save,
        players: Sequence[Player],
        saver: Saver,
        shuffler: Shuffler = shuffle,
    ) -> None:
        """`players` are the save's own, as they are today."""
        assert save.seed
        self._save = save._replace(match=save.match.with_players(players))
        self._recorded_names = save.match.setup.names
        self._seed = save.seed
        self._shuffler = shuffler
        self.saver = saver
        self.revision = 0  # not the record's length, since Take back shortens the record
        self.position: Position = public_position(self._match)
        self.holds = CardHolds(self._match)
        self._missed_wins: dict[Language, list[MissedWin]] = {}
        self._near_miss: dict[Language, NearMiss | None] = {}
        self._autosave()

    @property
    def match_id(self) -> str:
        return identify(self._save)

    @property
    def acts_by_itself(self) -> bool:
        """Whether a robot, or the dealer, has the next action."""
        seen = self.position.seen
        players = self.position.setup.players
        if seen.phase is Phase.SHUFFLE:
            # The first shuffle waits for people, so that the last choice can be taken back.
            return bool(seen.row) or all(player.is_robot for player in players)
        return seen.to_play is not None and players[seen.to_play].is_robot

    @property
    def last_chooser(self) -> int | None:
        """The person whose lost card can still be taken back."""
        if self.position.seen.row:
            return None
        players = self.position.setup.players
        choosers = [event.seat for event in self.position.events if isinstance(event, Chose)]
        for seat in reversed(choosers):
            if not players[seat].is_robot and self.holds.has_own_choice(seat):
                return seat
        return None

    @property
    def finished(self) -> Save | None:
        """The whole record, which holds the hidden cards, so only once the match is over."""
        return None if self._match.winner is None else self._save

    @property
    def next_round_is_due(self) -> bool:
        return self._match.next_round_is_due

    @property
    def missed_wins(self) -> list[MissedWin]:
        if language() not in self._missed_wins:
            self._missed_wins[language()] = missed_wins(self._match)
        return self._missed_wins[language()]

    @property
    def near_miss(self) -> NearMiss | None:
        if language() not in self._near_miss:
            self._near_miss[language()] = near_miss_of_round(self._match)
        return self._near_miss[language()]

    @property
    def earlier_rounds(self) -> list[Position]:
        return earlier_rounds(self._match)

    @property
    def rematch(self) -> Setup:
        """It starts with the first person who had no turn or, if all had one, with seat 1."""
        setup = self.position.setup
        played: set[int] = set()
        for ending in (*self.earlier_rounds, self.position):
            played |= {event.seat for event in ending.events if isinstance(event, TurnedUp)}
        people = (seat for seat, player in enumerate(setup.players) if not player.is_robot)
        first = next((seat for seat in people if seat not in played), 1)
        players = list(uncrowned(setup.players))
        winner = self._match.winner
        if winner is not None:
            players[winner] = players[winner]._replace(hat=CROWN)
        in_new_order = players[first:] + players[:first]
        return setup._replace(players=tuple(in_new_order))

    def save_as(self, path: Path) -> None:
        """The player's own file gets today's names. Raises `OSError`."""
        self.saver.save_as(path, self._save)

    def reseat(self, players: Sequence[Player]) -> None:
        """Show the same people under other names, or in other looks."""
        self._save = self._save._replace(match=self._match.with_players(players))
        self._follow_match()

    def choose(self, cards: Sequence[Card]) -> Transition:
        """Make the next few choices of a lost card, which their seats have already wished for."""
        return self._play(*map(Choose, cards))

    def act(self, seat: int, revision: int, action: Action) -> Transition:
        """Play a person's action. Raises `RefusedError`."""
        self.check_revision(revision)
        if isinstance(action, Shuffle):
            raise RefusedError(_("Only the dealer shuffles."))
        to_play = self.position.seen.to_play
        players = self.position.setup.players
        if to_play is not None and (seat != to_play or players[to_play].is_robot):
            name = bidi_isolated(players[to_play].name)
            raise RefusedError(_("It is {name}'s turn.").format(name=name))
        if isinstance(action, Choose) and self.position.seen.phase is Phase.CHOOSE:
            self.check_is_free(seat, action.card)
        try:
            return self._play(action)
        except IllegalActionError as error:
            raise RefusedError(explain_refusal(error)) from error

    def check_is_free(self, seat: int, card: Card) -> None:
        if not self.holds.is_free_for(seat, card):
            raise RefusedError(about_card(_("The {card} is already taken."), card))

    def free_actions(self) -> list[Action]:
        """The legal actions, without the choice of a card that another seat holds."""
        seen = self.position.seen
        held = [Choose(card) for card, seat in self.holds.holders.items() if seat != seen.seat]
        return [action for action in legal_actions(seen) if action not in held]

    def check_revision(self, revision: int) -> None:
        if revision != self.revision:
            raise RefusedError(_("The match has moved on since then."))

    def act_by_itself(self) -> Transition:
        """Make the shuffle that is due, or else a robot's decision."""
        seen = self._match.round.seen
        record = self._match.record
        if seen.phase is Phase.SHUFFLE:
            shuffles = sum(isinstance(action, Shuffle) for action in record[-1])
            return self._play(self._shuffler(seen, self._seed, len(record), shuffles))
        if seen.phase is Phase.CHOOSE:  # No lost card is better than another.
            if kept := self.holds.card_of(seen.seat):
                return self.choose([kept])
            return self._play(self.position_rng().choice(self.free_actions()))
        level = self._match.setup.players[seen.seat].level
        round_seed = f"{self._seed}:{len(record)}"
        match = self._match
        action = decide(seen, match.events, match.wins, level, round_seed, self.position_rng())
        return self._play(action)

    def position_rng(self, retry: int = 0) -> Random:
        """A generator for arbitrary choices, seeded by the match and the position."""
        record = self._match.record
        # The seed's words must not change, or saved matches would go on differently.
        seed = f"{self._seed}:whim:{len(record)}:{len(record[-1])}"
        return Random(seed + ":again" * retry)

    def take_back(self) -> None:
        """Undo the last lost card that a person chose, and any that robots chose since."""
        seat = self.last_chooser
        if seat is None:
            raise RefusedError(_("No choice can be taken back now."))
        before_choosing = [
            moment for moment in self._match.history() if moment.round.seen.lost[seat] is None
        ]
        self._commit(before_choosing[-1])

    def next_round(self) -> None:
        self._commit(self._match.next_round())

    @property
    def _match(self) -> Match:
        return self._save.match

    def _play(self, *actions: Action) -> Transition:
        before = self._match
        self._commit(reduce(Match.play, actions, before))
        return transition_between(before, self._match)

    def _commit(self, match: Match) -> None:
        self._save = self._save._replace(match=match, played=time.time())
        self._follow_match()
        self.revision += 1
        self._autosave()

    def _follow_match(self) -> None:
        self.position = public_position(self._match)
        self.holds.follow(self._match)
        self._missed_wins.clear()
        self._near_miss.clear()

    def _autosave(self) -> None:
        """The file keeps the names that the match began with, so that its copies still agree."""
        seats = zip(self._match.setup.players, self._recorded_names, strict=True)
        match = self._match.with_players(player._replace(name=name) for player, name in seats)
        self.saver.write(self._save._replace(match=match))
