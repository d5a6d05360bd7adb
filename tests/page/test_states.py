"""Joining, leaving and losing the host, as a guest meets them."""

from playwright.sync_api import expect

from dropcard_tk.controller.big_screen import Subject
from dropcard_tk.engine.actions import Draw
from dropcard_tk.text import set_language
from dropcard_tk.text.languages import LANGUAGES
from tests.page.browser import Phone
from tests.support import bare, stacked


def names(party):
    with party.at_the_big_screen() as room:
        return [player.name for player in room.host.api.seating.players]


def test_that_the_host_has_stopped_stays_on_show(party, new_phone):
    party.open(stacked("5D"))
    ana = new_phone().sit(party.link, "Ana")
    ana.says("Your turn")
    with party.at_the_big_screen() as room:
        room.host.stop()
    ana.says("The host has stopped")
    for _try in range(3):
        ana.page.wait_for_event("requestfailed")
    ana.says("The host has stopped")
    expect(ana["#seat"]).to_be_hidden()


def test_a_typed_code_outlasts_a_reload_and_a_freed_phone_finds_its_way_back(party, new_phone):
    party.open(stacked("5D"))
    ana, (address, code) = new_phone(), party.link.split("#")
    ana.page.goto(address)
    for typed in ("WRONG", f"# {code.lower()}"):
        ana["#code"].fill(typed)
        ana["#code-form button"].click()
        ana.says("That code is wrong" if typed == "WRONG" else "Tap your name")
    ana.tap("name", "Ana")
    ana.says("Your turn")
    ana.page.goto(address)
    ana.says("Your turn")
    with party.at_the_big_screen() as room:
        room.host.api.seating.free("ana")
        room.host.api.seating.is_locked = True
    ana.says("The host has freed your seat")
    ana.says("Ask the host to unlock")
    with party.at_the_big_screen() as room:
        room.host.api.seating.is_locked = False
    ana.tap("name", "Ana")
    ana.says("Your turn")


def test_a_join_is_retried_and_a_lost_answer_seats_once(party, new_phone):
    ana = new_phone()
    ana.page.goto(party.link)
    ana.lose_next_answer("/api/join")
    ana.page.route("**/api/join", lambda route: route.abort(), times=2)
    ana.type_name("Ana")
    ana.says("Ana", "#me")
    assert names(party) == ["Ana", "Player 2"]


def test_two_tabs_have_one_seat(party, new_phone):
    first = new_phone()
    first.page.goto(party.link)
    second = Phone(first.context).join(party.link, "Ana")
    first.says("Ana", "#me")
    second.says("Ana", "#me")
    assert names(party) == ["Ana", "Player 2"]


def test_a_guest_mends_a_name_learns_who_is_missing_and_leaves(party, new_phone):
    dana = new_phone().join(party.link, "Dnaa")
    dana.says("No phone yet: Player 2")
    dana["#new-name"].fill("Dana")
    dana["#rename button"].click()
    dana.says("Dana", "#me")
    new_phone().join(party.link, "Bo")
    expect(dana.offer("press", "start")).to_be_visible()
    dana["#leave"].click()
    dana.says("Who are you?")
    assert "Dana" not in names(party)


def test_an_offline_seat_is_taken_over_and_its_old_phone_is_told(party, new_phone):
    party.open(stacked("5D"))
    old = new_phone().sit(party.link, "Ana")
    old.context.set_offline(True)
    old.says("out of reach")
    with party.at_the_big_screen() as room:
        room.clock.advance(14)
    new_phone().sit(party.link, "Ana").says("Your turn")
    old.context.set_offline(False)
    old.says("Another phone has taken your seat")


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
