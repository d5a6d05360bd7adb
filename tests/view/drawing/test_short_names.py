import re

from dropcard_tk.view.drawing.short_names import shortened
from tests.support import (
    LONG_NAMES,
    NAMES,
    stacked,
)
from tests.view.tour import TEN_CARDS


def test_long_names_get_an_ellipsis(app):
    app.open(stacked("", lost=TEN_CARDS, names=LONG_NAMES))
    assert all(re.search(f"{name} Wilh[a-z]*…", app.text) for name in NAMES), app.text


def test_names_that_start_alike_stay_distinct_at_any_length():
    stem = "Alexandra Wilhelmina"
    names = (
        stem,
        *(f"{stem} {end}" for end in ("Jones", "Smith", "A. Smith", "B. Smith")),
        "Alex…",
    )
    for length in range(3, 41):
        shorts = [shortened(name, length, names) for name in names]
        assert len(set(shorts)) == len(names)
        assert max(map(len, shorts)) <= length


def test_a_name_is_not_shortened_where_there_is_room(app):
    app.open(stacked("", names=LONG_NAMES))
    app.click("log")
    assert all(f"{name} is looking for" in app.text for name in LONG_NAMES[:2])
