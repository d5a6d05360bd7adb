import os
from datetime import date, timedelta
from random import Random

import pytest

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.reach import reaches
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.puzzles.ids import NUMBERS
from tests.controller.table.solving import Solving
from tests.puzzles.test_book import whole_turns
from tests.support import new_session


@pytest.mark.parametrize("puzzle_id", [1, 16, 35, 60, date(2027, 1, 31)])
def test_the_hints_solve_it_against_the_defence_in_just_the_stated_turns(home, puzzle_id):
    solving = Solving(home, puzzle_id)
    while solving.table.needs_a_person:
        solving.play_as_hinted()
    assert (
        solving.table.attempt.turns_taken >= solving.table.puzzle.turns - 1
    )  # the rival may be forced
    assert solving.stars == {str(puzzle_id): 2 if puzzle_id == 1 else 1}
    assert not (home / "games").exists()


@pytest.mark.parametrize("number", range(10, 61, 5))
def test_every_wrong_first_turn_is_played_out_and_fails(home, number):
    chance, puzzle = Random(number), puzzle_for(number)
    for turn in dict(whole_turns(puzzle.opening)).keys() - {puzzle.solution}:
        solving = Solving(home, number)
        assert not solving.table.history.has_begun  # A lost puzzle is not half done.
        solving.play(*turn)
        while solving.table.needs_a_person:
            solving.play(chance.choice(legal_actions(solving.table.position.seen)))
        assert solving.table.attempt.has_failed
        assert solving.table.prompt.words.endswith("Good try!")
        assert solving.table.view.moods == (Mood.DISAPPOINTED, Mood.CALM)
        assert reaches(solving.table.position.seen) == []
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


def test_a_forced_count_plays_itself_and_undo_goes_back_past_it(home):
    solving = Solving(home, 20, auto_count=True)
    table, opening = solving.table, solving.table.position
    solving.play(table.puzzle.solution[0])
    assert len(table.position.seen.burnt) == 2
    assert len(legal_actions(table.position.seen)) == 2
    table.undo()
    solving.clock.advance(60)
    assert table.position == opening


@pytest.mark.parametrize("number", range(1, 61, 7))
def test_with_automatic_counts_every_press_is_a_choice(home, number):
    solving = Solving(home, number, auto_count=True)
    while solving.table.needs_a_person:
        assert len(legal_actions(solving.table.position.seen)) == 2
        solving.play_as_hinted()
    assert solving.table.attempt.is_solved


def test_the_best_stars_stay_and_a_full_disk_is_told(home, monkeypatch):
    for uses_a_hint in (False, True):
        solving = Solving(home, 1)
        if uses_a_hint:
            solving.table.show_hint()
        solving.play(*solving.table.puzzle.solution)
        assert solving.stars == {"1": 3}
    solving = Solving(home, 2)
    monkeypatch.setattr(os, "fsync", lambda _descriptor: (home / "absent").stat())
    solving.play(*solving.table.puzzle.solution)
    assert "not saved yet" in solving.table.prompt.words
    assert solving.session.journey.person.stars == {"1": 3, "2": 3}


def test_a_forced_move_costs_no_hint(home):
    solving = Solving(home, 20)
    solving.play(solving.table.puzzle.solution[0])
    solving.table.show_hint()
    assert solving.table.prompt.words == "Count this way."
    assert solving.table.stars == 3


def test_a_lost_line_leads_back_to_the_choice_that_lost_it(home):
    solving = Solving(home, 20)
    table = solving.table
    solving.play(*table.puzzle.solution[:2])
    choice = table.position
    solving.play(*set(legal_actions(choice.seen)) - {table.puzzle.solution[2]})
    while table.needs_a_person:
        solving.play(legal_actions(table.position.seen)[0])
    table.show_hint()
    assert table.position == choice
    assert table.prompt.words == "Go this way instead."
    assert [button.action for button in solving.buttons if button.is_main] == [
        table.puzzle.solution[2]
    ]


