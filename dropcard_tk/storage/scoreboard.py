"""Each name's results, derived from the saves."""

from collections import Counter
from collections.abc import Iterable, Mapping

from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import Player
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.text.default_names import in_english


def key_of(player: Player) -> str:
    """A computer never shares a person's record, even if it has the person's name."""
    return in_english(player.name).casefold() + "\n" * player.computer


class Standing:
    def __init__(self, name: str) -> None:
        self.name = name
        self.player = Player(name)  # as in their latest match
        self.matches = self.matches_won = 0  # of finished matches
        self.rounds = self.rounds_won = 0
        self.streak = self.best_streak = 0  # matches won in a row
        self.rounds_by_chance = 0.0
        self.classic_rounds_won = 0
        self.classic_rounds_by_chance = 0.0
        self.beat: Counter[str] = Counter()  # matches, by the rival's key


class Scoreboard:
    """Names that differ only in letter case are one player, spelt as in their latest match."""

    def __init__(self) -> None:
        self._standings: dict[str, Standing] = {}

    def add(self, match: Summary) -> None:
        """Count a match. Streaks need the matches oldest first."""
        rounds, winner = sum(match.wins), match.winner
        if not rounds:
            return
        keys = list(map(key_of, match.lineup))
        for seat, (key, player) in enumerate(zip(keys, match.lineup, strict=True)):
            if (standing := self._standings.get(key)) is None:
                standing = self._standings[key] = Standing(player.name)
            standing.name, standing.player = player.name, player
            standing.rounds += rounds
            standing.rounds_won += match.wins[seat]
            standing.rounds_by_chance += rounds / len(keys)
            if match.rules is Rules.CLASSIC:
                standing.classic_rounds_won += match.wins[seat]
                standing.classic_rounds_by_chance += rounds / len(keys)
            if winner is not None:
                standing.matches += 1
                standing.streak = standing.streak + 1 if seat == winner else 0
                standing.best_streak = max(standing.best_streak, standing.streak)
            if seat == winner:
                standing.matches_won += 1
                standing.beat.update(rival for rival in keys if rival != key)

    def standings(self) -> list[Standing]:
        return sorted(
            self._standings.values(), key=lambda s: (-s.matches_won, -s.rounds_won, s.name)
        )

    def head_to_head(self, player: Standing) -> list[tuple[str, int, int]]:
        """`rivals`, by name."""
        return [(rival.name, won, lost) for rival, won, lost in self.rivals(player)]

    def rivals(self, player: Standing) -> list[tuple[Standing, int, int]]:
        """Each rival with the matches won and lost against them, the most played first."""
        key = key_of(player.player)
        results = [
            (rival, player.beat[rival_key], rival.beat[key])
            for rival_key, rival in self._standings.items()
            if player.beat[rival_key] or rival.beat[key]
        ]
        return sorted(results, key=lambda result: (-result[1] - result[2], result[0].name))


def distinct_matches(
    summaries: Iterable[Summary], order: Mapping[str, int] | None = None
) -> list[Summary]:
    """One file for each match, oldest match first: by `order` where it is known, else by time.

    Of a match's files, the first to be finished counts, so that replaying an old copy cannot
    change a result. If none is finished, the one played furthest counts.
    """
    chosen: dict[str, Summary] = {}
    for summary in summaries:
        rival = chosen.get(summary.match_id)
        if rival is None or _claim(summary) > _claim(rival):
            chosen[summary.match_id] = summary
    ranks = order or {}
    return sorted(chosen.values(), key=lambda s: (ranks.get(s.match_id, 0), s.played, s.file))


def _claim(summary: Summary) -> tuple[bool, float, float]:
    finished = summary.winner is not None
    return finished, -summary.played if finished else summary.actions, summary.played
