"""Robots play many rounds on the real engine and shuffler."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random

from dropcard_tk.engine.actions import Action, Choose
from dropcard_tk.engine.cards import DECK, NUMBER_CARDS
from dropcard_tk.engine.events import Event
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.referee import Referee
from dropcard_tk.engine.round import new_round
from dropcard_tk.engine.rules import Rules
from dropcard_tk.engine.witness import witness
from dropcard_tk.robots.player import decide
from dropcard_tk.robots.shuffler import Shuffler, shuffle

_SHUFFLE = Phase.SHUFFLE  # Looking up an enum's member is too slow to do at every action.


@dataclass
class Tally:
    wins: list[int]  # by seat
    burnt: list[int] = field(default_factory=lambda: [0] * (len(NUMBER_CARDS) + 1))
    rounds: int = 0

    def add(self, ending: Observation) -> None:
        assert ending.winner is not None
        self.wins[ending.winner] += 1
        self.burnt[len(ending.burnt)] += 1
        self.rounds += 1


def play_rounds(
    rules: Rules, levels: Sequence[Level], seed: str, shuffler: Shuffler = shuffle
) -> Iterator[Observation]:
    """Play round after round without end, and give how each one finished."""
    whim = Random(f"{seed}:whim")
    seats = len(levels)
    no_wins = [0] * seats  # Each round stands alone, so no robot goes for a leader.
    choices = [Choose(card) for card in DECK[:seats]]
    for number in count(1):
        opening = new_round(rules, seats, first_seat=(number - 1) % seats)
        referee = Referee(opening.seen, opening.order)
        round_seed = f"{seed}:{number}"
        events: list[Event] = []
        shuffles = 0
        action: Action
        # Lost cards chosen at random would hide a biased shuffle.
        for _ in levels:
            referee.play(choices[referee.seat])
        seen = referee.seen
        while seen.winner is None:
            if seen.phase is _SHUFFLE:
                action = shuffler(seen, seed, number, shuffles)
                shuffles += 1
            else:
                action = decide(seen, events, no_wins, levels[seen.seat], round_seed, whim)
            if not rules.shows_counted:  # There is nothing to remember.
                referee.play(action)
            else:
                order = tuple(referee.order)
                referee.play(action)
                events += witness(seen, order, action, referee.seen)
            seen = referee.seen
        yield seen
