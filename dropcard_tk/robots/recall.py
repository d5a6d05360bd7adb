"""What a robot remembers of the row under Memory rules."""

from collections.abc import Iterable
from random import Random

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Burnt, Counted, Event, Shuffled, TurnedUp
from dropcard_tk.engine.players import Level

Known = tuple[Card | None, ...]  # by index; None where the card is not remembered

_CHANCE_TO_REMEMBER = {Level.EASY: 0.0, Level.MEDIUM: 0.5, Level.HARD: 1.0}


def recall(events: Iterable[Event], level: Level, seed: str) -> Known:
    """Go over the round's events again. With one seed, the same cards stick every time."""
    attention = Random(seed)
    chance = _CHANCE_TO_REMEMBER[level]
    known: list[Card | None] = []
    for event in events:
        match event:
            case Shuffled(cards):
                known = [None] * cards
            case Counted(path, shown):
                for index, card in zip(path, shown, strict=False):
                    if attention.random() < chance:
                        known[index] = card
            case TurnedUp(index=index, card=card):
                known[index] = card
            case Burnt(index):
                del known[index]
    return tuple(known)
