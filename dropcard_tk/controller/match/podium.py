"""What there is to say about a finished match."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from dropcard_tk.controller.match.near_miss import nearest_miss
from dropcard_tk.controller.match.transition import earlier_rounds
from dropcard_tk.controller.table.description import match_placings, robot_beat_lone_person
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Found
from dropcard_tk.people.casting import as_today
from dropcard_tk.people.directory import Directory
from dropcard_tk.storage.catalogue import Summary, summarise
from dropcard_tk.storage.savegame import Save

_TWO_DAYS = 48 * 3600  # in seconds


class Podium:
    def __init__(self, save: Save, new_hats: Mapping[str, Sequence[int]]) -> None:
        """`new_hats` gives the seats that this match has earned each hat for."""
        self.new_hats = new_hats
        match = save.match
        assert match.winner is not None
        self.match = match
        self.winner = match.winner
        self.is_celebrated = not robot_beat_lone_person(match.position)
        self.near_miss = nearest_miss(match)
        self._saved = summarise(save, "", save.played or 0)
        self._match_id = self._saved.match_id
        self.placings = match_placings(match.position)
        endings = [*earlier_rounds(match), match.position]
        self.rounds: list[tuple[int, Card]] = []  # each one's winner, and their lost card
        found: Counter[int] = Counter()
        for ending in endings:
            winner = ending.seen.winner
            assert winner is not None
            card = ending.seen.lost[winner]
            assert card
            self.rounds.append((winner, card))
            finds = [event for event in ending.events if isinstance(event, Found)]
            found.update(find.finder for find in finds if find.finder != find.owner)
        self.most_found = max(found.values(), default=0)  # of rivals' cards, in Hide and Seek
        self.best_seekers = [seat for seat in self.placings if 0 < found[seat] == self.most_found]

    def follow_language(self) -> None:
        self.near_miss = nearest_miss(self.match)

    def follow_people(self, people: Directory) -> None:
        self.match = self.match.with_players(
            as_today(self.match.setup.players, people, self._match_id)
        )
        self.near_miss = nearest_miss(self.match)

    def tally(
        self, saved: Iterable[Summary], people: Directory, now: float
    ) -> list[tuple[int, int]]:
        """Each seat and its wins today, best first. This match counts even if it is unsaved."""
        keys = [people.key_of(player, self._match_id) for player in self.match.setup.players]
        others = [other for other in saved if other.match_id != self._match_id]
        won: Counter[str] = Counter()
        for match in (self._saved, *others):
            if match.winner is not None and _is_same_day(match.played, now):
                won[people.key_of(match.players[match.winner], match.match_id)] += 1
        best_first = sorted(self.placings, key=lambda seat: -won[keys[seat]])
        return [(seat, won[keys[seat]]) for seat in best_first]


def _is_same_day(played: float, now: float) -> bool:
    is_recent = abs(now - played) < _TWO_DAYS  # A date that is far off could overflow.
    return is_recent and date.fromtimestamp(played) == date.fromtimestamp(now)
