"""How fast the simulation runs, and how long a robot thinks."""

import time
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from itertools import islice, product
from random import Random
from statistics import median
from timeit import timeit

from dropcard_tk.engine.events import Event
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.round import apply, new_round
from dropcard_tk.engine.rules import Rules
from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.puzzles.ids import NUMBERS, PuzzleId
from dropcard_tk.robots.player import decide
from dropcard_tk.robots.shuffler import shuffle
from dropcard_tk.robots.simulation import play_rounds


def run() -> Iterator[str]:
    yield "\n### Robots\n"
    rates = sorted(_classic_rounds_a_second(str(seed)) for seed in range(9))
    yield (
        f"Two-player Classic: {median(rates):,.0f} rounds a second "
        f"(median of 9 runs of 3,000; {rates[0]:,.0f} to {rates[-1]:,.0f})."
    )
    for rules, seats in product((Rules.MEMORY, Rules.HUNT), (2, 10)):
        costs = list(_decision_costs(rules, seats))
        table = f"{rules.word}, {seats} players"
        yield f"Slowest of {len(costs):,} `hard` decisions, {table}: {max(costs):.1f} ms."
    yield f"Slowest puzzle to make, of the sixty and ten years of days: {_slowest_puzzle():.0f} ms."


def _slowest_puzzle() -> float:
    days = (date(2027, 1, 1) + timedelta(day) for day in range(3650))
    ids: list[PuzzleId] = [*NUMBERS, *days]
    return 1000 * max(timeit(partial(puzzle_for, puzzle_id), number=1) for puzzle_id in ids)


def _classic_rounds_a_second(seed: str) -> float:
    start = time.perf_counter()
    rounds = sum(1 for _ in islice(play_rounds(Rules.CLASSIC, [Level.EASY] * 2, seed), 3000))
    return rounds / (time.perf_counter() - start)


def _decision_costs(rules: Rules, seats: int) -> Iterator[float]:
    rng = Random(0)
    for number in range(1000):
        state = new_round(rules, seats, 0)
        events: list[Event] = []
        while (seen := state.seen).winner is None:
            if seen.phase is Phase.SHUFFLE:
                state, happened = apply(state, shuffle(seen, "bench", number, len(events)))
            else:
                start = time.perf_counter()
                action = decide(seen, events, [0] * seats, Level.HARD, str(number), rng)
                yield (time.perf_counter() - start) * 1000
                state, happened = apply(state, action)
            events += happened
