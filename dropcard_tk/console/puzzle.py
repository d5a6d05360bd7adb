"""`--puzzle ID --json`: a puzzle and its solution."""

import json

from dropcard_tk.puzzles.book import PuzzleId, puzzle_for


def print_puzzle(puzzle_id: PuzzleId) -> None:
    row, lost, turns, solution = puzzle_for(puzzle_id)
    print(json.dumps({"row": row, "lost": lost, "turns": turns, "solution": [*map(str, solution)]}))
