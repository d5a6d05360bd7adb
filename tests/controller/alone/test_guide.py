import pytest

from dropcard_tk.controller.alone import hints
from dropcard_tk.controller.alone.chapters import CHAPTERS
from dropcard_tk.engine.actions import Draw
from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.puzzles.ids import NUMBERS
from dropcard_tk.puzzles.solver import Ending, row_of, turns
from dropcard_tk.text.guides import guide_steps
from tests.controller.table.solving import Solving
from tests.support import new_session

FIRST_PUZZLES = [chapter.puzzles[0] for chapter in CHAPTERS]


def follow(solving):
    """Press the only button until the guide ends. Returns its sentences."""
    said = []
    while solving.table.guide.is_running:
        if step := solving.table.guide.step:
            said.append(step.words)
            assert len(solving.table.pointed_out) == len(step.cards.split())
        (button,) = solving.buttons
        button.press()
        solving.clock.advance(60)
    return said


def test_just_the_first_puzzle_of_each_chapter_has_a_guide():
    assert [number for number in NUMBERS if guide_steps(number)] == FIRST_PUZZLES


@pytest.mark.parametrize("auto_count", [False, True])
@pytest.mark.parametrize("number", FIRST_PUZZLES)
def test_a_guide_says_every_step_plays_the_winning_turn_and_is_free(home, number, auto_count):
    solving = Solving(home, number, auto_count, guided=True)
    table = solving.table
    assert follow(solving) == [step.words for step in guide_steps(number)]
    assert table.attempt.actions[: len(table.puzzle.solution)] == table.puzzle.solution
    while table.needs_a_person:
        solving.play(hints.winning_actions(table.attempt)[0])
    assert solving.stars == {str(number): 3}
    assert not Solving(home, number, guided=True).table.guide.is_running


@pytest.mark.parametrize("number", [35, 51])
def test_starting_from_the_bottom_lets_the_rival_win_as_the_guide_says(number):
    for turn in turns(row_of(puzzle_for(number).opening)):
        if turn.actions[0] is Draw.BOTTOM and turn.outcome is not Ending.RIVAL_WINS:
            assert Ending.RIVAL_WINS in [reply.outcome for reply in turns(turn.outcome)]


def test_a_guide_runs_once_for_each_person(home):
    session = new_session(home)
    for name in ("Ana", "Bo"):
        session.journey.choose(session.people.add(name))
        solving = Solving(home, 16, guided=True, session=session)
        assert list(solving.tools) == ["skip"]
        solving.tools["skip"].press()
        assert (list(solving.tools), solving.table.stars) == (["hint", "undo", "restart"], 3)
        assert not Solving(home, 16, guided=True).table.guide.is_running


def test_a_guide_takes_no_other_move_and_resumes_where_it_was_left(home):
    solving = Solving(home, 1, auto_count=True, guided=True)
    solving.play(Draw.TOP)
    solving.table.read_on()
    solving.table.read_on()
    solving.play(Draw.BOTTOM)
    assert not solving.table.history.has_begun
    solving.play(Draw.TOP)
    assert follow(Solving(home, 1, auto_count=True, guided=True)) == [guide_steps(1)[-1].words]
