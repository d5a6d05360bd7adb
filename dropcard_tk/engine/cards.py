"""The 42 cards."""

from enum import Enum


class Suit(Enum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Card(str):
    """A card is its code, such as `7H`, so it compares and copies by value, and quickly."""

    code: str
    number: int
    suit: Suit | None
    is_joker: bool

    def __new__(cls, code: str, number: int = 0, suit: Suit | None = None) -> "Card":
        card = super().__new__(cls, code)
        card.code = code
        card.number = number
        card.suit = suit
        card.is_joker = suit is None
        return card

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
