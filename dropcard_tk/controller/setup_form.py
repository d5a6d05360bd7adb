"""A new match being set up. It keeps names exactly as typed until the match starts."""

from itertools import count

from dropcard_tk.engine.match import MOST_WINS_NEEDED, Setup
from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Level,
    NameProblem,
    Player,
    name_problems,
    tidy_name,
)
from dropcard_tk.text import _


class SetupForm:
    def __init__(self, last: Setup | None) -> None:
        self.players = list(last.players) if last else []
        self.rules = last.rules if last else Rules.CLASSIC
        self.wins_needed = last.wins_needed if last else 1
        self._unseated: list[Player] = []  # so that "fewer" then "more" loses no name
        self.set_seats(len(self.players))

    @property
    def problems(self) -> list[NameProblem | None]:
        return name_problems([tidy_name(player.name) for player in self.players])

    @property
    def setup(self) -> Setup | None:
        """The match to start, or None while a name is wrong."""
        if any(self.problems):
            return None
        has_levels = not self.rules.is_pure_chance
        players = tuple(
            Player(tidy_name(name), computer, level if computer and has_levels else Level.MEDIUM)
            for name, computer, level in self.players
        )
        return Setup(players, self.rules, self.wins_needed)

    def set_seats(self, seats: int) -> None:
        seats = max(FEWEST_PLAYERS, min(seats, MOST_PLAYERS))
        while len(self.players) > seats:
            self.remove(len(self.players) - 1)
        while len(self.players) < seats:
            self.players.append(self._unseated.pop() if self._unseated else self._newcomer())

    def set_wins_needed(self, wins: int) -> None:
        self.wins_needed = max(1, min(wins, MOST_WINS_NEEDED))

    def remove(self, seat: int) -> None:
        if len(self.players) > FEWEST_PLAYERS:
            self._unseated.append(self.players.pop(seat))

    def rename(self, seat: int, name: str) -> None:
        self.players[seat] = self.players[seat]._replace(name=name)

    def toggle_computer(self, seat: int) -> None:
        self.players[seat] = self.players[seat]._replace(computer=not self.players[seat].computer)

    def cycle_level(self, seat: int) -> None:
        levels = list(Level)
        level = levels[(levels.index(self.players[seat].level) + 1) % len(levels)]
        self.players[seat] = self.players[seat]._replace(level=level)

    def swap(self, seat: int, other: int) -> None:
        self.players[seat], self.players[other] = self.players[other], self.players[seat]

    def _newcomer(self) -> Player:
        taken = {tidy_name(player.name).casefold() for player in self.players}
        names = (_("Player {}").format(number) for number in count(len(self.players) + 1))
        return Player(next(name for name in names if name.casefold() not in taken))
