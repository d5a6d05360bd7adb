"""Each explanation is checked by trying every line in the real engine, without the solver."""

from datetime import date, timedelta
from functools import cache

import pytest

from dropcard_tk.controller.alone import hints
from dropcard_tk.controller.alone.hints import SOLVER, Attempt
from dropcard_tk.engine.events import TurnedUp
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.round import apply
from dropcard_tk.engine.rules import Rules
from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.puzzles.ids import NUMBERS
from tests.support import setup_for

A_YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


@cache
def is_won(state, draws_left):
    """Whether the solver can force a win with that many more turns begun."""
    seen = state.seen
    if seen.winner is not None:
        return seen.winner == SOLVER
    is_new_turn = seen.phase is Phase.DRAW
    if is_new_turn and not draws_left:
        return False
    left = draws_left - (is_new_turn and seen.seat == SOLVER)
    outcomes = (is_won(apply(state, action)[0], left) for action in legal_actions(seen))
    return any(outcomes) if seen.seat == SOLVER else all(outcomes)


def can_win(attempt):
    return is_won(attempt.match.round, attempt.turns - attempt.turns_taken)


def check_choice(attempt):
    """Returns the position after the hinted move."""
    winning = hints.winning_actions(attempt)
    for action in legal_actions(attempt.match.round.seen):
        after = attempt.play(action)
        assert can_win(after) == (action in winning), action
        assert hints.slip([attempt, after]) == (None if action in winning else 0)
    hint = hints.hint_at(attempt)
    after = attempt.play(hint.action)
    turned = [event for event in after.match.events if isinstance(event, TurnedUp)]
    assert hint.action in winning
    assert hint.target == turned[-1].index
    return after


def check_puzzle(puzzle_id):
    puzzle = puzzle_for(puzzle_id)
    match = Match(setup_for(rules=Rules.MEMORY), (0, 0), ((),), puzzle.opening, ())
    history = [Attempt(match, puzzle.turns)]
    while not (last := history[-1]).is_solved:
        history.append(check_choice(last) if last.is_solvers else last.play(hints.defence(last)))
    assert last.turns_taken <= puzzle.turns
    assert hints.slip(history) is None
    is_won.cache_clear()


@pytest.mark.parametrize("number", NUMBERS)
def test_every_explanation_in_the_sixty_is_true(number):
    check_puzzle(number)


@pytest.mark.long
def test_every_explanation_in_a_year_of_days_is_true():
    for day in A_YEAR:
        check_puzzle(day)
