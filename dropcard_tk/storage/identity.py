"""What makes two files the same match."""

import os
from random import Random

from dropcard_tk.engine.actions import Shuffle
from dropcard_tk.storage.savegame import Save

_ID_DIGITS = 16


def fresh_id() -> str:
    return os.urandom(_ID_DIGITS // 2).hex()


def identify(save: Save) -> str:
    """The match's id, always safe as a file name.

    A save without one is known by its players and its first deal, so opening it twice, or
    opening a later copy, gives the same match.
    """
    written = save.match_id
    if written and len(written) == _ID_DIGITS and not written.strip("0123456789abcdef"):
        return written
    return id_from(written or _opening(save))


def _opening(save: Save) -> str:
    setup = save.match.setup
    words = [setup.rules.word, str(setup.wins_needed), *setup.names]
    for action in save.match.record[0]:
        words.append(str(action))
        if isinstance(action, Shuffle):
            break
    return "\n".join(words)


def id_from(text: str) -> str:
    """The same text always gives the same id."""
    # Seeding with text hashes it with SHA-512, which keeps hashlib out of the executable.
    return Random(text).randbytes(_ID_DIGITS // 2).hex()
