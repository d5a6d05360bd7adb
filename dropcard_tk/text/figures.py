"""Numbers and dates. Digits are the cards' own in every language."""

from datetime import date, datetime

from dropcard_tk.text import _, pgettext
from dropcard_tk.text.cldr import conventions
from dropcard_tk.text.names import capitalised


def figure(number: float, decimals: int = 0) -> str:
    marks = {",": pgettext("between thousands", ","), ".": pgettext("before decimals", ".")}
    return f"{number:,.{decimals}f}".translate(str.maketrans(marks))


def ordinal(placing: int) -> str:
    # Translators: the placings in a race, as short as on a badge, with commas between.
    ordinals = _("1st,2nd,3rd,4th,5th,6th,7th,8th,9th,10th").split(",")
    return ordinals[placing - 1]


def month_and_year(day: date) -> str:
    heading = conventions().months[day.month - 1]
    return capitalised(heading.format(year=day.year))


def short_weekday(day: date) -> str:
    return conventions().weekdays[day.weekday()]


def short_date(day: date) -> str:
    return conventions().dates[day.month - 1].format(day=day.day, year=day.year)


def date_and_time(moment: datetime) -> str:
    return _("{date}, {time}").format(date=short_date(moment), time=f"{moment:%H:%M}")
