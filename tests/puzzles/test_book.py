"""Every puzzle, proved by a second solver that knows only the real engine."""

import json
from datetime import date, timedelta

import pytest

from dropcard_tk.engine.actions import Draw
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.round import apply
from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.puzzles.ids import NUMBERS, parse_id
from tests.support import ROOT

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def solver_wins(state, turns_left):
    """`turns_left` is how many more times the solver may draw."""
    seen = state.seen
    if seen.winner is not None:
        return seen.winner == 0
    actions = legal_actions(seen)
    starts_a_turn = isinstance(actions[0], Draw)
    if starts_a_turn and not turns_left:
        return False
    left = turns_left - (starts_a_turn and seen.seat == 0)
    results = (solver_wins(apply(state, action)[0], left) for action in actions)
    return any(results) if seen.seat == 0 else all(results)


def whole_turns(state, so_far=()):
    if state.seen.to_play != 0:
        yield so_far, state
        return
    for action in legal_actions(state.seen):
        yield from whole_turns(apply(state, action)[0], (*so_far, action))


def is_sound(puzzle):
    first_turns = dict(whole_turns(puzzle.opening))
    winning = [turn for turn, after in first_turns.items() if solver_wins(after, puzzle.turns - 1)]
    return (
        8 <= len(puzzle.row) == len(set(puzzle.row)) <= 22
        and not any(card.is_joker for card in puzzle.row)
        and len(set(puzzle.lost) & set(puzzle.row)) == 2
        and not solver_wins(puzzle.opening, puzzle.turns - 1)
        and len(first_turns) >= 3
        and winning == [puzzle.solution]
    )


def test_all_sixty_are_sound_differ_and_never_get_shorter():
    puzzles = [puzzle_for(number) for number in NUMBERS]
    assert [n for n, puzzle in enumerate(puzzles, 1) if not is_sound(puzzle)] == []
    turns = [puzzle.turns for puzzle in puzzles]
    assert turns == sorted(turns)
    assert turns[0] == 1
    assert turns[-1] == 4
    assert len(puzzles[0].row) == 8
    assert len(set(puzzles)) == 60


def test_a_year_of_days_is_sound():
    puzzles = {day: puzzle_for(day) for day in (*YEAR, date.min, date.max)}
    assert [day for day, puzzle in puzzles.items() if not is_sound(puzzle)] == []
    assert {p.turns for p in puzzles.values()} == {2, 3}
    assert len(set(puzzles.values())) == 367


def test_the_proof_can_fail():
    puzzle = puzzle_for(20)
    assert not is_sound(puzzle._replace(turns=3))
    assert not is_sound(puzzle._replace(turns=1))
    assert not is_sound(puzzle._replace(lost=puzzle.lost[::-1]))


PUBLISHED = json.loads((ROOT / "tests" / "fixtures" / "published-puzzles.json").read_text("utf-8"))


@pytest.mark.parametrize("written", PUBLISHED)
def test_an_id_always_gives_the_same_puzzle(written):
    puzzle = puzzle_for(parse_id(written))
    assert " ".join([*puzzle.lost, "/", *puzzle.row]) == PUBLISHED[written]
