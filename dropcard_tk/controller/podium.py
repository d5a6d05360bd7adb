"""What there is to say about a finished match."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from dropcard_tk.controller.near_miss import nearest_miss
from dropcard_tk.controller.table.summary import match_placings
from dropcard_tk.controller.transition import earlier_rounds
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Found
from dropcard_tk.people.directory import Directory
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.identity import identify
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
        self.near_miss = nearest_miss(match)
        self._match_id = identify(save)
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

    def tally(self, saved: Iterable[Summary], people: Directory) -> list[tuple[int, int]]:
        """Each seat and its wins today, best first. This match counts even if unsaved."""
        keys = [people.key_of(player, self._match_id) for player in self.match.setup.players]
        today = date.fromtimestamp(time.time())
        won = Counter([keys[self.winner]])
        for other in saved:
            is_recent = abs(time.time() - other.played) < _TWO_DAYS  # so its date cannot overflow
            is_today = is_recent and date.fromtimestamp(other.played) == today
            if is_today and other.winner is not None and other.match_id != self._match_id:
                winner = other.players[other.winner]
                won[people.key_of(winner, other.match_id)] += 1
        best_first = sorted(self.placings, key=lambda seat: -won[keys[seat]])
        return [(seat, won[keys[seat]]) for seat in best_first]
