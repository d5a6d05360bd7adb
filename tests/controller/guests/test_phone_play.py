"""Marks, reactions and waiting, tried through real requests."""

import pytest

from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.offers import Offers
from dropcard_tk.controller.table.play_offers import table_offers
from dropcard_tk.engine.actions import Choose
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from tests.support import NAMES, bare, open_file, setup_for, stacked, write_save


@pytest.fixture
def choosing(room):
    room.open(new_match(setup_for(NAMES[:3])))
    return [room.phone(name) for name in NAMES[:3]]


def saved(room):
    return bare(load(room.table.match.saver.autosave_path).match)


def choices(room):
    return list(map(str, saved(room).record[-1]))


def test_marks_are_played_in_seat_order(room, choosing):
    ana, bo, chidi = choosing
    assert chidi.post("mark", card="3S")[0] == 200
    assert bo.post("mark", card="2S")[0] == 200
    assert bo.state["notes"] == ["On your turn you will choose the 2 of spades."]
    room.clock.advance(5)
    assert choices(room) == []
    assert ana.act("choose AS")[0] == 200
    room.clock.advance(2)
    assert choices(room) == ["choose AS", "choose 2S", "choose 3S"]


def test_a_marked_card_is_safe_and_whoever_comes_second_is_told(room, choosing):
    ana, bo, chidi = choosing
    bo.post("mark", card="AS")
    told = 409, {"error": "The ace of spades was taken first. Choose another.", "tell": True}
    assert ana.act("choose AS") == chidi.post("mark", card="AS") == told
    assert chidi.post("mark", card="nonsense")[0] == 409
    ana.act("choose 7H")
    room.clock.advance(2)
    assert choices(room) == ["choose 7H", "choose AS"]


def test_a_robot_leaves_a_marked_card_alone(room):
    match = new_match(setup_for(NAMES[:2], robots=[0]))
    write_save(path := room.session.home / "m.json", match, seed="fixed")
    open_file(room.session, path)
    wanted = room.table.match.act_by_itself().after.seen.lost[0]
    open_file(room.session, path)
    room.table.mark(1, wanted)
    assert room.table.match.act_by_itself().after.seen.lost[0] != wanted


def test_a_phone_takes_back_only_its_own_choice_and_that_clears_its_mark(room, choosing):
    ana, bo, _chidi = choosing
    bo.post("mark", card="2S")
    ana.act("choose AS")
    room.clock.advance(2)
    assert ana.press("take back")[0] == 409
    assert bo.press("take back")[0] == 200
    room.clock.advance(5)
    assert choices(room) == ["choose AS"]


@pytest.fixture
def between_rounds(room):
    room.open(stacked("2S", "draw", lost="AS 2S 3S", wins=2))
    phones = [room.phone(name) for name in NAMES[:3]]
    room.clock.advance(3)
    return phones


def press(room, phone, key):
    assert phone.press(key)[0] == 200
    room.clock.advance(5)


def test_only_the_host_changes_everyones_cards(room, between_rounds):
    ana, _bo, _chidi = between_rounds
    assert ana.presses == {"next": "Next round", "change card": "Change my card"}
    assert ana.post("mark", card="7H")[0] == 409
    room.table.change_cards(room.table.revision)
    room.clock.advance(1)
    assert [phone.state["buttons"][-1]["card"] for phone in between_rounds] == ["AS", "2S", "3S"]


def test_next_round_waits_for_a_phone_that_asked_to_change_its_card(room, between_rounds):
    ana, _bo, chidi = between_rounds
    press(room, chidi, "change card")
    press(room, ana, "next")
    assert choices(room) == ["choose 2S"]
    assert ana.state["cards"] == []
    taken = {tile["code"] for tile in chidi.state["cards"] if not tile["enabled"]}
    assert taken == {"AS", "2S"}
    assert chidi.act("choose 7H")[0] == 200
    room.clock.advance(5)
    assert room.table.position.seen.lost == ("AS", "2S", "7H")
    assert ana.state["to_play"] == 1


