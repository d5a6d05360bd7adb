from calendar import MONDAY, SATURDAY, SUNDAY
from datetime import date

import pytest

import translate
from dropcard_tk.text import in_language
from dropcard_tk.text.cldr import CLDR_FILE, first_weekday
from dropcard_tk.text.figures import month_and_year, short_date
from dropcard_tk.text.languages import LANGUAGES


def test_the_copy_is_current():
    assert CLDR_FILE.read_bytes() == translate.from_cldr(), "run: python build/tasks.py words"


@pytest.mark.parametrize(
    ("code", "desktop", "day"),
    [
        ("fa", "C.UTF-8", SATURDAY),
        ("pt_BR", "", SUNDAY),
        ("de", "POSIX", MONDAY),
        ("en", "en_GB.UTF-8", MONDAY),
        ("ar", "ar-SA", SUNDAY),
        ("de", "zh_Hant_TW", SUNDAY),
    ],
)
def test_the_week_follows_the_desktops_region_or_the_languages_likeliest(code, desktop, day):
    with in_language(LANGUAGES[code]):
        assert first_weekday(desktop) == day


@pytest.mark.parametrize(
    ("code", "expected"),
    [("es", ("Marzo de 2027", "9 mar 2027")), ("zh_CN", ("2027年3月", "2027年3月9日"))],
)
def test_dates_are_written_each_languages_way(code, expected):
    with in_language(LANGUAGES[code]):
        assert (month_and_year(date(2027, 3, 9)), short_date(date(2027, 3, 9))) == expected
