"""Days in a row on which the daily puzzle was solved."""

from datetime import date
from functools import lru_cache


def streak(days: frozenset[date], today: date) -> int:
    """It is not broken until today has passed unsolved."""
    for run in _runs(days):
        if run.start <= today.toordinal() <= run.stop:
            return len(run)
    return 0


def best_streak(days: frozenset[date]) -> int:
    return max(map(len, _runs(days)), default=0)


@lru_cache(maxsize=64)  # Screens ask at every repaint, and there may be years of days.
def _runs(days: frozenset[date]) -> list[range]:
    """Each unbroken run of days, as ordinals."""
    runs: list[range] = []
    for day in sorted(map(date.toordinal, days)):
        if runs and runs[-1].stop == day:
            runs[-1] = range(runs[-1].start, day + 1)
        else:
            runs.append(range(day, day + 1))
    return runs
