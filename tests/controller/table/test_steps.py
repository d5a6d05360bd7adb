import pytest

from dropcard_tk.controller.match.transition import transition_between
from dropcard_tk.controller.table.steps import Kind, steps_of
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.rules import Rules
from tests.support import stacked


def steps(match, action):
    return steps_of(transition_between(match, match.play(action)), showing_seconds=3)


def test_a_showing_grows_with_its_cards():
    def seconds(top):
        match = stacked(top, "draw", rules=Rules.MEMORY)
        return sum(s.least_seconds for s in steps(match, Move.DOWN) if s.kind is Kind.SHOW)

    assert 0 == seconds("AD") < seconds("2D") < seconds("6D") == 3 < seconds("10D")


def test_a_count_shows_each_face_only_once_it_has_reached_it():
    match = stacked("3D 9C 8C 4H", "draw", rules=Rules.MEMORY)
    faces = [list(s.faces.values()) for s in steps(match, Move.DOWN) if s.kind is Kind.COUNT]
    assert faces == [["9C"], ["9C", "8C"], ["9C", "8C"]]


@pytest.mark.parametrize("rules", Rules)
def test_no_step_holds_the_result_before_the_card_has_reached_its_owner(rules):
    described = steps(stacked("2S", rules=rules), Draw.TOP)
    found = [step.kind for step in described].index(Kind.FOUND)
    assert {step.view.position.seen.winner for step in described[: found + 1]} == {None}
    assert described[-1].view.position.seen.winner is not None


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("robots", [[], [0]])
@pytest.mark.parametrize(("way_there", "action"), [("", Draw.TOP), ("3D 9C 8C", Move.DOWN)])
def test_until_the_flip_a_lost_card_and_a_harmless_one_have_the_same_steps(
    rules, robots, way_there, action
):
    def up_to_the_flip(card):
        drawn = ["draw"] if way_there else []
        described = steps(
            stacked(f"{way_there} {card}", *drawn, rules=rules, robots=robots), action
        )
        return described[: [step.kind for step in described].index(Kind.FLIP) + 1]

    assert up_to_the_flip("4H") == up_to_the_flip("AS") == up_to_the_flip("2S")
    assert up_to_the_flip("4H") == up_to_the_flip("JR")


@pytest.mark.parametrize("rules", Rules)
def test_the_last_step_of_a_count_lingers(rules):
    described = steps(stacked("5D", "draw", rules=rules), Move.DOWN)
    *earlier, last = (step.seconds for step in described if step.kind is Kind.COUNT)
    assert last >= 2 * max(earlier)
