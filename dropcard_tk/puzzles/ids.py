"""What names a puzzle: a number from 1 to 60, or a date."""

import re
from datetime import date

PuzzleId = int | date
NUMBERS = range(1, 61)
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_NUMBER = re.compile(r"[0-9]{1,2}")


def parse_id(written: str) -> PuzzleId:
    """Raises `ValueError`."""
    if _DATE.fullmatch(written):
        return date.fromisoformat(written)
    if _NUMBER.fullmatch(written) and int(written) in NUMBERS:
        return int(written)
    raise ValueError(written)
