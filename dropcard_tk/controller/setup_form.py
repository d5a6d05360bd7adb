"""A new match being set up. It keeps names exactly as typed until the match starts."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.settings_store import SettingsStore
from dropcard_tk.engine.cast import ANIMALS, ROBOTS, cast, in_screen_order, new_robot
from dropcard_tk.engine.match import MOST_WINS_NEEDED, Setup
from dropcard_tk.engine.players import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Level,
    NameProblem,
    Player,
    name_problems,
    tidy_name,
)
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.names import looks_like_correction, name_key, seat_key
from dropcard_tk.people.person import OutdatedError, Person
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.text.default_names import default_name, is_default

_SMALL_TABLE = 3
# By the number of seats. Each makes a match about as long as a Classic one for four.
_WINS_AT_HUNT = {2: 3, 3: 2, 4: 2, 5: 2}
_CROWD = 4
_CROWDS_RULES = Rules.HUNT


def usual_wins(rules: Rules, seats: int) -> int:
    """The default wins needed: enough for nearly everyone to get a turn."""
    if rules.leaves_counted_up:
        return _WINS_AT_HUNT.get(seats, 1)
    if rules.last_hidden_wins:
        return 1
    return 2 if seats <= _SMALL_TABLE else 3


class RenameOffer(NamedTuple):
    person: Person
    name: str


class _GuestsAnimal(NamedTuple):
    """Chosen on a phone. The guest may have taken the wrong seat, so it is not stored yet."""

    animal: str
    before: str


class SetupForm:
    """Whoever has a seat's name sits there, so typing another name seats someone else.

    The seat keeps the id of the person who sat there before, so that the form can offer to rename
    them if the new name was meant as a correction.
    """

    def __init__(self, people: PeopleEditor, settings: SettingsStore) -> None:
        self._people = people
        self._settings = settings
        self.load(settings.value.last_setup, settings.value.wins_follow_table)

    def load(self, last: Setup | None, wins_follow: bool = False) -> None:
        """Start again from an earlier set-up or, with none, from two unnamed players."""
        self._directory = self._people.directory  # as it was when the seats last followed it
        seated = self._people.as_today(last.players) if last else ()
        self.players = [seated[seat]._replace(hat="") for seat in in_screen_order(seated)]
        self.rules = last.rules if last else Rules.CLASSIC
        self._chosen_wins = last.wins_needed if last and not wins_follow else None
        self.editing: int | None = None  # the seat whose name the host is typing
        self._unseated: list[Player] = []  # so that removing a player and adding one loses no name
        self._replaced: dict[str, Player] = {}  # the person whose seat each robot took
        self._chosen_animals: set[str] = set()  # chosen by hand, so typing must not change them
        self._guests_animals: dict[str, _GuestsAnimal] = {}  # by `seat_key`
        for seat, player in enumerate(self.players):
            if player.is_robot:  # Classic stores no level, and 1.0 let robots keep any name
                level, _paint = ROBOTS[player.character]
                self.make_robot(seat, level)
            else:
                self._follow_person(seat, player.person_id)
        self.set_seats(len(self.players))

    @property
    def wins_follow_table(self) -> bool:
        return self._chosen_wins is None

    @property
    def wins_needed(self) -> int:
        return self._chosen_wins or usual_wins(self.rules, len(self.players))

    @property
    def suits_crowds_rules(self) -> bool:
        return len(self.players) >= _CROWD and self.rules is not _CROWDS_RULES

    @property
    def problems(self) -> list[NameProblem | None]:
        names = [tidy_name(player.name) for player in self.players]
        looks = list(map(name_key, names))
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
        return None if player.is_robot else self._people.directory.named(player.name)

    def not_seated(self, people: Iterable[Person]) -> list[Person]:
        seated = [self.person_at(seat) for seat in range(len(self.players))]
        ids = {person.id for person in seated if person}
        return [person for person in people if person.id not in ids]

    def usual(self, name: str) -> Player:
        """Whoever has that name, as their own animal."""
        person = self._people.directory.named(name)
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
            if was and was != self._directory.with_id(was.id):
                self._follow_person(seat, was.id)
            elif is_unnamed(player) and not before.with_id(player.person_id):
                self._follow_person(seat, player.person_id)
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
        chosen = self._guests_animals.pop(seat_key(self.players[seat].name), None)
        self.players[seat] = self.players[seat]._replace(name=name)
        if self.person_at(seat) is None and chosen:
            self._guests_animals[seat_key(name)] = chosen
        is_chosen = chosen or self.players[seat].character in self._chosen_animals
        if self.person_at(seat) is None and not is_chosen:
            self._claim(seat, self._animal_for_newcomer(seat))
        self._give_people_their_animals()

    def make_animal(self, seat: int, animal: str) -> None:
        """The host's choice. Whoever was that animal borrows this seat's, and keeps their own."""
        if self.players[seat].is_robot:
            self.toggle_robot(seat)
        self._guests_animals.pop(seat_key(self.players[seat].name), None)
        if person := self.person_at(seat):
            self._people.set_character(person, animal)
        else:
            self._chosen_animals.add(animal)
        self._exchange(seat, animal)

    def try_animal(self, seat: int, animal: str) -> None:
        """A guest's choice, which is stored only when the match starts."""
        player = self.players[seat]
        earlier = self._guests_animals.get(seat_key(player.name))
        before = earlier.before if earlier else player.character
        self._guests_animals[seat_key(player.name)] = _GuestsAnimal(animal, before)
        self._exchange(seat, animal)

    def forget_guests_animal(self, key: str) -> None:
        chosen = self._guests_animals.pop(key, None)
        for seat, player in enumerate(self.players):
            if chosen and seat_key(player.name) == key:
                self._claim(seat, chosen.before)
        self._give_people_their_animals()

    def store_guests_animals(self) -> None:
        for seat, player in enumerate(self.players):
            chosen = self._guests_animals.get(seat_key(player.name))
            person = self.person_at(seat)
            if chosen and person:
                with suppress(
                    OutdatedError
                ):  # The match then starts with someone new of that name.
                    self._people.set_character(person, chosen.animal)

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

    def _follow_person(self, seat: int, person_id: str) -> None:
        person = self._directory.with_id(person_id)
        if person is None:
            return
        player = self.players[seat]
        is_seated_twice = self.person_at(seat) is not person and not self.not_seated([person])
        if person.is_removed or is_seated_twice:
            self._seat(seat, None)
        elif self.person_at(seat) is not person:
            self.players[seat] = player._replace(name=person.name, person_id=person.id)

    def _own_animal(self, seat: int) -> str:
        """The one that the seat's guest has chosen, or else its person's, if any."""
        if chosen := self._guests_animals.get(seat_key(self.players[seat].name)):
            return chosen.animal
        person = self.person_at(seat)
        return person.character if person else ""

    def _seat_for_newcomer(self, keeping: Collection[int]) -> int:
        for seat, player in enumerate(self.players):
            if is_unnamed(player) and seat not in keeping and seat != self.editing:
                return seat
        return len(self.players)

    def _seat(self, seat: int, player: Player | None) -> None:
        others = self.others(seat)
        if player is None:
            taken = {name_key(other.name) for other in others}
            names = map(default_name, count(seat + 1))
            player = Player(next(name for name in names if name_key(name) not in taken))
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
        if not is_default(person.name) and not looks_like_correction(person.name, name):
            return None
        is_free = self.person_at(seat) is person or self.not_seated([person])
        if self.problems[seat] or self._people.name_problem(name, person) or not is_free:
            return None
        return RenameOffer(person, name)

    def _animal_for_newcomer(self, seat: int) -> str:
        """The one that they have been before or else, if possible, one that is nobody's."""
        current = self.players[seat].character
        owned = {person.character for person in self._people.known}
        taken = owned | {other.character for other in self.others(seat)}
        free = next((animal for animal in (current, *ANIMALS) if animal not in taken), current)
        return self._people.directory.usual_animal(self.players[seat].name) or free

    def _give_people_their_animals(self) -> None:
        for seat in range(len(self.players)):
            if animal := self._own_animal(seat):
                self._claim(seat, animal)

    def _claim(self, seat: int, animal: str) -> None:
        """Give the seat that animal, unless it is its holder's own or was chosen by hand."""
        for other, holder in enumerate(self.players):
            if other != seat and holder.character == animal:
                own = self._own_animal(other)
                is_theirs = own == animal if own else animal in self._chosen_animals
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
