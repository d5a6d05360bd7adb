"""When two names are the same.

`name_key` decides who a name belongs to, and what may be typed. `seat_key` ignores less: a save
may hold any two names that differ in more than letter case, and their seats must stay apart.
"""

import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

from dropcard_tk.engine.players import is_visible, tidy_name
from dropcard_tk.text.default_names import in_english, is_default

# Arabic and Persian keyboards give different code points for what is read as one yeh, or one kaf.
_KEYBOARD_TWINS = str.maketrans("\u064a\u0643", "\u06cc\u06a9")
_LIKENESS_OF_A_CORRECTION = 0.65  # "Mum" and "Mom" share two letters in three.


@lru_cache(maxsize=4096)  # Every seat of every save is looked up.
def name_key(name: str) -> str:
    """It ignores case, spacing, invisible characters, and the language of "Player 2"."""
    visible = "".join(letter for letter in name if letter.isspace() or is_visible(letter))
    spaced = " ".join(visible.split())
    composed = unicodedata.normalize("NFC", in_english(spaced))
    return composed.casefold().translate(_KEYBOARD_TWINS)


def seat_key(name: str) -> str:
    """No two seats of one match have the same."""
    return tidy_name(name).casefold()


def reads_as_default(name: str) -> bool:
    """Whether it is the same name as "Player 2", or one of its kind."""
    return is_default(name_key(name).capitalize())


def looks_like_correction(old: str, new: str) -> bool:
    """Lilly could be a correction of Lily, but Zac is not one of Mum."""
    old_letters = unicodedata.normalize("NFD", name_key(old))
    new_letters = unicodedata.normalize("NFD", name_key(new))
    if old_letters[:1] != new_letters[:1]:
        return False
    return SequenceMatcher(None, old_letters, new_letters).ratio() >= _LIKENESS_OF_A_CORRECTION
