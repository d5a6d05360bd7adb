from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from dropcard_tk.engine.actions import Draw
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.observation import Rules
from tests.support import AWKWARD_NAMES, NAMES, new_session, played, setup_for, stacked

OPENING = "5D 9C 3H 8S 6H 2C 7D 4S"


def play_on(room, phones, chance, until):
    while until not in phones[0].state["shared"]:
        room.clock.advance(1)
        phone = chance.choice(phones)
        if legal := phone.state["legal"]:
            assert phone.act(chance.choice(legal))[0] == 200
        elif (shared := phone.state["shared"]) and until not in shared:
            assert phone.press(*shared)[0] == 200


@pytest.mark.parametrize("rules", Rules)
def test_a_match_and_its_rematch_need_nobody_at_the_keyboard(room, rules):
    form = room.session.setup_form
    form.rules = rules
    phones = [room.phone(name) for name in NAMES[:2]]
    form.set_seats(3)
    form.toggle_computer(2)
    room.repaint()
    assert phones[1].press("start")[0] == 200
    play_on(room, phones, Random(1), until="rematch")
    assert room.session.game.finished.match.setup.rules is rules
    assert phones[0].press("rematch")[0] == 200
    assert not room.session.game.finished
    assert [p.state["players"][p.state["seat"]]["name"] for p in phones] == list(NAMES[:2])
    room.clock.advance(0.5)
    assert phones[1].state["legal"]


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "<b>x</b>", "-rf", "سارا"])
def test_a_name_stays_text(room, name):
    state = room.phone(name).state
    assert (
        state["players"][state["seat"]]["name"] == room.session.setup_form.players[0].name == name
    )


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\0b", "\ud800", "ANA"])
def test_a_name_obeys_the_rules_of_the_keyboard(room, name):
    room.phone("Ana")
    before = list(room.session.setup_form.players)
    status, body = room.phone().join(name)
    assert status == 409
    assert body["error"]
    assert room.session.setup_form.players == before


def test_the_table_fills_locks_and_frees_a_seat(room):
    phones, late = [room.phone(name) for name in NAMES], room.phone()
    assert late.join("Kim") == (409, {"error": "The table is full."})
    seats = room.host.api.seating
    seats.free("dana")
    room.repaint()
    assert phones[3].exchange("GET", "/api/state")[0] == 401
    seats.is_locked = True
    assert late.join("Dana") == (409, {"error": "The host has locked the table."})
    seats.is_locked = False
    assert late.join("dana")[1]["seat"] == 3


def test_a_character_is_chosen_once(room):
    ana, bo = room.phone("Ana"), room.phone("Bo")
    assert [phone.post("character", character="owl")[0] for phone in (ana, bo)] == [200, 409]
    assert bo.post("character", character="../owl")[0] == 409
    assert room.session.setup_form.players[0].character == "owl"


def test_in_a_match_people_take_their_seats_by_name(room):
    room.open(stacked(OPENING, lost="AS 2S 3S", computers=[2]))
    status, body = room.phone().join("Chidi")
    assert status == 409
    assert "are free: Ana and Bo." in body["error"]
    assert room.phone().join(" bo ")[1]["seat"] == 1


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
    assert ana.act("down", rev=revision) == (409, {"error": "The game has moved on since then."})


def test_pick_for_me_follows_the_seed_as_it_does_at_the_keyboard(room, tmp_path):
    room.documents.start(setup_for())
    room.clock.advance(1)
    assert room.phone("Ana").press("random")[0] == 200
    elsewhere = new_session(tmp_path, seed=1)
    elsewhere.start(setup_for())
    elsewhere.table.act_at_random(0, 0)
    assert room.table.position.seen.lost[0] == elsewhere.table.position.seen.lost[0] is not None


def test_a_phone_can_take_back_only_its_own_choice(room):
    room.open(played(new_match(setup_for()), "choose 7H"))
    ana, bo = room.phone("Ana"), room.phone("Bo")
    assert bo.press("take back")[0] == 409
    assert ana.press("take back")[0] == 200
    assert room.table.position.seen.lost == (None, None)
