"""What there is to say about a finished match."""

import time
from collections import Counter
from collections.abc import Iterable

from dropcard_tk.controller.near_miss import nearest_miss
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.cast import seating
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.storage.identity import identify
from dropcard_tk.storage.savegame import Save
from dropcard_tk.storage.scoreboard import key_of


class Finale:
    def __init__(self, save: Save) -> None:
        match = save.match
        assert match.winner is not None
        self.match = match
        self.winner = match.winner
        self.near_miss = nearest_miss(match)
        self._match_id = identify(save)
        seats = seating(match.setup.players)
        # Best first. Those with the same number of wins share a step.
        self.steps = [
            [seat for seat in seats if match.wins[seat] == wins]
            for wins in sorted(set(match.wins), reverse=True)
        ]
        self.rounds: list[tuple[int, Card]] = [
            (seen.winner, card)
            for seen in (moment.round.seen for moment in match.history())
            if seen.winner is not None and (card := seen.lost[seen.winner])
        ]

    def follow_language(self) -> None:
        self.near_miss = nearest_miss(self.match)

    def tally(self, saved: Iterable[Summary]) -> list[tuple[int, int]]:
        """Each seat and its wins today, best first. This match counts even if unsaved."""
        players, today = self.match.setup.players, time.localtime()[:3]
        won = Counter([key_of(players[self.winner])])
        for other in saved:
            is_recent = abs(time.time() - other.played) < 48 * 3600  # so localtime cannot overflow
            is_today = is_recent and time.localtime(other.played)[:3] == today
            if is_today and other.winner is not None and other.match_id != self._match_id:
                won[key_of(other.lineup[other.winner])] += 1
        ranked = (seat for step in self.steps for seat in step)
        return sorted(((seat, won[key_of(players[seat])]) for seat in ranked), key=lambda e: -e[1])
