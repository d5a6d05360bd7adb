"""A match: rounds played until someone has won enough of them."""

from collections.abc import Iterator
from typing import NamedTuple

from dropcard_tk.engine.actions import Action
from dropcard_tk.engine.events import Event
from dropcard_tk.engine.observation import Observation, Phase, Rules
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.round import Round, apply, new_round

MOST_WINS_NEEDED = 9


class Setup(NamedTuple):
    players: tuple[Player, ...]
    rules: Rules = Rules.CLASSIC
    wins_needed: int = 1

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def bare(self) -> "Setup":
        """Without characters and places, which change nothing in a match."""
        players = (player._replace(character="", place=None) for player in self.players)
        return self._replace(players=tuple(players))

    def rotated(self) -> "Setup":
        """The same table with the first seat moved on, for a rematch."""
        return self._replace(players=(*self.players[1:], self.players[0]))


class Position(NamedTuple):
    """A match as the players see it: no face-down card is in it."""

    setup: Setup
    wins: tuple[int, ...]
    round_number: int
    seen: Observation
    events: tuple[Event, ...]  # of this round so far

    @property
    def match_winner(self) -> int | None:
        return _match_winner(self.setup, self.wins)


class Match(NamedTuple):
    setup: Setup
    wins: tuple[int, ...]
    record: tuple[tuple[Action, ...], ...]  # the actions of each round
    round: Round
    events: tuple[Event, ...] = ()  # of this round so far

    @property
    def winner(self) -> int | None:
        return _match_winner(self.setup, self.wins)

    @property
    def position(self) -> Position:
        return Position(self.setup, self.wins, len(self.record), self.round.seen, self.events)

    @property
    def next_round_is_due(self) -> bool:
        return self.round.seen.phase is Phase.OVER and self.winner is None

    def play(self, action: Action) -> "Match":
        """The match after one more action. Raises `IllegalActionError`."""
        state, events = apply(self.round, action)
        wins, winner = self.wins, state.seen.winner
        if winner is not None:
            wins = tuple(won + (seat == winner) for seat, won in enumerate(wins))
        record = (*self.record[:-1], (*self.record[-1], action))
        return Match(self.setup, wins, record, state, self.events + events)

    def next_round(self) -> "Match":
        if not self.next_round_is_due:
            raise ValueError("no new round is due")
        seats = len(self.setup.players)
        state = new_round(self.setup.rules, seats, first_seat=len(self.record) % seats)
        return Match(self.setup, self.wins, (*self.record, ()), state)

    def history(self) -> Iterator["Match"]:
        """The match at the start of each round and after each action."""
        match = new_match(self.setup)
        for index, actions in enumerate(self.record):
            if index:
                match = match.next_round()
            yield match
            for action in actions:
                match = match.play(action)
                yield match

    def continues(self, earlier: "Match") -> bool:
        """Whether this match holds everything that `earlier` does."""
        *finished, last = earlier.record
        return (
            self.setup.bare == earlier.setup.bare
            and len(self.record) >= len(earlier.record)
            and list(self.record[: len(finished)]) == finished
            and self.record[len(finished)][: len(last)] == last
        )


def new_match(setup: Setup) -> Match:
    seats = len(setup.players)
    return Match(setup, (0,) * seats, ((),), new_round(setup.rules, seats, first_seat=0))


def _match_winner(setup: Setup, wins: tuple[int, ...]) -> int | None:
    return wins.index(setup.wins_needed) if setup.wins_needed in wins else None
