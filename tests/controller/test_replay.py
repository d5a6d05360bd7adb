import pytest

from dropcard_tk.controller.replay import Replay
from dropcard_tk.controller.session import Session
from dropcard_tk.engine.events import Counted
from dropcard_tk.engine.observation import Rules
from tests.support import FakeClock, SlowTeller, bare, random_match, setup_for, stacked

MATCH = random_match(2, setup_for(wins=2))


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def watch(home, clock):
    return lambda match: Replay(match, Session(home), clock)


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
    assert (replay.position.round_number, replay.position.events) == (2, ())
    for _ in MATCH.record:
        replay.next_round()
    assert bare(replay.position) == MATCH.position
    replay.previous_round()
    assert (replay.position.round_number, replay.position.events) == (len(MATCH.record), ())


def test_it_plays_by_itself_pauses_and_stops_at_the_end(watch, clock):
    replay = watch(MATCH)
    SlowTeller(replay, clock)
    replay.resume()
    clock.advance(5)
    replay.toggle_pause()
    step = replay.step
    clock.advance(60)
    assert (replay.step, clock.pending) == (step, 0)
    assert 0 < step < replay.last_step
    replay.toggle_pause()
    clock.advance(600)
    assert (bare(replay.told), replay.is_playing, clock.pending) == (MATCH.position, False, 0)


@pytest.mark.parametrize(("last_moves", "shown"), [((), []), (("down",), ["9C", "8C"])])
def test_only_a_finished_round_gives_up_its_cards(watch, clock, last_moves, shown):
    replay = watch(stacked("3D 9C 8C AC 2S", "draw", "down", *last_moves, rules=Rules.MEMORY))
    teller = SlowTeller(replay, clock)
    for _ in range(5):
        replay.forward()
    counts = [event for event in teller.told[-1].events if isinstance(event, Counted)]
    assert [card.code for count in counts for card in count.shown] == shown
    replay.toggle_row()
    assert [card.code for card in replay.position.seen.row[:2] if card] == shown
