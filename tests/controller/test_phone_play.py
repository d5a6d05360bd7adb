"""Marks, reactions and waiting, tried through real requests."""

import pytest

from dropcard_tk.controller.big_screen import Subject
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from tests.support import NAMES, bare, setup_for, stacked


@pytest.fixture
def choosing(room):
    room.open(new_match(setup_for(NAMES[:3])))
    return [room.phone(name) for name in NAMES[:3]]


def saved(room):
    return bare(load(room.table.match.save_status.autosave_path).match)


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


def test_a_phone_whose_marked_card_is_taken_first_is_told_and_chooses_again(room, choosing):
    ana, bo, chidi = choosing
    bo.post("mark", card="AS")
    ana.act("choose AS")
    room.clock.advance(5)
    assert choices(room) == ["choose AS"]
    assert bo.state["notes"] == ["The ace of spades was taken first. Choose another."]
    assert [chidi.post("mark", card=card)[0] for card in ("AS", "nonsense")] == [409, 409]
    assert bo.act("choose 2S")[0] == 200


def test_a_phone_takes_back_only_its_own_choice_and_that_clears_its_mark(room, choosing):
    ana, bo, _chidi = choosing
    bo.post("mark", card="2S")
    ana.act("choose AS")
    room.clock.advance(2)
    assert ana.press("take back")[0] == 409
    assert bo.press("take back")[0] == 200
    room.clock.advance(5)
    assert choices(room) == ["choose AS"]


def test_a_phone_may_keep_its_own_card_but_only_the_host_everyones(room):
    room.open(stacked("2S", "draw", wins=2))
    ana, bo = room.phone("Ana"), room.phone("Bo")
    room.clock.advance(3)
    assert ana.press("next")[0] == 200
    room.clock.advance(1)
    assert [phone.press("same")[0] for phone in (ana, bo)] == [409, 409]
    assert {phone.state["same_card"]["code"] for phone in (ana, bo)} == {"AS", "2S"}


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
