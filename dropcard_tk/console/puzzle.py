"""`--puzzle ID --json`: a puzzle and its solution."""

import json

from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.puzzles.ids import PuzzleId


def print_puzzle(puzzle_id: PuzzleId) -> None:
    row, lost, turns, solution = puzzle_for(puzzle_id)
    print(json.dumps({"row": row, "lost": lost, "turns": turns, "solution": [*map(str, solution)]}))
