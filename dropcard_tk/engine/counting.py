"""Where a draw or a count lands. The referee, the robots, the solver and the screen all ask here.

`gap` is how many cards lie above the gap, and `cards` is how many are left in the row.
"""

from functools import cache

from dropcard_tk.engine.actions import Draw, Move

# Looking up an enum's member is slow, and these functions are the engine's hottest.
_TOP = Draw.TOP
_DOWN = Move.DOWN


def end_card(draw: Draw, cards: int) -> int:
    """The index of the card that the draw turns up."""
    return 0 if draw is _TOP else cards - 1


def landing(gap: int, number: int, move: Move) -> int:
    """The index of the card that is that many from the gap, if the row is long enough."""
    return gap + number - 1 if move is _DOWN else gap - number


def path(gap: int, number: int, move: Move) -> range:
    """The indexes that the count touches, from the first to the one that it turns up."""
    first = landing(gap, 1, move)
    beyond = landing(gap, number + 1, move)
    step = 1 if move is _DOWN else -1
    return range(first, beyond, step)


@cache
def moves_that_fit(gap: int, number: int, cards: int) -> tuple[Move, ...]:
    return tuple(move for move in Move if 0 <= landing(gap, number, move) < cards)


@cache
def landings(gap: int, number: int, cards: int) -> tuple[tuple[Move, int], ...]:
    """Each move that fits, with the index that it turns up."""
    return tuple((move, landing(gap, number, move)) for move in moves_that_fit(gap, number, cards))
