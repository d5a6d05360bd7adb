"""The one shuffler, for the window and the simulation alike."""

import os
from collections.abc import Callable
from math import factorial
from random import Random

from dropcard_tk.engine.actions import Shuffle
from dropcard_tk.engine.observation import Observation

Shuffler = Callable[[Observation, str, int, int], Shuffle]


def fresh_seed() -> str:
    """256 bits: more than enough to reach all 42! (about 2**170) orders."""
    return os.urandom(32).hex()


def shuffle(seen: Observation, seed: str, round_number: int, shuffles_so_far: int) -> Shuffle:
    """The shuffle that is due. The same seed and position always give the same row."""
    cards = seen.unburnt
    # Each number below n! names exactly one order, so one fair draw is a fair shuffle.
    chance = Random(f"{seed}:{round_number}:{shuffles_so_far}")
    number = chance.randrange(factorial(len(cards)))
    order = []
    for left in range(len(cards), 0, -1):
        number, index = divmod(number, left)
        order.append(cards.pop(index))
    return Shuffle(tuple(order))
