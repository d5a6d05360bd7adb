from functools import partial
from itertools import combinations
from random import Random

import pytest

from dropcard_tk.view.drawing.changes import Change, group_by_distance, make_changes


def overlap(one, other):
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


@pytest.mark.parametrize("seed", range(20))
def test_changes_that_overlap_are_made_together_and_in_order(seed):
    chance, changes = Random(seed), []
    for number in range(14):
        x, y = chance.randrange(2560), chance.randrange(1440)
        bounds = x, y, x + chance.randrange(1, 400), y + chance.randrange(1, 300)
        changes.append(Change(bounds, number))
    groups = group_by_distance(changes)
    assert sorted(change for group in groups for change in group) == sorted(changes)
    assert all(group == sorted(group, key=changes.index) for group in groups)
    for one, other in combinations(groups, 2):
        assert not any(overlap(a.bounds, b.bounds) for a in one for b in other)


def test_a_row_is_one_redraw_and_two_corners_are_two():
    row = [Change((50 * n, 900, 50 * n + 48, 1100), n) for n in range(40)]
    corners = [Change((x, 0, x + 200, 200), x) for x in (0, 2000)]
    assert group_by_distance([*corners, *row]) == [corners[:1], corners[1:], row]


def test_tk_redraws_between_groups_and_runs_no_timer(app):
    root, happened = app.window.root, []

    def first():
        root.after_idle(happened.append, "redraw")
        happened.append(root.after(0, happened.append, "timer"))

    second = partial(happened.append, "second")
    make_changes(app.window.canvas, [[Change((0, 0, 1, 1), make)] for make in (first, second)])
    root.after_cancel(happened.pop(0))
    assert happened == ["redraw", "second"]
