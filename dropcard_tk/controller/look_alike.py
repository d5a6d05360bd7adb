"""Telling when two names look the same on a name plate."""

import unicodedata
from functools import lru_cache

from dropcard_tk.text.default_names import in_english

# Cyrillic and Greek letters whose small or capital form looks Latin, and two of Arabic's twins.
_TWINS = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχيك", "abekmhopctyxijsabezhikmnoptyxیک")
_BLANK_LETTERS = "\u034f\u115f\u1160\u2800\u3164\uffa0"


@lru_cache(maxsize=1024)  # Set-up compares every seat with everyone known at each repaint.
def appearance(name: str) -> str:
    """The name without its case, its invisible characters and the width of its spaces."""
    visible = "".join(filter(_leaves_a_mark, in_english(name.strip())))
    plain = unicodedata.normalize("NFKC", visible)
    folded = plain.casefold().translate(_TWINS)
    return " ".join(folded.split())


def _leaves_a_mark(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    is_format = unicodedata.category(character) == "Cf"
    return not (is_selector or is_format or character in _BLANK_LETTERS)
