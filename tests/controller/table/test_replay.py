import pytest

from dropcard_tk.controller.table.replay import ReplayTable
from dropcard_tk.engine.rules import Rules
from tests.support import (
    FakeClock,
    FakeDisplay,
    bare,
    new_session,
    random_match,
    setup_for,
    stacked,
)

MATCH = random_match(2, setup_for(wins=2))


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def watch(home, clock):
    return lambda match: ReplayTable(match, new_session(home, clock).pacing)


def test_stepping_visits_every_position_both_ways(watch):
    replay, positions = watch(MATCH), [moment.position for moment in MATCH.history()]
    for position in positions:
        assert bare(replay.position) == position
        replay.forward()
    for position in reversed(positions):
        assert bare(replay.position) == position
        replay.back()


def test_jumping_by_round(watch):
    replay = watch(MATCH)
    replay.next_round()
    assert replay.position.round_number == 2
    assert replay.position.events == ()
    for _ in MATCH.record:
        replay.next_round()
    assert bare(replay.position) == MATCH.position
    replay.previous_round()
    assert replay.position.round_number == len(MATCH.record)
    assert replay.position.events == ()


def test_it_plays_by_itself_pauses_and_stops_at_the_end(watch, clock):
    replay = watch(MATCH)
    FakeDisplay(replay)
    clock.advance(5)
    replay.toggle_pause()
    step = replay.moment
    clock.advance(60)
    assert replay.moment == step
    assert clock.pending == 0
    assert 0 < step < replay.last_moment
    replay.toggle_pause()
    clock.advance(6000)
    assert bare(replay.view.position) == MATCH.position
    assert not replay.is_playing
    assert clock.pending == 0


@pytest.mark.parametrize(("last_moves", "shown"), [((), []), (("down",), ["9C", "8C"])])
def test_only_a_finished_round_gives_up_its_cards(watch, clock, last_moves, shown):
    replay = watch(stacked("3D 9C 8C AC 2S", "draw", "down", *last_moves, rules=Rules.MEMORY))
    for _ in range(5):
        replay.forward()
    faces = {card for step in replay.steps for card in step.faces.values()}
    assert faces == set(shown)
    replay.toggle_row()
    assert [card.code for card in replay.position.seen.row[:2] if card] == shown
