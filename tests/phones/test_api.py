from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from dropcard_tk.engine.actions import Draw
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from tests.support import AWKWARD_NAMES, NAMES, new_session, setup_for, stacked

OPENING = "5D 9C 3H 8S 6H 2C 7D 4S"


def play_on(room, phones, chance, until):
    while until not in phones[0].presses:
        room.clock.advance(1)
        phone = chance.choice(phones)
        if legal := phone.state["legal"]:
            assert phone.act(chance.choice(legal))[0] == 200
        elif (shared := phone.presses) and until not in shared:
            assert phone.press(next(iter(shared)))[0] == 200


@pytest.mark.parametrize("rules", Rules)
def test_a_match_and_its_rematch_need_nobody_at_the_keyboard(room, rules):
    form = room.session.setup_form
    form.rules = rules
    phones = [room.phone(name) for name in NAMES[:2]]
    form.set_seats(3)
    form.toggle_robot(2)
    room.repaint()
    assert phones[1].press("start")[0] == 200
    play_on(room, phones, Random(1), until="rematch")
    assert room.session.matches.current.finished.match.setup.rules is rules
    assert phones[0].press("rematch")[0] == 200
    assert not room.session.matches.current.finished
    assert [p.state["players"][p.state["seat"]]["name"] for p in phones] == list(NAMES[:2])
    room.clock.advance(0.5)
    assert phones[1].state["legal"]


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "<b>x</b>", "-rf", "سارا"])
def test_a_name_stays_text(room, name):
    state = room.phone(name).state
    assert (
        state["players"][state["seat"]]["name"] == room.session.setup_form.players[0].name == name
    )


def test_a_character_is_chosen_once(room):
    ana, bo = room.phone("Ana"), room.phone("Bo")
    assert [phone.post("character", character="owl")[0] for phone in (ana, bo)] == [200, 409]
    assert bo.post("character", character="../owl")[0] == 409
    assert room.session.setup_form.players[0].character == "owl"


def test_a_resend_plays_once_and_a_refusal_plays_nothing(room):
    room.open(match := stacked(OPENING))
    ana, bo = room.phone("Ana"), room.phone("Bo")
    revision = ana.state["rev"]
    shuffle = str(match.record[0][-1])
    refused = bo.act("draw"), ana.act("draw", rev=revision + 1), ana.act("up"), ana.act(shuffle)
    assert [status for status, _body in refused] == [409] * 4
    assert room.table.revision == 0
    room.clock.advance(1)
    assert [ana.act("draw", rev=revision, id=tap)[0] for tap in "aab"] == [200, 200, 409]
    assert room.table.position.seen == match.play(Draw.TOP).round.seen


def test_the_host_can_act_for_a_phone_and_its_poll_hears_of_it(room):
    room.open(stacked(OPENING))
    ana = room.phone("Ana")
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(ana.exchange, "GET", f"/api/state?after={ana.state['rev']}")
        assert room.table.act(0, 0, Draw.TOP) is None
        assert poll.result(5)[1]["turned"][0]["code"] == "5D"


def test_a_join_makes_no_other_phones_request_stale_but_a_play_does(room):
    room.open(stacked(OPENING))
    ana = room.phone("Ana")
    revision = ana.state["rev"]
    room.phone("Bo")
    assert ana.state["rev"] > revision
    assert ana.act("draw", rev=revision)[0] == 200
    room.clock.advance(1)
    assert ana.act("down", rev=revision) == (409, {"error": "The match has moved on since then."})


def test_pick_for_me_follows_the_seed_as_it_does_at_the_keyboard(room, tmp_path):
    room.documents.start(setup_for())
    room.clock.advance(1)
    assert room.phone("Ana").press("random")[0] == 200
    elsewhere = new_session(tmp_path, seed=1)
    elsewhere.matches.start(setup_for())
    elsewhere.matches.table.act_at_random(0, 0)
    assert (
        room.table.position.seen.lost[0]
        == elsewhere.matches.table.position.seen.lost[0]
        is not None
    )


def test_a_join_that_is_sent_twice_seats_once(room):
    phone, join_id = room.phone(), "0123456789abcdef" * 2
    first, again = (phone.post("join", code=phone.code, name="Ana", id=join_id) for _ in range(2))
    assert first[0] == 200
    assert again == first
    assert room.session.presence.keys == ["ana"]
    assert phone.post("join", code="WRONG", name="Ana", id=join_id)[0] == 403
    assert phone.post("join", code=phone.code, name="Ana", id="f" * 32)[0] == 409


def test_a_short_id_is_no_secret_and_so_earns_no_token(room):
    phone = room.phone()
    assert [phone.post("join", code=phone.code, name="Ana", id="1")[0] for _ in "ab"] == [200, 409]


def test_a_change_that_a_phone_cannot_see_does_not_wake_it(room):
    room.open(new_match(setup_for(NAMES[:3])))
    ana, bo = room.phone("Ana"), room.phone("Bo")
    before = ana.state["rev"]
    assert bo.post("mark", card="7H")[0] == 200
    after_mark = ana.state["rev"]
    assert after_mark > before
    assert bo.post("mark", card="7H")[0] == 200
    assert ana.state["rev"] == after_mark
