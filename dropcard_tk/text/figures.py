"""Numbers and dates. Digits are the cards' own in every language."""

from datetime import date, datetime

from dropcard_tk.text import _, pgettext


def figure(number: float, decimals: int = 0) -> str:
    marks = {",": pgettext("between thousands", ","), ".": pgettext("before decimals", ".")}
    return f"{number:,.{decimals}f}".translate(str.maketrans(marks))


def ordinal(placing: int) -> str:
    # Translators: the placings in a race, as short as on a badge, with commas between.
    return _("1st,2nd,3rd,4th,5th,6th,7th,8th,9th,10th").split(",")[placing - 1]


def month_and_year(day: date) -> str:
    # Translators: as a calendar's heading has them, with commas between.
    months = _(
        "January,February,March,April,May,June,July,August,September,October,November,December"
    )
    return _("{month} {year}").format(month=months.split(",")[day.month - 1], year=day.year)


def short_weekday(day: date) -> str:
    # Translators: three letters at most, with commas between.
    return _("Mon,Tue,Wed,Thu,Fri,Sat,Sun").split(",")[day.weekday()]


def short_date(day: date) -> str:
    # Translators: as they stand within a date, with commas between.
    month = _("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")[day.month - 1]
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def date_and_time(moment: datetime) -> str:
    return _("{date}, {time}").format(date=short_date(moment), time=f"{moment:%H:%M}")
