"""A new match being set up. It keeps names exactly as typed until the match starts."""

from collections.abc import Collection, Iterable
from itertools import count
from typing import NamedTuple

from dropcard_tk.controller.look_alike import appearance
from dropcard_tk.controller.people_editor import PeopleEditor
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.engine.cast import ANIMALS, ROBOTS, cast, new_robot, seating
from dropcard_tk.engine.match import MOST_WINS_NEEDED, Setup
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
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.casting import as_player
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.person import Person
from dropcard_tk.text.default_names import default_name, is_default

_SMALL_TABLE = 3
_CROWD = 6


def usual_wins(rules: Rules, seats: int) -> int:
    """The default wins needed: enough for nearly everyone to get a turn."""
    if rules.last_hidden_wins:
        return 1
    return 2 if seats <= _SMALL_TABLE else 3


class RenameOffer(NamedTuple):
    person: Person
    name: str


class SetupForm:
    """A seat's name says who sits there. Its id only remembers whose name was typed over."""

    def __init__(self, people: PeopleEditor, settings: SettingsStore) -> None:
        self._people = people
        self._settings = settings
        self.load(settings.value.last_setup, settings.value.wins_follow_table)

    def load(self, last: Setup | None, wins_follow: bool = False) -> None:
        """Start again from an earlier set-up or, with none, from two unnamed players."""
        people = self._people
        self._directory = people.directory  # as it was when the seats last followed it
        seated = people.as_today(last.players) if last else ()
        self.players = [seated[seat]._replace(hat="") for seat in seating(seated)]
        self.rules = last.rules if last else Rules.CLASSIC
        self._chosen_wins = last.wins_needed if last and not wins_follow else None
        self.editing: int | None = None  # the seat whose name the host is typing
        self._unseated: list[Player] = []  # so that removing a player and adding one loses no name
        self._replaced: dict[str, Player] = {}  # the person whose seat each robot took
        self._chosen_animals: set[str] = set()  # chosen by hand, so typing must not change them
        for seat, player in enumerate(self.players):
            if player.is_robot:  # Classic stores no level, and 1.0 let robots keep any name
                level, _paint = ROBOTS[player.character]
                self.make_robot(seat, level)
            else:
                person = self._directory.with_id(player.person_id)
                if person and person.is_removed:
                    self._seat(seat, None)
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
        problems = []
        for seat, problem in enumerate(name_problems(names)):
            if problem is None and looks[seat] in looks[:seat]:
                problem = NameProblem.REPEATED
            problems.append(problem)
        return problems

    @property
    def setup(self) -> Setup | None:
        """The match to start, or None while a name is wrong."""
        if any(self.problems):
            return None
        players = []
        for seat, player in enumerate(self.players):
            person = self.person_at(seat)
            ready = player._replace(
                name=person.name if person else tidy_name(player.name),
                level=Level.MEDIUM if self.rules.is_pure_chance else player.level,
                screen_order=seat,
                person_id=person.id if person else "",
            )
            players.append(ready)
        return Setup(tuple(players), self.rules, self.wins_needed)

    @property
    def players_in_hats(self) -> list[Player]:
        players = []
        for seat, player in enumerate(self.players):
            person = self.person_at(seat)
            players.append(player._replace(hat=person.hat if person else ""))
        return players

    @property
    def rename_offer(self) -> RenameOffer | None:
        """A name typed over a known one seats someone else, but may be meant as a correction."""
        edited_first = sorted(range(len(self.players)), key=lambda seat: seat != self.editing)
        for seat in edited_first:
            if offer := self._rename_offer_for(seat):
                return offer
        return None

    @property
    def has_room(self) -> bool:
        return len(self.players) < MOST_PLAYERS or any(map(is_unnamed, self.players))

    def remember(self, started: Setup) -> None:
        """Call once its match has started, so that this set-up comes back next time."""
        self._settings.set(last_setup=started, wins_follow_table=self.wins_follow_table)
        self.load(started, self.wins_follow_table)

    def set_seats(self, seats: int) -> None:
        seats = max(FEWEST_PLAYERS, min(seats, MOST_PLAYERS))
        while len(self.players) > seats:
            self.remove(len(self.players) - 1)
        while len(self.players) < seats:
            returning = self._unseated.pop() if self._unseated else None
            self._seat(len(self.players), returning)

    def set_wins_needed(self, wins: int) -> None:
        self._chosen_wins = max(1, min(wins, MOST_WINS_NEEDED))

    def person_at(self, seat: int) -> Person | None:
        player = self.players[seat]
        return None if player.is_robot else self._people.typed_as(player.name)

    def not_seated(self, people: Iterable[Person]) -> list[Person]:
        seated = [self.person_at(seat) for seat in range(len(self.players))]
        ids = {person.id for person in seated if person}
        return [person for person in people if person.id not in ids]

    def usual(self, name: str) -> Player:
        """Whoever has that name, as their own animal."""
        person = self._people.typed_as(name)
        return as_player(person) if person else cast([Player(name)])[0]

    def type_in(self, seat: int | None) -> None:
        self.editing = seat
        if seat is None:
            return
        if person := self.person_at(seat):
            self.players[seat] = self.players[seat]._replace(person_id=person.id)

    def accept_rename(self, offer: RenameOffer, files: Iterable[Summary]) -> None:
        self.editing = None
        self._people.rename(offer.person, offer.name, files)
        self.follow_people()

    def follow_people(self) -> None:
        """Bring the seats up to date with any rename, merge or removal made elsewhere."""
        before = self._directory
        self._directory = self._people.directory
        for seat, player in enumerate(self.players):
            was = None if player.is_robot else before.named(player.name)
            now = self._directory.with_id(was.id) if was else None
            if was is None or now is None:
                continue
            is_seated_twice = now.id != was.id and not self.not_seated([now])
            if now.is_removed or is_seated_twice:
                self._seat(seat, None)
            elif now.name != was.name:
                self.players[seat] = player._replace(name=now.name, person_id=now.id)
        self._give_people_their_animals()

    def add_player(self, regular: Player, keeping: Collection[int] = ()) -> bool:
        """Give them the first seat that nobody has named, or else a new one, if there is room."""
        seat = self._seat_for_newcomer(keeping)
        if seat >= MOST_PLAYERS:
            return False
        self._seat(seat, regular._replace(hat=""))
        self._claim(seat, regular.character)
        return True

    def remove(self, seat: int) -> None:
        if len(self.players) > FEWEST_PLAYERS:
            self._unseated.append(self.players.pop(seat))
            self._give_people_their_animals()

    def vacate(self, seat: int) -> None:
        """Take that player away. The seat stays, unnamed, if it is needed or the host is typing."""
        if len(self.players) > FEWEST_PLAYERS and self.editing is None:
            del self.players[seat]
        else:
            self._seat(seat, None)
        self._give_people_their_animals()

    def rename(self, seat: int, name: str) -> None:
        self.players[seat] = self.players[seat]._replace(name=name)
        is_chosen = self.players[seat].character in self._chosen_animals
        if self.person_at(seat) is None and not is_chosen:
            self._claim(seat, self._animal_for_newcomer(seat))
        self._give_people_their_animals()

    def make_animal(self, seat: int, animal: str) -> None:
        """Whoever was that animal gets this seat's in exchange."""
        if self.players[seat].is_robot:
            self.toggle_robot(seat)
        before = [player.character for player in self.players]
        self._exchange(seat, animal)
        if self.person_at(seat) is None:
            self._chosen_animals.add(animal)
        for other, player in enumerate(self.players):
            has_changed = other == seat or player.character != before[other]
            person = self.person_at(other)
            if has_changed and person:
                self._people.set_character(person, player.character)

    def make_robot(self, seat: int, level: Level) -> None:
        leaving = self.players[seat]
        robot = new_robot(level, self.others(seat))
        self.players[seat] = robot
        person: Player | None = leaving
        if leaving.is_robot:
            person = self._replaced.pop(leaving.name, None)
        if person:
            self._replaced[robot.name] = person
        self._give_people_their_animals()

    def toggle_robot(self, seat: int) -> None:
        if self.players[seat].is_robot:
            replaced = self._replaced.pop(self.players[seat].name, None)
            self._seat(seat, replaced)
        else:
            self.make_robot(seat, Level.MEDIUM)

    def swap(self, seat: int, other: int) -> None:
        self.players[seat], self.players[other] = self.players[other], self.players[seat]

    def others(self, seat: int) -> list[Player]:
        return self.players[:seat] + self.players[seat + 1 :]

    def _seat_for_newcomer(self, keeping: Collection[int]) -> int:
        for seat, player in enumerate(self.players):
            if is_unnamed(player) and seat not in keeping and seat != self.editing:
                return seat
        return len(self.players)

    def _seat(self, seat: int, player: Player | None) -> None:
        others = self.others(seat)
        if player is None:
            taken = {appearance(other.name) for other in others}
            names = map(default_name, count(seat + 1))
            player = Player(next(name for name in names if appearance(name) not in taken))
        characters = {other.character for other in others}
        free = [animal for animal in ANIMALS if animal not in characters]
        if player.is_robot:
            player = new_robot(player.level, others)
        elif player.character not in free:
            player = player._replace(character=free[0])
        if seat == len(self.players):
            self.players.append(player)
        else:
            self.players[seat] = player
        self._give_people_their_animals()

    def _rename_offer_for(self, seat: int) -> RenameOffer | None:
        player = self.players[seat]
        person = self._people.directory.with_id(player.person_id)
        name = tidy_name(player.name)
        if person is None or not person.is_known or name == person.name or is_default(name):
            return None
        is_free = self.person_at(seat) is person or self.not_seated([person])
        if self.problems[seat] or self._people.name_problem(name, person) or not is_free:
            return None
        return RenameOffer(person, name)

    def _animal_for_newcomer(self, seat: int) -> str:
        """The one that release 2.1 knew them as or else, if possible, one that is nobody's."""
        name = name_key(self.players[seat].name)
        current = self.players[seat].character
        owned = {person.character for person in self._people.known}
        taken = owned | {other.character for other in self.others(seat)}
        free = next((animal for animal in (current, *ANIMALS) if animal not in taken), current)
        return self._people.store.value.old_characters.get(name, free)

    def _give_people_their_animals(self) -> None:
        for seat in range(len(self.players)):
            person = self.person_at(seat)
            if person and person.character:
                self._claim(seat, person.character)

    def _claim(self, seat: int, animal: str) -> None:
        """Give the seat that animal, unless it is its holder's own or was chosen by hand."""
        for other, holder in enumerate(self.players):
            if other != seat and holder.character == animal:
                person = self.person_at(other)
                is_theirs = person.character == animal if person else animal in self._chosen_animals
                if is_theirs:
                    return
        self._exchange(seat, animal)

    def _exchange(self, seat: int, animal: str) -> None:
        given_up = self.players[seat].character
        for other, player in enumerate(self.players):
            if player.character == given_up:
                self.players[other] = player._replace(character=animal)
            elif player.character == animal:
                self.players[other] = player._replace(character=given_up)


def is_unnamed(player: Player) -> bool:
    return is_default(player.name)
