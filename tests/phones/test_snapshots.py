import json

import pytest

from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.settings import Speed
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
    answers, phones = [], [room.phone(name) for name in NAMES[:2]]
    for row in ("5D 9C 3H 8S 6H 2C 7D 4S", "5D 6H 8S 7C 9H 2C 3H 4S"):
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
