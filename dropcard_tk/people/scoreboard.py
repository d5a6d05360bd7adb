"""Everyone's results, worked out from the saved matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from dropcard_tk.engine.cast import CHALLENGES, cast
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.person import People, Person, is_id
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.identity import fresh_id
from dropcard_tk.text.default_names import in_english, is_default


class Results:
    """One player's, under one rule set. Only finished matches count as matches."""

    def __init__(self) -> None:
        self.matches = 0
        self.matches_won = 0
        self.rounds = 0
        self.rounds_won = 0
        self.streak = 0  # matches won in a row
        self.best_streak = 0

    def add_match(self, has_won: bool) -> None:
        self.matches += 1
        if has_won:
            self.matches_won += 1
            self.streak += 1
        else:
            self.streak = 0
        self.best_streak = max(self.best_streak, self.streak)


class Standing:
    """The results of a stored person, of a name that is not stored, or of a robot."""

    def __init__(self, key: str, latest: Player, stored: Person | None, animal: str = "") -> None:
        """`animal` is the one that someone who is not stored has been before, if any."""
        self.key = key
        self.latest = latest  # as they sat in their latest match
        self.stored = stored
        self.last_match = 0  # its number among all the matches, from 1
        self.results: defaultdict[Rules, Results] = defaultdict(Results)
        self.beat: Counter[Standing] = Counter()  # the matches won against each rival
        self.largest_table = 0
        self.beaten: set[str] = set()  # the challenges that they have won
        self._animal = animal

    @property
    def is_robot(self) -> bool:
        return self.latest.is_robot

    @cached_property
    def person(self) -> Person:
        """Someone who is not stored is given as they would be stored. A robot is no person."""
        assert not self.is_robot
        person = self.stored or Person(self._new_id, in_english(self.latest.name), self._animal)
        if person.character:
            return person
        (with_character,) = cast([self.latest])
        return person._replace(character=with_character.character)

    @cached_property
    def player(self) -> Player:
        """As they look today."""
        if self.is_robot:
            (with_character,) = cast([self.latest])
            return with_character._replace(hat="")
        return as_player(self.person)

    @property
    def matches(self) -> int:
        return sum(results.matches for results in self.results.values())

    @property
    def matches_won(self) -> int:
        return sum(results.matches_won for results in self.results.values())

    @property
    def rounds_won(self) -> int:
        return sum(results.rounds_won for results in self.results.values())

    @property
    def _new_id(self) -> str:
        """Someone unnamed takes their seat's id, so that the last set-up follows a rename."""
        seat_id = self.latest.person_id
        return seat_id if is_default(self.latest.name) and is_id(seat_id) else fresh_id()


class HeadToHead(NamedTuple):
    rival: Standing
    won: int
    lost: int


class Scoreboard:
    def __init__(self, people: People, matches: Iterable[Summary]) -> None:
        """`matches` has one file for each match, oldest first."""
        self.people = people
        self._directory = Directory(people)
        self._standings: dict[str, Standing] = {}
        for person in people.people:
            self._standings[person.id] = Standing(person.id, Player(person.name), person)
        for number, match in enumerate(matches, 1):
            self._add(match, number)

    @cached_property
    def standings(self) -> list[Standing]:
        """The people, best first, and then the robots."""

        def placing(standing: Standing) -> tuple[object, ...]:
            name = standing.player.name
            return standing.is_robot, -standing.matches_won, -standing.rounds_won, name

        return sorted(filter(_is_listed, self._standings.values()), key=placing)

    def of_people(self) -> list[Standing]:
        """Everyone who is or could be stored, and has not been removed."""
        people = [standing for standing in self._standings.values() if not standing.is_robot]
        return [standing for standing in people if not _is_removed(standing)]

    def head_to_head(self, standing: Standing) -> list[HeadToHead]:
        """The most played rival first."""
        played = []
        for rival in self.standings:
            won = standing.beat[rival]
            lost = rival.beat[standing]
            if won or lost:
                played.append(HeadToHead(rival, won, lost))
        return sorted(played, key=lambda result: result.won + result.lost, reverse=True)

    def _add(self, match: Summary, number: int) -> None:
        seats = [self._standing_of(player, match.match_id) for player in match.players]
        rounds = sum(match.wins)
        winner = None if match.winner is None else seats[match.winner]
        # Two people who have since been merged can sit in one match, which then counts once.
        for standing in set(seats):
            standing.last_match = number
            if rounds:
                standing.results[match.rules].rounds += rounds
            if winner:
                standing.results[match.rules].add_match(standing is winner)
                standing.largest_table = max(standing.largest_table, len(seats))
            if winner and standing is not winner:
                winner.beat[standing] += 1
        for standing, wins in zip(seats, match.wins, strict=True):
            if wins:
                standing.results[match.rules].rounds_won += wins
        challenge = _challenge_won(match)
        if winner and challenge:
            winner.beaten.add(challenge)

    def _standing_of(self, player: Player, match_id: str) -> Standing:
        key = self._directory.key_of(player, match_id)
        if key not in self._standings:
            animal = self._directory.usual_animal(player.name)
            self._standings[key] = Standing(key, player, None, animal)
        standing = self._standings[key]
        standing.latest = player
        return standing


def _is_removed(standing: Standing) -> bool:
    return standing.stored is not None and standing.stored.is_removed


def _is_listed(standing: Standing) -> bool:
    is_known = standing.stored is not None and standing.stored.is_known
    return is_known or (bool(standing.results) and not _is_removed(standing))


def _challenge_won(match: Summary) -> str | None:
    """One person's win over robots counts under rules where skill does, however it began."""
    if match.rules.is_pure_chance:
        return None
    people = [seat for seat, player in enumerate(match.players) if not player.is_robot]
    levels = Counter(player.level for player in match.players if player.is_robot)
    if people != [match.winner]:
        return None
    for challenge, robots in CHALLENGES.items():
        if Counter(robots) == levels:
            return challenge
    return None
