"""`--simulate`: a tally of many rounds, as a table and histogram or as JSON."""

import json
import sys
import time
from collections.abc import Iterator, Sequence
from math import sqrt

from dropcard_tk.engine.cards import DECK
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.rules import Rules
from dropcard_tk.robots.shuffler import fresh_seed
from dropcard_tk.robots.simulation import Tally, play_rounds
from dropcard_tk.text.rule_sets import rules_name

_BAR_WIDTH = 40
_SECONDS_BETWEEN_UPDATES = 0.1


def simulate(
    rounds: int, rules: Rules, levels: Sequence[Level], seed: int | None, as_json: bool
) -> bool:
    """Play and print the result. After Ctrl-C, print the rounds so far and return False."""
    if seed is None:
        seed = int(fresh_seed()[:12], 16)  # short enough to type again
    tally = Tally([0] * len(levels))
    progress = _ProgressBar(rounds)
    try:
        for ending in play_rounds(rules, levels, str(seed)):
            tally.add(ending)
            if tally.rounds == rounds:
                break
            progress.show(tally.rounds)
    except KeyboardInterrupt:
        progress.erase()
        print(f"Stopped after {tally.rounds:,} rounds.", file=sys.stderr)
    progress.erase()
    if as_json:
        result = {
            "rounds": tally.rounds,
            "rules": rules.word,
            "seed": seed,
            "wins": tally.wins,
            "burnt": tally.burnt,
        }
        print(json.dumps(result))
    elif tally.rounds:
        title = "{rounds:,} rounds, {rules} rules, seed {seed}"
        print(title.format(rounds=tally.rounds, rules=rules_name(rules), seed=seed))
        print()
        print("\n".join(_wins_table(tally, rules, levels)))
        print()
        print("\n".join(_histogram(tally)))
    return tally.rounds == rounds


def _wins_table(tally: Tally, rules: Rules, levels: Sequence[Level]) -> Iterator[str]:
    row = "{:>4}  {:<5} {:<7} {:>11} {:>8}".format
    has_levels = not rules.is_pure_chance
    yield row("Seat", "Card", "Level" if has_levels else "", "Wins", "Share")
    for seat, wins in enumerate(tally.wins):
        level = levels[seat].value if has_levels else ""
        yield row(seat, DECK[seat].code, level, f"{wins:,}", f"{wins / tally.rounds:.2%}")
    share = 1 / len(levels)
    spread = 1.96 * sqrt(share * (1 - share) / tally.rounds)
    sentence = "Chance alone gives each seat {share:.2%}, give or take {spread:.2%} (95%)."
    yield sentence.format(share=share, spread=spread)


def _histogram(tally: Tally) -> Iterator[str]:
    yield "{:>5} {:>11}".format("Burnt", "Rounds")
    most_burnt = max(burnt for burnt, rounds in enumerate(tally.burnt) if rounds)
    for burnt, rounds in enumerate(tally.burnt[: most_burnt + 1]):
        bar = "#" * round(_BAR_WIDTH * rounds / max(tally.burnt))
        yield f"{burnt:>5} {rounds:>11,}  {bar}".rstrip()
    mean = sum(burnt * rounds for burnt, rounds in enumerate(tally.burnt)) / tally.rounds
    yield f"A round burns {mean:.2f} cards on average."


class _ProgressBar:
    """Draws on standard error, and only if that is a terminal."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._on_terminal = sys.stderr.isatty()
        self._next_update = 0.0
        self._drawn = ""

    def show(self, done: int) -> None:
        if not self._on_terminal:
            return
        now = time.monotonic()
        if now >= self._next_update:
            self._next_update = now + _SECONDS_BETWEEN_UPDATES
            filled = "#" * (_BAR_WIDTH * done // self._total)
            self._drawn = f"[{filled:<{_BAR_WIDTH}}] {done / self._total:4.0%}"
            print(f"\r{self._drawn}", end="", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._drawn:
            blank = " " * len(self._drawn)
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
            self._drawn = ""
