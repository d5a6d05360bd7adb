from dropcard_tk.controller.replay import Replay
from dropcard_tk.engine.events import Counted
from dropcard_tk.engine.observation import Rules
from tests.support import random_match, setup_for, stacked

MATCH = random_match(2, setup_for(wins=2))


def shown_cards(replay):
    return [c for e in replay.position.events if isinstance(e, Counted) for c in e.shown]


def test_stepping_visits_every_position_both_ways():
    replay, positions = Replay(MATCH), [moment.position for moment in MATCH.history()]
    for position in positions:
        assert replay.position == position
        replay.forward()
    for position in reversed(positions):
        assert replay.position == position
        replay.back()


def test_jumping_by_round():
    replay = Replay(MATCH)
    replay.next_round()
    assert (replay.position.round_number, replay.position.events) == (2, ())
    for _ in MATCH.record:
        replay.next_round()
    assert replay.position == MATCH.position
    replay.previous_round()
    assert (replay.position.round_number, replay.position.events) == (len(MATCH.record), ())


def test_only_a_finished_round_gives_up_its_cards():
    unfinished = Replay(stacked("3D 9C 8C AC 2S", "draw", "down", rules=Rules.MEMORY))
    finished = Replay(stacked("3D 9C 8C AC 2S", "draw", "down", "down", rules=Rules.MEMORY))
    for _ in range(5):
        unfinished.forward()
        finished.forward()
    assert (unfinished.row_face_up, shown_cards(unfinished)) == (None, [])
    assert [card.code for card in shown_cards(finished)] == ["9C", "8C"]
    assert [card.code for card in finished.row_face_up[:3]] == ["9C", "8C", "2S"]
