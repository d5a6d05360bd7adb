"""Nobody loses a seat or a name by accident."""

import pytest
from playwright.sync_api import expect

from tests.support import stacked


def at_the_door(party, new_phone):
    phone = new_phone()
    phone.page.goto(party.link)
    return phone


def rename(phone, name):
    phone["#new-name"].fill(name)
    phone.press("#use-new-name")


def test_a_wrong_name_is_given_back_and_its_player_stays(party, new_phone):
    with party.at_the_big_screen() as room:
        room.session.setup_form.rename(0, "Ana")
    bo = new_phone().sit(party.link, "Ana")
    expect(bo["#rename"]).to_be_hidden()
    bo.press("#not-me")
    expect(bo["#name"]).to_have_value("")
    bo.type_name("Bo")
    bo.says("Bo", "#me")
    assert party.names == ["Ana", "Bo"]


@pytest.mark.parametrize("is_them", [True, False])
def test_the_name_of_a_sleeping_phone_is_asked_about_first(party, new_phone, is_them):
    sleeper = new_phone().join(party.link, "Sam")
    party.wait_until_offline(sleeper)
    other = at_the_door(party, new_phone)
    other.type_name("sam")
    other.says("Is this you?")
    other.press("#is-me" if is_them else "#is-not-me")
    other.says("Choose your character" if is_them else "Type another name")
    sleeper.wake()
    sleeper.says("Another phone has taken your seat" if is_them else "Choose your character")


def test_the_question_goes_when_the_sleeper_wakes(party, new_phone):
    party.open(stacked("5D"))
    sleeper = new_phone().sit(party.link, "Ana")
    party.wait_until_offline(sleeper)
    other = at_the_door(party, new_phone)
    other.tap("name", "Ana")
    other.says("Is this you?")
    sleeper.wake()
    other.says("Ana is back on their own phone.")
    other.does_not_say("Type another name")
    sleeper.says("Your turn")


def test_a_rename_never_takes_a_sleepers_seat(party, new_phone):
    sleeper, bo = (new_phone().join(party.link, name) for name in ("Sam", "Bo"))
    party.wait_until_offline(sleeper)
    with bo.page.expect_response("**/api/rename") as answer:
        rename(bo, "Sam")
    assert answer.value.status == 409
    bo.says("Someone here is already called Sam", "#alert")
    sleeper.wake()
    sleeper.says("Sam", "#me")
    assert party.names == ["Sam", "Bo"]


def test_a_second_sam_is_asked_for_another_name_until_they_type_one(party, new_phone):
    new_phone().join(party.link, "Sam")
    second = at_the_door(party, new_phone)
    second["[data-name=Sam]"].wait_for()
    second.type_name("Sam")
    second.says("Someone here is already called Sam. Type another name.", "#alert")
    second["#name"].fill("Sam B")
    expect(second["#alert"]).to_be_empty()


@pytest.mark.parametrize("is_offline", [False, True])
def test_leaving_asks_first_and_works_offline_too(party, new_phone, is_offline):
    ana = new_phone().join(party.link, "Ana")
    leave = "#leave"
    if is_offline:
        ana.context.set_offline(True)
        leave = "#leave-offline"
    ana.press(leave)
    ana.says("Leave the table?")
    ana.press("#stay")
    assert "Ana" in party.names
    ana.press(leave)
    ana.press("#go")
    expect(ana[leave]).to_be_hidden()
    ana.context.set_offline(False)
    ana.says("Who are you?")
    assert "Ana" not in party.names


def test_a_corrected_name_is_the_one_that_is_offered_next_time(party, new_phone):
    dana = new_phone().join(party.link, "Dnaa")
    dana.says("No phone yet: Player 2")
    rename(dana, "Dana")
    dana.says("Dana", "#me")
    dana.press("#leave")
    dana.press("#go")
    for _visit in ("at once", "after a reload"):
        dana.says("Who are you?")
        expect(dana["#name"]).to_have_value("Dana")
        dana.page.reload()


@pytest.mark.parametrize("written", ["{link}", " {link} ", "{address} # {code}"])
def test_the_whole_link_may_be_pasted_into_the_code_box(party, new_phone, written):
    address, code = party.link.split("#")
    phone = new_phone()
    phone.page.goto(address)
    phone.type_code(written.format(link=party.link, address=address, code=code))
    phone.says("Who are you?")


def test_a_pasted_link_may_lead_to_the_hosts_new_port(party, new_phone):
    phone = new_phone().join(party.link, "Ana")
    phone.wait_until_polling()
    with party.at_the_big_screen() as room:
        assert room.service.start_on("127.0.0.1", 0)
    phone["#code"].fill(party.link)
    phone["#code"].press("Enter")
    phone.says("Who are you?")


def test_a_returning_guest_taps_their_person_and_has_their_character_and_hat(party, new_phone):
    with party.at_the_big_screen() as room:
        people = room.session.people
        looks = {"character": "cat", "hats": frozenset({"chef"}), "hat": "chef"}
        people.edit(people.add("Ana"), lambda old: old._replace(**looks))
    ana = new_phone().sit(party.link, "Ana")
    assert "hats/chef.png" in ana["#me .face.cat"].get_attribute("style")
    expect(ana["#not-me"]).to_be_visible()


@pytest.mark.parametrize("is_them", [True, False])
@pytest.mark.parametrize("is_correcting", [False, True])
def test_a_typed_name_that_the_game_knows_is_asked_about(party, new_phone, is_correcting, is_them):
    with party.at_the_big_screen() as room:
        room.session.people.set_character(room.session.people.add("Cy"), "owl")
    if is_correcting:
        phone = new_phone().join(party.link, "Cx")
        rename(phone, "cy")
    else:
        phone = at_the_door(party, new_phone)
        phone.type_name("cy")
    phone.says("Is this you?")
    expect(phone["#sleeper .face.owl"]).to_be_visible()
    phone.does_not_say("offline")
    phone.press("#is-me" if is_them else "#is-not-me")
    phone.says(*(("Cy", "#me") if is_them else ("Type another name",)))
    assert ("Cy" in party.names) == is_them


def test_thats_not_me_leaves_the_person_as_they_were(party, new_phone):
    with party.at_the_big_screen() as room:
        room.session.people.set_character(room.session.people.add("Bob"), "owl")
    phone = new_phone().sit(party.link, "Bob")
    phone.tap("character", "lion")
    expect(phone["#me .face.lion"]).to_be_visible()
    phone.press("#not-me")
    expect(phone['[data-name="Bob"] .face.owl']).to_be_visible()