def test_a_hints_cost_outlasts_quitting_but_not_the_day(home):
    Solving(home, 20).table.show_hint()
    assert [Solving(home, number).table.stars for number in (20, 21)] == [2, 3]
    session = new_session(home)
    session.clock.date += timedelta(1)
    assert PuzzleTable(20, session.journey, session.pacing).stars == 3


@pytest.mark.parametrize("auto_count", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_each_button_costs_just_what_it_shows(home, seed, auto_count):
    chance = Random(seed)
    for number in chance.sample(NUMBERS, 3):
        solving = Solving(home, number, auto_count)
        table = solving.table
        for _press in range(6):
            priced = [o for o in solving.tools.values() if o.is_enabled and o.price is not None]
            if table.needs_a_person and chance.random() < 0.6:
                solving.play(chance.choice(legal_actions(table.position.seen)))
            elif priced:
                offer = chance.choice(priced)
                before = table.stars
                offer.press()
                assert table.stars == before - offer.price, offer
                table.dismiss_hint()


@pytest.mark.parametrize(
    ("puzzle_id", "rival"), [(15, "Pip"), (17, "Bolt"), (36, "Vector"), (60, "Vector")]
)
def test_the_rival_is_the_chapters_robot(home, puzzle_id, rival):
    assert Solving(home, puzzle_id).table.position.setup.names[1] == rival


def test_a_daily_puzzle_that_is_solved_after_midnight_keeps_the_streak(home):
    session = new_session(home)
    day = session.clock.date
    session.journey.begin().award(day - timedelta(1), 3)
    solving = Solving(home, day, session=session)
    solving.play_as_hinted()
    session.clock.date += timedelta(1)
    while solving.table.needs_a_person:
        solving.play_as_hinted()
    assert session.journey.result_line(day).endswith("Streak: 2 days")
    assert solving.buttons[0].label == "Today's puzzle"


def test_a_losing_move_keeps_its_star_on_show_until_it_has_been_played(home):
    solving = Solving(home, 2)
    table = solving.table
    solving.play(*table.puzzle.solution[:2])
    table.act(Move.DOWN)
    assert (table.stars, table.stars_on_show) == (2, 3)
    solving.clock.advance(60)
    assert table.stars_on_show == 2


def test_a_hint_shows_the_right_move_and_counts_it_out(home):
    solving = Solving(home, 20)
    table, opening = solving.table, solving.table.position
    table.show_hint()
    last = len(table.puzzle.row) - 1
    assert table.hint == (Draw.BOTTOM, last, [last - 1, last - 2, last - 3], 0)
    solving.clock.advance(0.5)
    assert table.hint.counted == 1
    solving.clock.advance(60)
    assert (table.hint.counted, table.position, table.stars) == (3, opening, 2)
    solving.play(Draw.TOP)
    assert table.hint is None


def test_the_same_hint_is_free_even_after_quitting(home):
    for _launch in range(2):
        table = Solving(home, 20).table
        for _press in range(2):
            table.show_hint()
            table.dismiss_hint()
        assert table.stars == 2


@pytest.mark.parametrize("way_back", ["show_hint", "undo", "restart"])
def test_each_loss_costs_one_star_down_to_one_and_going_back_is_part_of_it(home, way_back):
    solving = Solving(home, 40)
    table, stars = solving.table, []
    for _loss in range(3):
        solving.lose()
        while table.history.has_begun:
            getattr(table, way_back)()
        stars.append(table.stars)
    assert stars == [2, 1, 1]


def test_each_undo_or_restart_costs_one_star(home):
    solving = Solving(home, 60)
    for go_back, left in ((solving.table.undo, 2), (solving.table.restart, 1)):
        solving.play(solving.table.puzzle.solution[0])
        go_back()
        assert solving.table.stars == left


def test_asking_once_the_win_has_gone_costs_no_more_than_losing(home):
    solving = Solving(home, 60)
    table, opening = solving.table, solving.table.position
    solving.play(*set(Draw) - {table.puzzle.solution[0]})
    assert table.needs_a_person
    table.show_hint()
    assert (table.position, table.stars) == (opening, 2)
    assert table.hint.action is table.puzzle.solution[0]
