"""Days in a row on which the daily puzzle was solved."""

from datetime import date, timedelta
from functools import lru_cache

_DAY = timedelta(days=1)


def counts_for_streak(day: date, today: date) -> bool:
    """A daily puzzle counts on its own day and on the next."""
    return day in (today, today - _DAY)


def day_to_rescue(days: frozenset[date], today: date) -> date | None:
    """Yesterday, if its puzzle is all that is missing from a streak."""
    yesterday = today - _DAY
    return yesterday if yesterday not in days and yesterday - _DAY in days else None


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
