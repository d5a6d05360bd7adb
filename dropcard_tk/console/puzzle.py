"""`--puzzle ID --json`: a puzzle and its solution."""

import json

from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.puzzles.ids import PuzzleId


def print_puzzle(puzzle_id: PuzzleId) -> None:
    puzzle = puzzle_for(puzzle_id)
    solution = [str(action) for action in puzzle.solution]
    facts = {"row": puzzle.row, "lost": puzzle.lost, "turns": puzzle.turns, "solution": solution}
    print(json.dumps(facts))
