import os
from datetime import date
from random import Random

import pytest

from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.engine.legality import legal_actions
from tests.puzzles.test_book import whole_turns
from tests.support import FakeDisplay, new_session


class Solving:
    def __init__(self, home, puzzle_id):
        self.session = new_session(home)
        self.clock, self.table = self.session.clock, PuzzleTable(puzzle_id, self.session)
        FakeDisplay(self.table)

    def play(self, *actions):
        for action in actions:
            self.table.act(action)
            self.clock.advance(60)

    @property
    def stars(self):
        return new_session(self.session.home).puzzle_stars.read()


@pytest.mark.parametrize("puzzle_id", [1, 16, 35, 60, date(2027, 1, 31)])
def test_the_hints_solve_it_against_the_defence_in_just_the_stated_turns(home, puzzle_id):
    solving = Solving(home, puzzle_id)
    while solving.table.needs_a_person:
        solving.table.hint()
        solving.play(solving.table.hinted)
    assert solving.table.turns_taken >= solving.table.puzzle.turns - 1  # the rival may be forced
    assert solving.stars == {str(puzzle_id): 1}
    assert not (home / "games").exists()


@pytest.mark.parametrize("number", range(10, 61, 5))
def test_every_wrong_first_turn_is_played_out_and_fails(home, number):
    chance, puzzle = Random(number), Solving(home, number).table.puzzle
    for turn in dict(whole_turns(puzzle.opening)).keys() - {puzzle.solution}:
        solving = Solving(home, number)
        solving.play(*turn)
        while solving.table.needs_a_person:
            solving.table.hint()
            assert solving.table.hinted is None
            solving.play(chance.choice(legal_actions(solving.table.position.seen)))
        assert solving.table.has_failed
        assert solving.stars == {}
        assert solving.clock.pending == 0


def test_undo_goes_back_past_the_rivals_turn_and_costs_a_star(home):
    solving = Solving(home, 60)
    *start, last = solving.table.puzzle.solution
    solving.play(*start)
    before = solving.table.position
    solving.play(last)
    solving.table.undo()
    assert solving.table.position == before
    assert solving.table.stars == 2
    solving.table.restart()
    assert solving.table.position.seen.row == solving.table.puzzle.row


def test_the_best_stars_stay_and_a_full_disk_is_told(home, monkeypatch):
    for uses_a_hint in (False, True):
        solving = Solving(home, 1)
        if uses_a_hint:
            solving.table.hint()
        solving.play(*solving.table.puzzle.solution)
        assert solving.stars == {"1": 3}
    solving = Solving(home, 2)
    monkeypatch.setattr(os, "fsync", lambda _descriptor: (home / "absent").stat())
    solving.play(*solving.table.puzzle.solution)
    assert "were not saved" in solving.table.prompt.words
    assert solving.session.puzzle_stars.read() == {"1": 3, "2": 3}
