"""What can be done at the table. `str(action)` is how a save writes it."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from dropcard_tk.engine.cards import CARDS, Card


@dataclass(frozen=True)
class Choose:
    card: Card

    def __str__(self) -> str:
        return f"choose {self.card}"


@dataclass(frozen=True)
class Shuffle:
    """Chance's action. It carries the new row, so a record needs no random generator."""

    order: tuple[Card, ...]

    def __str__(self) -> str:
        codes = [card.code for card in self.order]
        return " ".join(["shuffle", *codes])


class Draw(Enum):
    TOP = "draw"
    BOTTOM = "draw bottom"

    def __str__(self) -> str:
        return self.value


class Move(Enum):
    DOWN = "down"
    UP = "up"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class Pick:
    index: int  # from 0 at the top; a save counts from 1

    def __str__(self) -> str:
        return f"pick {self.index + 1}"


Action = Choose | Shuffle | Draw | Move | Pick


class MalformedActionError(ValueError):
    """The words are no action at all, whatever the position."""


class UnknownCardError(MalformedActionError):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


_LONGEST_NUMBER = 9
_CARDS_IN_LOWER_CASE = {code.lower(): card for code, card in CARDS.items()}


@lru_cache(maxsize=256)  # apart from shuffles, saves repeat the same few words
def parse_action(written: str) -> Action:
    """Read an action in any letter case and spacing.

    >>> parse_action(" Pick  17")
    Pick(index=16)
    """
    match written.lower().split():
        case ["choose", code]:
            (card,) = _parse_cards([code])
            return Choose(card)
        case ["shuffle", *codes]:
            return Shuffle(_parse_cards(codes))
        case ["draw"]:
            return Draw.TOP
        case ["draw", "bottom"]:
            return Draw.BOTTOM
        case ["down" | "up" as direction]:
            return Move(direction)
        case ["pick", digits] if _is_number(digits):
            return Pick(int(digits) - 1)
    raise MalformedActionError(written)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER


def _parse_cards(codes: list[str]) -> tuple[Card, ...]:
    try:
        return tuple([_CARDS_IN_LOWER_CASE[code] for code in codes])
    except KeyError as unknown:
        raise UnknownCardError(unknown.args[0].upper()) from None
