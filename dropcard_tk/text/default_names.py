"""Names such as "Player 2". They are stored in English, and translated only when shown."""

import re

from dropcard_tk.text import _

# Release 2.0 stored them translated. A person may also type one as they see it.
_SPELLINGS = re.compile(
    "(?:Player |Spieler |Jugador |Joueur |Jogador |Игрок |اللاعب |لاعب |بازیکن |玩家)([1-9][0-9]?)"
)


def default_name(number: int) -> str:
    return f"Player {number}"


def is_default(name: str) -> bool:
    return _SPELLINGS.fullmatch(name) is not None


def in_english(name: str) -> str:
    found = _SPELLINGS.fullmatch(name)
    return default_name(int(found[1])) if found else name


def as_shown(name: str) -> str:
    found = _SPELLINGS.fullmatch(name)
    return _("Player {}").format(found[1]) if found else name
