"""The sixty puzzles, and one for every day.

Players compare and return to these, so nothing here may ever change what an id gives.
`Random.random` with a whole-number seed is the one generator that Python promises to keep.
"""

from datetime import date
from random import Random
from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cards import NUMBER_CARDS, Card
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.round import Round
from dropcard_tk.engine.rules import Rules
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.puzzles.solver import is_winning, row_of, turns, wins_in

_FEWEST_FIRST_TURNS = 3
# The puzzles of each chapter, the turns that they take, and their first and last row's length.
_CHAPTERS = (
    (range(1, 16), 1, 8, 15),
    (range(16, 35), 2, 10, 18),
    (range(35, 51), 3, 14, 21),
    (range(51, 61), 4, 18, 22),
)
_DAILY_CARDS, _DAILY_SEEDS = range(14, 21), 1000


class Puzzle(NamedTuple):
    row: tuple[Card, ...]
    lost: tuple[Card, Card]  # the solver's, then the rival's
    turns: int
    solution: tuple[Draw | Move, ...] = ()  # the winning first turn

    @property
    def opening(self) -> Round:
        seen = Observation(Rules.MEMORY, Phase.DRAW, 0, self.lost, (None,) * len(self.row))
        return Round(seen, self.row)


def puzzle_for(puzzle_id: PuzzleId) -> Puzzle:
    if isinstance(puzzle_id, date):
        day = puzzle_id.toordinal()
        return _first_sound(_DAILY_SEEDS + day, 2 + day % 2, _DAILY_CARDS[day % len(_DAILY_CARDS)])
    numbers, turns_to_win, first, last = next(c for c in _CHAPTERS if puzzle_id in c[0])
    cards = first + (last - first) * numbers.index(puzzle_id) // (len(numbers) - 1)
    return _first_sound(puzzle_id, turns_to_win, cards)


def turns_needed(number: int) -> int:
    """Of one of the sixty, without making it."""
    return next(turns for numbers, turns, *_lengths in _CHAPTERS if number in numbers)


def _first_sound(seed: int, turns_to_win: int, cards: int) -> Puzzle:
    chance = Random(seed)
    # A short row gets small numbers, which a child can count and which fit more ways.
    deck = [card for card in NUMBER_CARDS if card.number <= cards // 2]
    while True:
        row = tuple(sorted(deck, key=lambda _card: chance.random())[:cards])
        solvers, rivals, *_others = sorted(row, key=lambda _card: chance.random())
        puzzle = Puzzle(row, (solvers, rivals), turns_to_win)
        if len(solution := _only_solution(puzzle)) > 1:  # just drawing one's card is no puzzle
            return puzzle._replace(solution=solution)


def _only_solution(puzzle: Puzzle) -> tuple[Draw | Move, ...]:
    """Empty unless the puzzle is sound."""
    row = row_of(puzzle.opening)
    first_turns = list(turns(row))
    if len(first_turns) < _FEWEST_FIRST_TURNS or wins_in(row, puzzle.turns - 1):
        return ()
    winning = [turn for turn in first_turns if is_winning(turn, puzzle.turns)]
    return winning[0].actions if len(winning) == 1 else ()
