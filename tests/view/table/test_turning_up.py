import pytest

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.actions import parse_action
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.table.pieces import Flame, Spark
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.seats import coin_box
from dropcard_tk.view.table.spotlight import spotlight_boxes
from tests.support import stacked
from tests.view.table.animations import (
    ANIMATIONS,
    LAYOUT,
    animations,
    cards_of,
    layout_for,
    step_of_kind,
    steps,
)


@pytest.mark.parametrize("name", sorted(ANIMATIONS.keys() - {"choose"}))
def test_an_animation_ends_with_the_row_where_it_will_rest(name):
    match, action = ANIMATIONS[name]
    last = cards_of(steps(match, action)[-1][1].frame(1))
    resting = cards_of(resting_pieces(layout_for(match), match.play(action).position))
    places = {(round(card.x), round(card.y), card.face) for card in last}
    assert {(round(card.x), round(card.y), card.face) for card in resting} <= places


@pytest.mark.parametrize("rules", Rules)
def test_nothing_announces_a_result_before_its_card_has_turned(rules):
    """Whatever the count lands on, all is the same until half-way through the flip."""
    openings = []
    for landing in ("4H", "AS", "2S", "JR"):
        frames = []
        match = stacked(f"3D 9C 8C {landing}", "draw", rules=rules)
        for step, clip in steps(match, parse_action("down")):
            times = (0, 0.25, 0.5) if step.kind is Kind.FLIP else (0, 0.5, 1)
            frames.append((step, [*map(clip.frame, times)]))
            if step.kind is Kind.FLIP:
                break
        openings.append(frames)
    assert all(frames == openings[0] for frames in openings)


@animations
def test_a_card_is_never_in_this_turns_place_and_on_the_pile_at_once(name):
    for step, clip in steps(*ANIMATIONS[name]):
        elsewhere = {*step.view.turned, *(card.face for card in cards_of(clip.frame(0.5)))}
        assert not elsewhere & set(step.view.pile)


def test_a_card_burns_and_the_next_draw_sweeps_it_onto_the_pile():
    _step, burn = step_of_kind(Kind.BURN, *ANIMATIONS["draw"])
    assert {Flame, Spark} <= set(map(type, burn.frame(0.4)))
    assert [cards_of(burn.frame(t))[-1].scorch for t in (0, 1)] == [0, 3]
    (sweep, clip), (suspense, _clip), *_rest = steps(*ANIMATIONS["sweep"])
    assert {(card.x, card.y) for card in cards_of(clip.frame(1))[-3:]} == {LAYOUT.pile.centre}
    assert len(sweep.view.pile) == 0
    assert len(suspense.view.pile) == 3


def test_a_found_card_meets_its_owner_and_the_star_flies_to_their_plate():
    found, clip = step_of_kind(Kind.FOUND, *ANIMATIONS["win"])
    card = cards_of(clip.frame(1))[-1]
    assert (card.x, card.y) == pytest.approx(spotlight_boxes(LAYOUT, 0).card.centre)
    assert found.view.moods == (Mood.DISAPPOINTED, Mood.DELIGHTED)
    win, clip = step_of_kind(Kind.WIN, *ANIMATIONS["win"])
    assert clip.frame(1)[-1][:2] == pytest.approx(coin_box(LAYOUT.seats[1], 0, 2).centre)
    assert found.view.position.wins == win.view.position.wins == (0, 0)