@pytest.mark.parametrize("start", ["deal", "change_cards"])
def test_a_marked_card_is_played_however_the_round_starts(room, between_rounds, start):
    _ana, bo, _chidi = between_rounds
    press(room, bo, "change card")
    assert [bo.post("mark", card=card)[0] for card in ("AS", "7H")] == [409, 200]
    getattr(room.table, start)(room.table.revision)
    assert table_offers(room.table) == Offers()
    room.clock.advance(5)
    assert choices(room)[0] == "choose 7H"


def test_a_kept_card_cannot_be_taken_on_the_big_screen_or_by_choose_for_me(room, between_rounds):
    ana, bo, _chidi = between_rounds
    press(room, bo, "change card")
    press(room, ana, "next")
    table = room.table
    assert "already taken" in table.act(1, table.revision, Choose(CARDS["AS"]))
    assert table.view.holders == {"AS": 0, "3S": 2}
    for _ in range(200):
        table.act_at_random(1, table.revision)
        assert table.position.seen.lost[1] not in (None, "AS", "3S")
        table.take_back(table.revision)


def test_choose_for_me_leaves_the_marked_cards_alone(room, choosing):
    table = room.table
    table.mark(1, CARDS["7H"])
    for _ in range(200):
        table.act_at_random(0, table.revision)
        assert table.position.seen.lost[0] not in (None, "7H")
        table.take_back(table.revision)


def test_a_phone_tells_the_rounds_near_miss(room):
    room.open(stacked("2D AS 2S", "draw", "down", wins=2))
    assert room.phone("Ana").state["notes"] == [
        "Ana's ace of spades lay right beside the last card."
    ]


def test_a_reaction_shows_for_a_moment_at_most_every_2_seconds_and_holds_up_nothing(room):
    room.open(match := stacked("5D"))
    ana, bo = room.phone("Ana"), room.phone("Bo")
    revision = ana.state["rev"]
    assert bo.post("react", reaction="hopeful")[0] == 200
    assert room.table.reactions == {1: Mood.HOPEFUL}
    assert saved(room) == match
    assert ana.act("draw", rev=revision)[0] == 200
    room.clock.advance(1.9)
    assert room.table.reactions == {}
    assert bo.post("react", reaction="hopeful")[0] == 409
    room.clock.advance(0.2)
    assert [bo.post("react", reaction=mood)[0] for mood in ("rude", "delighted")] == [409, 200]


def test_the_host_can_turn_reactions_off(room):
    room.open(stacked("5D"))
    room.session.change_settings(reactions=False)
    ana = room.phone("Ana")
    assert ana.state["reactions"] == []
    assert ana.post("react", reaction="hopeful")[0] == 409


def test_a_phone_says_when_the_game_is_paused_or_the_host_is_elsewhere(room):
    room.open(stacked("5D", robots=[0]))
    room.table.toggle_pause()
    bo = room.phone("Bo")
    assert bo.state["state"] == "paused"
    assert bo.state["words"].startswith("Paused.")
    room.show(None)
    assert bo.state["state"] == "away"
    room.table.toggle_pause()
    room.show(Subject.TABLE)
    assert bo.state["state"] == "playing"


def test_a_lone_players_phone_ends_a_showing_and_is_not_told_its_place(room):
    row = "4S 2C 2D 2H 6D 9C AD 7H 3S 10D JR"
    room.open(stacked(row, "draw", "down", lost="7H 8C", rules=Rules.MEMORY, robots=[1]))
    ana = room.phone("Ana")
    ana.act("down")
    room.clock.advance(0.9)
    assert ana.press("ready")[0] == 409
    room.clock.advance(60)
    assert ana.state["words"] == "Look at the big screen!"
    assert ana.press("ready")[0] == 200
    room.clock.advance(1)
    marked = [card["number"] for card in ana.state["cards"] if card["shown"]]
    assert marked == [2, 3, 4, 6, 7, 8, 9, 10]
