"""Every sentence can be obeyed: it names a control that is on the page, and enabled."""

import re

import pytest
from playwright.sync_api import expect

from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from tests.support import FORK, NAMES, setup_for, stacked

CONTROLS = {
    r"Tap your name": '[data-name="Ana"]',
    r"Type another name": "#name, #new-name",
    r"[Jj]oin again": "#use-name, [data-name]",
    r"type it here|[Ss]can (the|its)": "#code",
    r"Choose your character": "[data-character]",
    r"Ana, choose your card|Choose another": "[data-action^=choose], [data-mark]",
    r"You can mark": "[data-mark]",
    r"Ana, (draw the top card|which end)": "[data-action^=draw]",
    r"Ana, which way": "[data-action=up]",
    r"Ana, pick": "[data-action^=pick]",
    r"Is this you": "#is-me",
}


def check(phone, expected):
    """Returns the instructions that are on the page, once it says that."""
    phone.says(expected)
    words = phone["body"].inner_text()
    given = {instruction for instruction in CONTROLS if re.search(instruction, words)}
    for instruction in given:
        usable = phone[f":is({CONTROLS[instruction]}):enabled:visible"]
        expect(usable.first, f"{instruction!r} in {words!r}").to_be_visible(timeout=3000)
    return given


def test_a_walk_through_the_pages_states(party, new_phone):
    phone, (address, code) = new_phone(), party.link.split("#")
    with party.at_the_big_screen() as room:
        room.session.people.add("Ana")
    phone.page.goto(address)
    given = check(phone, "type it here")
    phone.type_code("WRONG")
    given |= check(phone, "That code is wrong")
    phone.type_code(code)
    given |= check(phone, "Tap your name")
    phone.type_name("ana")
    given |= check(phone, "Is this you?")
    phone.press("#is-not-me")
    given |= check(phone, "Type another name")
    phone.tap("name", "Ana")
    given |= check(phone, "Choose your character")
    for match, words in (
        (new_match(setup_for()), "choose your card"),
        (new_match(setup_for(("Bo", "Ana"))), "You can mark"),
        (stacked("5D"), "draw the top card"),
        (stacked("5D", rules=Rules.HUNT), "which end"),
        (FORK, "which way"),
        (stacked("JR", "draw"), "pick any card"),
    ):
        party.open(match)
        given |= check(phone, words)
    for is_locked, words in ((True, "locked"), (False, "You can join again")):
        with party.at_the_big_screen() as room:
            room.service.seating.is_locked = is_locked
            room.service.seating.free("ana")
        given |= check(phone, words)
        phone.says("The host has freed your seat")
    with party.at_the_big_screen() as room:
        room.service.say_goodbye()
    given |= check(phone, "The host has stopped")
    assert given == CONTROLS.keys()


def test_the_check_itself_sees_a_fault(party, new_phone):
    phone = new_phone().join(party.link, "Ana")
    phone["#cards"].evaluate("cards => { cards.hidden = true; }")
    with pytest.raises(AssertionError, match="Choose your character"):
        check(phone, "Choose your character")


@pytest.mark.parametrize("change", ["vacate", "toggle_robot"])
def test_a_known_guest_whom_the_host_takes_out_can_tap_their_name(party, new_phone, change):
    with party.at_the_big_screen() as room:
        room.session.people.add("Ana")
    phone = new_phone().sit(party.link, "Ana")
    with party.at_the_big_screen() as room:
        getattr(room.session.setup_form, change)(0)
    check(phone, "Tap your name")
    phone.does_not_say("On a phone")
    phone.tap("name", "Ana")
    phone.says("Choose your character")


def test_a_returning_guest_who_leaves_holds_nobody_up(party, new_phone):
    with party.at_the_big_screen() as room:
        room.session.setup_form.load(setup_for(NAMES[:3]))
    ana, bo, _chidi = (new_phone().sit(party.link, name) for name in NAMES[:3])
    ana.press("#leave")
    ana.press("#go")
    expect(bo["#players li"]).to_have_count(2)
    bo.tap("press", "start")
    bo.says("Bo, choose your card")


def test_a_wrong_name_in_a_match_can_be_given_back_until_it_has_played(party, new_phone):
    party.open(stacked("5D"))
    phone = new_phone().sit(party.link, "Bo")
    not_me = phone.page.get_by_role("button", name="That's not me")
    expect(not_me).to_be_in_viewport(ratio=1)
    phone.press(not_me)
    phone.tap("name", "Ana")
    phone.tap("action", "draw")
    expect(not_me).to_be_hidden()


def test_after_a_joins_answers_are_lost_another_name_gets_its_own_seat(party, new_phone):
    def lose_anas(route):
        answer = route.fetch()
        if "Ana" in route.request.post_data:
            route.abort()
        else:
            route.fulfill(response=answer)

    party.open(stacked("5D"))
    phone = new_phone()
    phone.page.goto(party.link)
    phone.page.route("**/api/join", lose_anas)
    phone.tap("name", "Ana")
    expect(phone['[data-name="Ana"]']).to_be_disabled()
    phone.tap("name", "Bo")
    phone.says("Bo", "#me")
    with party.at_the_big_screen() as room:
        assert room.session.presence.keys == ["bo"]
