"""A new match being set up. It keeps names exactly as typed until the match starts."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count

from dropcard_tk.controller.look_alike import appearance
from dropcard_tk.engine.cast import ANIMALS, ROBOTS, cast, new_robot, seating
from dropcard_tk.engine.match import MOST_WINS_NEEDED, Setup
from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Level,
    NameProblem,
    Player,
    name_key,
    name_problems,
    tidy_name,
)
from dropcard_tk.text.default_names import default_name, is_default

_SMALL_TABLE, _CROWD = 3, 6


def usual_wins(rules: Rules, seats: int) -> int:
    """The default wins needed: enough for nearly everyone to get a turn."""
    if rules.last_hidden_wins:
        return 1
    return 2 if seats <= _SMALL_TABLE else 3


class SetupForm:
    def __init__(
        self, last: Setup | None, known: Mapping[str, str] | None = None, wins_follow: bool = False
    ) -> None:
        """`known` gives the animal that each folded name had last time."""
        self._known = known or {}
        seated = cast(last.players, self._known) if last else ()
        self.players = [seated[seat]._replace(hat="") for seat in seating(seated)]
        self.rules = last.rules if last else Rules.CLASSIC
        self._chosen_wins = last.wins_needed if last and not wins_follow else None
        self.editing: int | None = None  # the seat whose name the host is typing
        self._unseated: list[Player] = []  # so that removing a player and adding one loses no name
        self._replaced: dict[str, Player] = {}  # the person whose seat each robot took
        self._picked: set[str] = set()  # animals chosen by hand, which typing must not change
        for seat, player in enumerate(self.players):
            if player.computer:  # Classic stores no level, and 1.0 let computers keep any name
                self.make_robot(seat, ROBOTS[player.character][0])
        self.set_seats(len(self.players))

    @property
    def wins_follow_table(self) -> bool:
        return self._chosen_wins is None

    @property
    def wins_needed(self) -> int:
        return self._chosen_wins or usual_wins(self.rules, len(self.players))

    @property
    def suits_hide_and_seek(self) -> bool:
        return len(self.players) >= _CROWD and not self.rules.last_hidden_wins

    @property
    def problems(self) -> list[NameProblem | None]:
        names = [tidy_name(player.name) for player in self.players]
        looks = list(map(appearance, names))
        return [
            problem or (NameProblem.REPEATED if looks[seat] in looks[:seat] else None)
            for seat, problem in enumerate(name_problems(names))
        ]

    @property
    def setup(self) -> Setup | None:
        """The match to start, or None while a name is wrong."""
        if any(self.problems):
            return None
        players = tuple(
            player._replace(
                name=tidy_name(player.name),
                level=Level.MEDIUM if self.rules.is_pure_chance else player.level,
                place=seat,
            )
            for seat, player in enumerate(self.players)
        )
        return Setup(players, self.rules, self.wins_needed)

    @property
    def has_room(self) -> bool:
        return len(self.players) < MOST_PLAYERS or any(map(is_unnamed, self.players))

    def set_seats(self, seats: int) -> None:
        seats = max(FEWEST_PLAYERS, min(seats, MOST_PLAYERS))
        while len(self.players) > seats:
            self.remove(len(self.players) - 1)
        while len(self.players) < seats:
            self._seat(len(self.players), self._unseated.pop() if self._unseated else None)

    def set_wins_needed(self, wins: int) -> None:
        self._chosen_wins = max(1, min(wins, MOST_WINS_NEEDED))

    def regulars(self, past: Iterable[Player]) -> list[Player]:
        """Of these past players, the people who could join, each once."""
        found = {player.name.casefold(): player for player in self.players}
        for player in past:
            if not player.computer and not is_unnamed(player):
                character = self._known.get(player.name.casefold(), player.character)
                found.setdefault(player.name.casefold(), Player(player.name, character=character))
        return [cast([player], {})[0] for player in found.values() if player not in self.players]

    def usual(self, name: str) -> Player:
        """A person of that name, as the animal that they were last time."""
        return cast([Player(name)], self._known)[0]

    def add_player(self, regular: Player, keeping: Collection[int] = ()) -> bool:
        """Give them the first seat that nobody has named, or else a new one, if there is room."""
        seats = (seat for seat in range(len(self.players)) if seat not in (*keeping, self.editing))
        seat = next((seat for seat in seats if is_unnamed(self.players[seat])), len(self.players))
        if seat < MOST_PLAYERS:
            self._seat(seat, regular)
            self._claim(seat, regular.character)
        return seat < MOST_PLAYERS

    def remove(self, seat: int) -> None:
        if len(self.players) > FEWEST_PLAYERS:
            self._unseated.append(self.players.pop(seat))

    def vacate(self, seat: int) -> None:
        """Take that player away. The seat stays, unnamed, if it is needed or the host is typing."""
        if len(self.players) > FEWEST_PLAYERS and self.editing is None:
            del self.players[seat]
        else:
            self._seat(seat, None)

    def rename(self, seat: int, name: str) -> None:
        self.players[seat] = self.players[seat]._replace(name=name)
        usual = self._known.get(name_key(name))
        if usual and self.players[seat].character not in self._picked:
            self._claim(seat, usual)

    def make_animal(self, seat: int, animal: str) -> None:
        """Whoever was that animal gets this seat's in exchange."""
        if self.players[seat].computer:
            self.toggle_computer(seat)
        self._exchange(seat, animal)
        self._picked.add(animal)

    def make_robot(self, seat: int, level: Level) -> None:
        leaving = self.players[seat]
        self.players[seat] = robot = new_robot(level, self.others(seat))
        if person := self._replaced.pop(leaving.name, None) if leaving.computer else leaving:
            self._replaced[robot.name] = person

    def toggle_computer(self, seat: int) -> None:
        if self.players[seat].computer:
            self._seat(seat, self._replaced.pop(self.players[seat].name, None))
        else:
            self.make_robot(seat, Level.MEDIUM)

    def swap(self, seat: int, other: int) -> None:
        self.players[seat], self.players[other] = self.players[other], self.players[seat]

    def others(self, seat: int) -> list[Player]:
        return self.players[:seat] + self.players[seat + 1 :]

    def _seat(self, seat: int, player: Player | None) -> None:
        others = self.others(seat)
        if player is None:
            taken = {appearance(other.name) for other in others}
            names = map(default_name, count(seat + 1))
            player = Player(next(name for name in names if appearance(name) not in taken))
        free = [animal for animal in ANIMALS if all(o.character != animal for o in others)]
        if player.computer:
            player = new_robot(player.level, others)
        elif player.character not in free:
            player = player._replace(character=free[0])
        self.players[seat : seat + 1] = [player]

    def _claim(self, seat: int, animal: str) -> None:
        """Give the seat that animal, unless a named player has it or it was chosen by hand."""
        holders = (other for other in self.others(seat) if other.character == animal)
        if all(is_unnamed(holder) and animal not in self._picked for holder in holders):
            self._exchange(seat, animal)

    def _exchange(self, seat: int, animal: str) -> None:
        swapped = {animal: self.players[seat].character, self.players[seat].character: animal}
        self.players[:] = (
            player._replace(character=swapped.get(player.character, player.character))
            for player in self.players
        )


def is_unnamed(player: Player) -> bool:
    return is_default(player.name)
