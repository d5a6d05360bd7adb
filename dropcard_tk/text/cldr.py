"""What Unicode's CLDR says of each language. `build/translate.py` copies it into `cldr.json`."""

import json
import re
from functools import cache
from typing import Any, NamedTuple

from dropcard_tk.text import CATALOGUES, language

CLDR_FILE = CATALOGUES / "cldr.json"


class Conventions(NamedTuple):
    lists: dict[str, str]  # the patterns for "2" items, and for the "start", "middle" and "end"
    months: list[str]  # a heading for each, with a `{year}` in it
    dates: list[str]  # for each month, with a `{day}` and a `{year}` in it
    weekdays: list[str]  # from Monday
    region: str  # the likeliest


def conventions() -> Conventions:
    return Conventions(**_data()["languages"][language().code])


def first_weekday(locale_name: str) -> int:
    """From 0 for Monday, in the region of a name such as `pt_PT.UTF-8`, or else the likeliest."""
    found = re.match(r"[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})\b", locale_name.lower())
    region = found[1].upper() if found else conventions().region
    return int(_data()["first_weekdays"].get(region, 0))


@cache
def _data() -> Any:
    return json.loads(CLDR_FILE.read_bytes())
