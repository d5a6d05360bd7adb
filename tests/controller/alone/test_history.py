import json
from datetime import date, timedelta

import pytest

from dropcard_tk.engine.actions import Draw
from dropcard_tk.puzzles.book import puzzle_for
from tests.controller.table.solving import Solving
from tests.support import new_session


@pytest.mark.parametrize("puzzle_id", [17, 60, date(2027, 1, 31)], ids=str)
def test_after_any_action_a_killed_game_resumes_in_that_very_position(home, puzzle_id):
    solving = Solving(home, puzzle_id)
    for action in puzzle_for(puzzle_id).solution:
        solving.play(action)
        resumed = Solving(home, puzzle_id).table
        assert (resumed.position.seen, resumed.stars) == (solving.table.position.seen, 3)
        assert resumed.prompt.words.startswith("You left off here.")


def test_a_puzzle_that_was_left_in_the_rivals_turn_goes_on(home):
    solving = Solving(home, 60)
    *start, last = solving.table.puzzle.solution
    solving.play(*start)
    solving.table.act(last)
    solving.table.suspend()
    resumed = Solving(home, 60)
    assert not resumed.table.needs_a_person
    resumed.clock.advance(60)
    assert (resumed.table.needs_a_person, resumed.table.turn) == (True, 2)


def test_leaving_is_no_free_undo_and_undo_still_reaches_the_start(home):
    Solving(home, 60).play(Draw.TOP)
    table = Solving(home, 60).table
    assert table.history.has_begun
    table.undo()
    assert (table.history.has_begun, table.stars) == (False, 2)
    again = Solving(home, 60).table
    assert (again.history.has_begun, again.stars) == (False, 2)


def test_a_position_that_a_hint_led_to_keeps_its_price_overnight(home):
    Solving(home, 60).play_as_hinted()
    session = new_session(home)
    session.clock.date += timedelta(5)
    assert Solving(home, 60, session=session).table.stars == 2


def test_a_solved_puzzle_opens_at_its_start_whatever_another_window_remembers(home):
    solving = Solving(home, 2)
    first, *rest = solving.table.puzzle.solution
    solving.play(first)
    other = new_session(home)
    assert other.journey.person.unfinished
    solving.play(*rest)
    other.journey.begin().award(3, 3)
    assert not new_session(home).journey.person.unfinished


def test_each_person_has_their_own_and_a_merge_keeps_both(home):
    session = new_session(home)
    ana, bo = map(session.people.add, ("Ana", "Bo"))
    for person, number in ((ana, 59), (bo, 60)):
        session.journey.choose(person)
        assert not session.journey.person.unfinished
        Solving(home, number, session=session).play(Draw.TOP)
    session.people.merge(bo, ana, [])
    assert new_session(home).people.current(ana).unfinished.keys() == {"59", "60"}


@pytest.mark.parametrize(
    ("left", "played", "is_reported"),
    [
        ({"actions": [" Draw ", "draw", "down"], "stars": "2"}, 1, False),
        ({"actions": ["up"], "stars": 3}, 0, False),
        ({"actions": ["pick 3"], "stars": 3}, 0, True),
        ({"actions": "draw", "stars": 3}, 0, True),
        ({"actions": ["draw"]}, 0, True),
        (7, 0, True),
    ],
)
def test_an_edited_file_resumes_as_far_as_it_makes_sense(home, left, played, is_reported):
    home.mkdir()
    ana = {"id": "a", "name": "Ana", "stars": {"1": 3}, "unfinished": {"60": left}}
    (home / "people.json").write_text(json.dumps({"version": 1, "alone": "a", "people": [ana]}))
    solving = Solving(home, 60)
    assert len(solving.table.attempt.actions) == played
    assert bool(solving.session.journey.person.set_aside) == is_reported
    assert solving.stars == {"1": 3}
