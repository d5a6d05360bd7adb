from datetime import date, timedelta

import pytest

from dropcard_tk.controller.alone.rewards import earned_hats, goals, next_goal, streak
from dropcard_tk.engine.cast import HATS
from dropcard_tk.storage.progress import Person

TODAY = date(2028, 3, 1)
NEWCOMER = Person("Ana", {}, {})


def solved(*days_ago):
    return NEWCOMER._replace(days=frozenset(TODAY - timedelta(days) for days in days_ago))


@pytest.mark.parametrize(
    ("days_ago", "length"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3, 4), 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert streak(solved(*days_ago), TODAY) == length


def test_every_hat_has_a_goal_and_a_broken_streak_takes_none_away():
    assert tuple(goal.hat for goal in goals(NEWCOMER)) == HATS
    assert earned_hats(NEWCOMER) == []
    assert earned_hats(solved(10, 11, 12)) == ["straw"]
    assert next_goal(NEWCOMER._replace(stars={"1": 3, "2": 2})) == (
        "propeller",
        "Earn 9 stars",
        5,
        9,
    )
