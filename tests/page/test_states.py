"""Joining, leaving and losing the host, as a guest meets them."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.engine.actions import Draw
from dropcard_tk.text import set_language
from dropcard_tk.text.languages import LANGUAGES
from tests.page.browser import Phone
from tests.support import bare, stacked


def test_that_the_host_has_stopped_stays_on_show(party, new_phone):
    party.open(stacked("5D"))
    ana = new_phone().sit(party.link, "Ana")
    ana.says("Your turn")
    ana.wait_until_polling()
    with party.at_the_big_screen() as room:
        room.service.stop()
    ana.says("The host has stopped")
    for _try in range(3):
        ana.page.wait_for_event("requestfailed")
    ana.says("The host has stopped")
    expect(ana["#seat"]).to_be_hidden()
    for typed in ("", "ANOTHER"):
        ana.type_code(typed)
        ana.page.wait_for_timeout(2500)
        assert "The host has stopped" in ana["#state"].inner_text()


def test_a_phone_that_missed_the_stop_between_two_polls_still_says_what_to_do(party, new_phone):
    ana = new_phone()
    delayed_polls = []
    ana.page.route("**/api/state?after=*", lambda route: delayed_polls.append(route))
    ana.join(party.link, "Ana")
    ana.wait_until_polling()
    with party.at_the_big_screen() as room:
        room.service.stop()
    delayed_polls[-1].continue_()
    ana.says("If the game was closed, scan its new code.", "#state")
    expect(ana["#seat"]).to_be_hidden()


def test_a_typed_code_outlasts_a_reload_and_a_freed_phone_finds_its_way_back(party, new_phone):
    party.open(stacked("5D"))
    ana, (address, code) = new_phone(), party.link.split("#")
    ana.page.goto(address)
    for typed in ("WRONG", f"# {code.lower()}"):
        ana.type_code(typed)
        ana.says("That code is wrong" if typed == "WRONG" else "Tap your name")
    ana.tap("name", "Ana")
    ana.says("Your turn")
    ana.page.goto(address)
    ana.says("Your turn")
    with party.at_the_big_screen() as room:
        room.service.seating.free("ana")
    ana.says("The host has freed your seat. You can join again.")
    with party.at_the_big_screen() as room:
        room.service.seating.is_locked = True
    ana.says("The table is locked")
    ana.does_not_say("You can join again")
    with party.at_the_big_screen() as room:
        room.service.seating.is_locked = False
    ana.tap("name", "Ana")
    ana.says("Your turn")


def test_a_join_is_retried_and_a_lost_answer_seats_once(party, new_phone):
    ana = new_phone()
    ana.page.goto(party.link)
    ana.lose_next_answer("/api/join")
    ana.page.route("**/api/join", lambda route: route.abort(), times=2)
    ana.type_name("Ana")
    ana.says("Ana", "#me")
    assert party.names == ["Ana", "Player 2"]


def test_two_tabs_have_one_seat(party, new_phone):
    first = new_phone()
    first.page.goto(party.link)
    second = Phone(first.context).join(party.link, "Ana")
    first.says("Ana", "#me")
    second.says("Ana", "#me")
    assert party.names == ["Ana", "Player 2"]


def test_a_move_whose_answer_is_lost_plays_once(party, new_phone):
    party.open(match := stacked("5D"))
    ana = new_phone().sit(party.link, "Ana")
    ana.lose_next_answer("/api/act")
    ana.tap("action", "draw")
    expect(ana.offer("action", "down")).to_be_visible()
    expect(ana["body"]).not_to_have_attribute("aria-busy", "true")
    with party.at_the_big_screen() as room:
        assert bare(room.table.position).seen == match.play(Draw.TOP).round.seen


def test_a_phone_waits_while_the_host_is_elsewhere(party, new_phone):
    party.open(stacked("5D"))
    ana = new_phone().sit(party.link, "Ana")
    with party.at_the_big_screen() as room:
        room.show(Subject.OTHER)
    ana.says("The host is on another screen")
    expect(ana["[data-action]"]).to_have_count(0)


def test_slow_words_show_a_sign_of_life_and_are_asked_for_again(party, new_phone):
    ana = new_phone()
    ana.page.route("**/words.json", lambda route: route.abort(), times=2)
    ana.page.goto(party.link)
    expect(ana["#spinner"]).to_be_visible()
    ana.says("Who are you?")


def test_a_change_of_language_changes_every_word_and_the_direction(party, new_phone):
    ana = new_phone(language="nl").join(party.link, "Ana")  # so it follows the big screen
    with party.at_the_big_screen():
        set_language(LANGUAGES["ar"])
    expect(ana["html"]).to_have_attribute("dir", "rtl")
    for english in ("Leave", "Choose", "Classic", "On a phone"):
        expect(ana["#seat"]).not_to_contain_text(english)


def test_an_old_browser_gets_one_sentence(party, new_phone):
    ana = new_phone()
    ana.page.add_init_script("CSS.supports = () => false")
    ana.page.goto(party.link)
    sentence = "This browser is too old for Drop Card: update it, or play at the big screen."
    expect(ana["body"]).to_have_text(sentence, use_inner_text=True)


@pytest.mark.parametrize("how", ["freed", "without a seat", "at the door", "asleep"])
def test_any_phone_learns_that_the_table_has_stopped(party, new_phone, how):
    phone = new_phone().join(party.link, "Kim")
    if how == "asleep":
        phone.sleep()
    elif how == "without a seat":
        party.open(stacked("5D"))
        phone.says("You can join the next one")
    elif how == "freed":
        with party.at_the_big_screen() as room:
            room.service.seating.free("kim")
        phone.says("freed your seat")
    else:
        phone.press("#leave")
        phone.press("#go")
        phone.says("Who are you?")
    with party.at_the_big_screen() as room:
        room.service.say_goodbye()
    if how == "asleep":
        party.pass_seconds(3)
    phone.wake()
    phone.says("out of reach" if how == "asleep" else "The host has stopped", "#state")
    for part in ("#seat", "#door"):
        expect(phone[part]).to_be_hidden()


@pytest.mark.parametrize("how", ["the other leaves", "it joins again"])
def test_that_a_seat_was_taken_is_said_only_while_it_matters(party, new_phone, how):
    old = new_phone().join(party.link, "Ana")
    party.wait_until_offline(old)
    new = new_phone()
    new.page.goto(party.link)
    new.tap("name", "Ana")
    new.press("#is-me")
    new.says("Ana", "#me")
    old.wake()
    old.says("Another phone has taken your seat")
    if how == "the other leaves":
        new.press("#not-me")
        old.offer("name", "Ana").wait_for()
    else:
        old.type_name("Anna")
        old.says("Anna", "#me")
        old.press("#leave")
        old.press("#go")
        old.says("Who are you?")
    old.does_not_say("has taken your seat")


def test_an_old_link_locks_nobody_out_however_often_it_is_loaded(party, new_phone):
    address, code = party.link.split("#")
    phone = new_phone()
    phone.page.goto(f"{address}#OLDCODE")
    for _reload in range(7):
        phone.says("That code is wrong")
        phone.page.reload()
    phone.type_code(code)
    phone.says("Who are you?")


def test_a_lock_out_says_that_it_is_one_and_ends_by_itself(party, new_phone):
    phone = new_phone()
    address = party.link.split("#")[0]
    for guess in "ABCDE":
        assert phone.context.request.post(f"{address}api/seats", data={"code": guess}).status == 403
    phone.page.goto(party.link)
    phone.says("Too many wrong codes")
    phone.does_not_say("That code is wrong")
    party.pass_seconds(60)
    phone.says("Who are you?")


def test_a_code_that_has_been_replaced_is_called_old(party, new_phone):
    phone = new_phone().join(party.link, "Ana")
    with party.at_the_big_screen() as room:
        assert room.service.start_on("127.0.0.1", urlsplit(party.link).port)
    phone.says("That code is no longer in use")


def test_the_lobby_names_a_phone_that_has_gone_offline(party, new_phone):
    ana, bo = (new_phone().join(party.link, name) for name in ("Ana", "Bo"))
    ana.says("Everyone is here!")
    party.wait_until_offline(bo)
    ana.says("Phone offline: Bo.", "#notes")
    ana.does_not_say("Everyone is here!")
    bo.wake()
    ana.says("Everyone is here!")


def test_a_late_guest_is_told_of_the_next_match_and_can_then_join(party, new_phone):
    party.open(stacked("5D"))
    late = new_phone()
    late.page.goto(party.link)
    late.says("You can join the next one")
    with party.at_the_big_screen() as room:
        room.show(Subject.SETUP)
    late.type_name("Kim")
    late.says("Kim", "#me")
