"""The 42 cards."""

from enum import Enum
from typing import Final


class Suit(Enum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Card:
    """One of the cards in `DECK`. There are no others, so cards compare by identity."""

    __slots__ = ("code", "is_joker", "number", "suit")

    def __init__(self, code: str, number: int = 0, suit: Suit | None = None) -> None:
        self.code: Final = code
        self.number: Final = number
        self.suit: Final = suit
        self.is_joker: Final = suit is None

    def __repr__(self) -> str:
        return self.code


RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
NUMBER_CARDS = tuple(
    Card(rank + suit.value, number, suit) for suit in Suit for number, rank in enumerate(RANKS, 1)
)
RED_JOKER = Card("JR")
BLACK_JOKER = Card("JB")
DECK = (*NUMBER_CARDS, RED_JOKER, BLACK_JOKER)
CARDS = {card.code: card for card in DECK}
