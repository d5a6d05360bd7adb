"""A match: rounds played until someone has won enough of them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dropcard_tk.engine.actions import Action
from dropcard_tk.engine.events import Event, Shuffled
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.referee import Referee
from dropcard_tk.engine.round import Round, apply, new_round
from dropcard_tk.engine.rules import Rules

MOST_WINS_NEEDED = 9


class Setup(NamedTuple):
    players: tuple[Player, ...]
    rules: Rules = Rules.CLASSIC
    wins_needed: int = 1

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def is_same_table(self, other: "Setup") -> bool:
        """Looks change nothing in a match, and nor does a new name for the same person."""
        if (self.rules, self.wins_needed) != (other.rules, other.wins_needed):
            return False
        if len(self.players) != len(other.players):
            return False
        return all(map(_is_same_player, self.players, other.players))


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

    @property
    def at_match_point(self) -> list[int]:
        """The seats that would win the match by winning the round that is being played."""
        needed = self.setup.wins_needed
        if needed == 1 or self.seen.winner is not None:
            return []
        return [seat for seat in self.seen.hidden if self.wins[seat] == needed - 1]

    @property
    def opens_at_match_point(self) -> bool:
        """Whether the first draw is due, in a round that could end the match."""
        last = self.events[-1] if self.events else None
        is_first_draw = isinstance(last, Shuffled) and not last.after_joker
        return is_first_draw and bool(self.at_match_point)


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
        return self._after([action], state, self.events + events)

    def skim(self, actions: Iterable[Action]) -> "Match":
        """Like `play` for each action in turn, but much quicker, as it leaves `events` empty."""
        referee = Referee(self.round.seen, self.round.order)
        played = []
        for action in actions:
            referee.play(action)
            played.append(action)
        if not played:
            return self
        state = Round(referee.seen, tuple(referee.order))
        return self._after(played, state, events=())

    def with_events(self) -> "Match":
        """A skimmed match, as `play` would have left it."""
        state = _opening(self.setup, rounds_played=len(self.record) - 1)
        events: list[Event] = []
        for action in self.record[-1]:
            state, happened = apply(state, action)
            events += happened
        return self._replace(events=tuple(events))

    def with_players(self, players: Iterable[Player]) -> "Match":
        """The same match, with other names or looks in its seats."""
        setup = self.setup._replace(players=tuple(players))
        return self._replace(setup=setup)

    def next_round(self) -> "Match":
        if not self.next_round_is_due:
            raise ValueError("no new round is due")
        state = _opening(self.setup, rounds_played=len(self.record))
        record = (*self.record, ())
        return Match(self.setup, self.wins, record, state)

    def history(self) -> Iterator["Match"]:
        """The match at the start of each round and after each action."""
        match = new_match(self.setup)
        for rounds_played, actions in enumerate(self.record):
            if rounds_played:
                match = match.next_round()
            yield match
            for action in actions:
                match = match.play(action)
                yield match

    def continues(self, earlier: "Match") -> bool:
        """Whether this match holds everything that `earlier` does."""
        if not self.setup.is_same_table(earlier.setup) or len(self.record) < len(earlier.record):
            return False
        latest = len(earlier.record) - 1
        if self.record[:latest] != earlier.record[:latest]:
            return False
        begun = earlier.record[latest]
        return self.record[latest][: len(begun)] == begun

    def _after(self, actions: list[Action], state: Round, events: tuple[Event, ...]) -> "Match":
        wins = list(self.wins)
        if state.seen.winner is not None:
            wins[state.seen.winner] += 1
        this_round = (*self.record[-1], *actions)
        record = (*self.record[:-1], this_round)
        return Match(self.setup, tuple(wins), record, state, events)


def new_match(setup: Setup) -> Match:
    no_wins = (0,) * len(setup.players)
    return Match(setup, no_wins, record=((),), round=_opening(setup, rounds_played=0))


def _is_same_player(one: Player, other: Player) -> bool:
    if one.person_id and one.person_id == other.person_id:
        return True
    return (one.name, one.is_robot, one.level) == (other.name, other.is_robot, other.level)


def _opening(setup: Setup, rounds_played: int) -> Round:
    seats = len(setup.players)
    return new_round(setup.rules, seats, first_seat=rounds_played % seats)


def _match_winner(setup: Setup, wins: tuple[int, ...]) -> int | None:
    return wins.index(setup.wins_needed) if setup.wins_needed in wins else None
