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


class _Chapter(NamedTuple):
    numbers: range
    turns: int  # in which its puzzles are won
    shortest_row: int
    longest_row: int


_CHAPTERS = (
    _Chapter(range(1, 16), turns=1, shortest_row=8, longest_row=15),
    _Chapter(range(16, 35), turns=2, shortest_row=10, longest_row=18),
    _Chapter(range(35, 51), turns=3, shortest_row=14, longest_row=21),
    _Chapter(range(51, 61), turns=4, shortest_row=18, longest_row=22),
)
_FEWEST_FIRST_TURNS = 3
_DAILY_CARDS = range(14, 21)
_DAILY_SEEDS = 1000


class Puzzle(NamedTuple):
    row: tuple[Card, ...]
    lost: tuple[Card, Card]  # the solver's, then the rival's
    turns: int
    solution: tuple[Draw | Move, ...] = ()  # the winning first turn

    @property
    def opening(self) -> Round:
        face_down = (None,) * len(self.row)
        seen = Observation(Rules.MEMORY, Phase.DRAW, seat=0, lost=self.lost, row=face_down)
        return Round(seen, self.row)


def puzzle_for(puzzle_id: PuzzleId) -> Puzzle:
    if isinstance(puzzle_id, date):
        day = puzzle_id.toordinal()
        cards = _DAILY_CARDS[day % len(_DAILY_CARDS)]
        return _first_sound(_DAILY_SEEDS + day, turns_needed(puzzle_id), cards)
    # The row grows evenly from a chapter's first puzzle to its last.
    chapter = _chapter_of(puzzle_id)
    growth = chapter.longest_row - chapter.shortest_row
    earlier_puzzles = chapter.numbers.index(puzzle_id)
    cards = chapter.shortest_row + growth * earlier_puzzles // (len(chapter.numbers) - 1)
    return _first_sound(puzzle_id, chapter.turns, cards)


def turns_needed(puzzle_id: PuzzleId) -> int:
    """Known without making the puzzle."""
    if isinstance(puzzle_id, date):
        return 2 + puzzle_id.toordinal() % 2
    return _chapter_of(puzzle_id).turns


def _chapter_of(number: int) -> _Chapter:
    return next(chapter for chapter in _CHAPTERS if number in chapter.numbers)


def _first_sound(seed: int, turns_to_win: int, cards: int) -> Puzzle:
    chance = Random(seed)
    # A short row gets small numbers, which a child can count and which fit more ways.
    deck = [card for card in NUMBER_CARDS if card.number <= cards // 2]
    while True:
        row = _shuffled(deck, chance)[:cards]
        solvers, rivals = _shuffled(row, chance)[:2]
        puzzle = Puzzle(tuple(row), (solvers, rivals), turns_to_win)
        solution = _only_solution(puzzle)
        if len(solution) > 1:  # just drawing one's card is no puzzle
            return puzzle._replace(solution=solution)


def _shuffled(cards: list[Card], chance: Random) -> list[Card]:
    return sorted(cards, key=lambda _card: chance.random())


def _only_solution(puzzle: Puzzle) -> tuple[Draw | Move, ...]:
    """Empty unless the puzzle is sound."""
    row = row_of(puzzle.opening)
    first_turns = list(turns(row))
    if len(first_turns) < _FEWEST_FIRST_TURNS or wins_in(row, puzzle.turns - 1):
        return ()
    winning = [turn for turn in first_turns if is_winning(turn, puzzle.turns)]
    return winning[0].actions if len(winning) == 1 else ()
