import json

import pytest

from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text.rule_sets import words_for
from tests.support import NAMES, stacked


def test_a_phone_learns_nothing_before_the_big_screen_has_shown_it(room):
    room.open(stacked("2S"))
    ana = room.phone("Ana")
    room.session.change_settings(speed=Speed.NORMAL)
    ana.act("draw")
    assert [ana.state[key] for key in ("winner", "turned", "legal")] == [None, [], []]
    room.clock.advance(5)
    assert ana.state["winner"] == 1


@pytest.mark.parametrize("rules", Rules)
def test_reordering_the_hidden_cards_changes_no_answer(room, rules):
    """Under Memory that includes the cards that were shown along the way."""
    room.session.change_settings(auto_count=False)
    answers, phones = [], [room.phone(name) for name in NAMES[:2]]
    for row in ("5D 9C 3H 8S 6H 2C 7D 4S", "5D 6H 8S 7C 9H 2C 3H 4S"):
        if rules.leaves_counted_up:  # Only the cards that no count reaches stay hidden.
            row = f"5D 9C 3H 8S 6H 2C 7D 4S {'10C JR' if answers else 'JR 10C'}"
        room.clock.advance(1)
        room.open(stacked(row, rules=rules))
        answers.append([])
        for action in ("draw", "down", "down"):
            answers[-1] += [phones[0].act(action), *(p.state | {"rev": 0} for p in phones)]
            room.clock.advance(6)
            answers[-1] += [phone.state | {"rev": 0} for phone in phones]
    assert answers[0] == answers[1]
    assert answers[0][-1]["turned"][-1]["code"] == "4S"
    assert not any(phone.token in json.dumps(answers) for phone in phones)


def test_a_waiting_phone_knows_the_goal_its_turn_and_whether_it_is_hidden(room):
    room.open(stacked("2S", lost="AS 2S 3S 4S", rules=Rules.HIDE))
    ana, bo, chidi, dana = (room.phone(name) for name in NAMES[:4])
    assert dana.state["rules"] == "Hide and Seek"
    assert dana.state["goal"] == words_for(Rules.HIDE).goal
    assert dana.state["notes"][0] == "You play in 3 turns."
    assert bo.state["notes"][0] == "Then it is your turn."
    ana.act("draw")
    room.clock.advance(3)
    assert "You have been found" in bo.state["status"]
    assert "You are still hidden" in chidi.state["status"]


def test_a_memory_pick_shows_the_dealt_row_with_its_empty_places_and_the_joker(room):
    room.open(stacked("2D 9C 3H 8C 6H JR", "draw", "down", "down", rules=Rules.MEMORY))
    state = room.phone(room.table.position.setup.names[room.table.position.seen.seat]).state
    assert [card["number"] for card in state["cards"]] == list(range(1, len(state["cards"]) + 1))
    assert [card["number"] for card in state["cards"] if card.get("empty")] == [1, 3]
    assert [card["number"] for card in state["cards"] if card.get("code") == "JR"] == [6]
    assert next(c for c in state["cards"] if c.get("action") == "pick 1")["label"] == "Card 2"


def test_a_hunter_gets_the_row_with_its_owners_its_gap_and_where_each_way_lands(room):
    room.open(stacked("3D AS 2S 2C", "draw", "down", lost="AS 2S 3S", rules=Rules.HUNT))
    ana, bo = room.phone("Ana"), room.phone("Bo")
    tiles = [
        (tile.get("code"), tile.get("owner"), tile.get("reached_by")) for tile in ana.state["row"]
    ]
    assert tiles[:5] == [
        ("AS", 0, "up"),
        ("2S", 1, None),
        *[(None, None, None)] * 2,
        (None, None, "down"),
    ]
    assert ana.state["row"][2]["gap"]
    assert [player["mood"] for player in bo.state["players"]] == ["worried", "worried", "calm"]
