"""The door and the lobby, tried through real requests."""

import pytest

from dropcard_tk.controller.guests.big_screen import Subject
from tests.people.test_names import LIKE_BO_LI
from tests.support import NAMES, read_library, stacked

UNLOCK = "The table is locked. Ask the host to unlock it."


def names(room):
    return [player.name for player in room.service.seating.players]


def free_seats(phone):
    return [seat["name"] for seat in phone.door["seats"] if seat["free"]]


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\0b", "\ud800", "\u200b", *LIKE_BO_LI])
def test_a_name_obeys_the_rules_of_the_keyboard(room, name):
    room.phone("Bo Li")
    status, body = room.phone().join(name)
    assert status == 409
    assert body["error"]
    assert names(room) == ["Bo Li", "Player 2"]


def test_an_eleventh_player_is_refused(room):
    for name in NAMES:
        room.phone(name)
    assert room.phone().join("Kim") == (409, {"error": "The table is full."})


def test_in_a_match_a_phone_sees_the_peoples_seats_and_takes_its_own(room):
    room.open(stacked("5D", lost="AS 2S 3S", robots=[2]))
    phone = room.phone()
    assert not phone.door["may_type"]
    assert free_seats(phone) == ["Ana", "Bo"]
    assert [phone.join(name)[0] for name in ("Chidi", "Kim")] == [409, 409]
    assert phone.join(" bo ")[1]["seat"] == 1
    assert free_seats(room.phone()) == ["Ana"]


def test_the_seats_are_shown_only_for_the_right_code(room):
    assert room.phone().post("seats", code="WRONG")[0] == 403


def test_a_freed_phone_is_told_and_may_return_once_the_table_is_unlocked(room):
    ana, seating = room.phone("Ana"), room.service.seating
    seating.free("ana")
    seating.is_locked = True
    room.repaint()
    assert ana.why_it_has_no_seat == "freed"
    assert ana.join("Ana") == (409, {"error": UNLOCK})
    assert ana.door["words"] == UNLOCK
    seating.is_locked = False
    assert ana.door["words"] == "Tap your name to take your seat."
    assert ana.join("ana")[1]["seat"] == 0


def test_a_seat_can_be_taken_over_only_when_its_phone_is_offline_and_the_table_unlocked(room):
    room.open(stacked("5D"))
    old, new, seating = room.phone("Ana"), room.phone(), room.service.seating
    room.clock.advance(12.9)
    assert new.join("Ana")[0] == 409
    room.clock.advance(0.2)
    seating.is_locked = True
    assert new.join("Ana")[0] == 409
    seating.is_locked = False
    assert new.join("Ana")[1]["seat"] == 0
    assert old.why_it_has_no_seat == "taken"
    assert new.act("draw")[0] == 200


def test_a_phone_renames_its_player_in_set_up_only(room):
    dana, bo = room.phone("Dnaa"), room.phone("Bo")
    assert [dana.post("rename", name=name)[0] for name in ("bo", "", "Dana")] == [409, 409, 200]
    assert names(room) == ["Dana", "Bo"]
    assert bo.press("start")[0] == 200
    assert dana.post("rename", name="Kim")[0] == 409
    assert dana.state["seat"] == 0


def test_joining_again_from_a_seated_phone_makes_no_second_seat(room):
    phone = room.phone("Ana")
    assert phone.join("Anna")[0] == 200
    assert names(room) == ["Anna", "Player 2"]
    assert len(room.service.api.roster.phones) == 1


def test_a_newcomer_leaves_with_their_seat_but_one_from_the_line_up_stays(room):
    room.session.setup_form.rename(0, "Ana")
    ana, _bo, chidi = (room.phone(name) for name in NAMES[:3])
    assert [phone.post("leave")[0] for phone in (ana, chidi)] == [200, 200]
    assert names(room) == ["Ana", "Bo"]
    assert room.session.presence.keys == ["bo"]


def test_leaving_a_match_frees_the_seat_at_once(room):
    room.open(stacked("5D"))
    assert room.phone("Ana").post("leave")[0] == 200
    assert room.phone("Ana").state["seat"] == 0


def test_a_phone_never_gets_the_seat_in_which_the_host_is_typing(room):
    form = room.session.setup_form
    form.editing = 0
    room.phone("Bo")
    form.rename(0, "Ana")
    assert names(room) == ["Ana", "Bo"]


def test_the_name_of_a_player_whom_the_host_removed_is_free_again(room):
    *_others, old = (room.phone(name) for name in NAMES[:3])
    room.session.setup_form.remove(2)
    room.repaint()
    assert old.state["state"] == "no_seat"
    assert room.phone("Chidi").state["seat"] == 2
    assert old.why_it_has_no_seat == "taken"


@pytest.mark.parametrize("missing", ["Player 2", "Bo"])
def test_a_phone_cannot_start_without_someone_and_says_who(room, missing):
    room.show(Subject.SETUP)
    room.session.setup_form.rename(1, missing)
    ana = room.phone("Ana")
    assert ana.press("start")[0] == 409
    assert f"No phone yet: {missing}." in ana.state["notes"][0]
    room.phone("Bo")
    assert ana.state["notes"] == ["Everyone is here!"]
    assert ana.press("start")[0] == 200


def test_a_known_person_takes_their_seat_from_a_phone_with_all_that_they_have(room):
    people = room.session.people
    ana = people.add("Ana")
    people.edit(
        ana, lambda old: old._replace(character="cat", hats=frozenset({"chef"}), hat="chef")
    )
    before = people.current(ana)
    phone, _bo = room.phone("ANA"), room.phone("Bo")
    assert (
        phone.state["players"][0].items()
        >= {"name": "Ana", "character": "cat", "hat": "chef"}.items()
    )
    assert phone.press("start")[0] == 200
    assert room.table.position.setup.players[0].person_id == ana.id
    assert people.current(ana) == before


def test_a_new_name_on_a_phone_renames_no_stored_person(room):
    ana = room.session.people.add("Ana")
    phone, _bo = room.phone("Ana"), room.phone("Bo")
    assert phone.post("rename", name="Kim")[0] == 200
    assert phone.press("start")[0] == 200
    assert [person.name for person in room.session.people.known] == ["Ana", "Kim", "Bo"]
    assert room.table.position.setup.players[0].person_id != ana.id


def test_a_phone_keeps_its_seat_when_the_host_renames_its_person(room):
    room.open(stacked("5D"))
    files, people = read_library(room.session).files, room.session.people
    phone = room.phone("Ana")
    room.show(Subject.OTHER)
    people.rename(people.directory.named("Ana"), "Anna", files)
    room.show(Subject.TABLE)
    room.clock.advance(1)
    assert phone.state["players"][phone.state["seat"]]["name"] == "Anna"
    assert phone.act("draw")[0] == 200


def test_a_new_name_on_a_phone_leaves_the_hosts_player_at_the_table(room):
    room.session.setup_form.rename(0, "Ana")
    phone = room.phone("Ana")
    assert not phone.state["may_rename"]
    assert phone.post("rename", name="Bo")[0] == 200
    assert (names(room), phone.state["seat"]) == (["Ana", "Bo"], 1)
    assert room.session.presence.keys == ["bo"]
    assert phone.state["may_rename"]


def test_only_a_plain_join_takes_a_sleepers_seat_and_leaving_it_removes_nobody(room):
    sam, bo = room.phone("Sam"), room.phone("Bo")
    room.clock.advance(14)
    assert bo.state
    other = room.phone()
    asking = other.post("join", code=other.code, name="sam", take_over=False)
    for status, body in (bo.post("rename", name="Sam"), asking):
        assert (status, body["asleep"]) == (409, "Sam")
    assert room.service.api.roster.find(sam.token)
    assert other.join("Sam")[1]["seat"] == 0
    assert other.post("leave")[0] == 200
    assert names(room) == ["Sam", "Bo"]


def test_the_door_offers_known_people_only_while_they_could_join(room):
    for name in ("Zoe", "Kim", "Ana"):
        room.session.people.add(name)
    phone = room.phone("Kim")
    assert [person["name"] for person in phone.door["people"]] == ["Ana", "Zoe"]
    room.open(stacked("5D"))
    assert phone.door["people"] == []


@pytest.mark.parametrize("is_them", [True, False])
def test_a_guests_character_is_stored_only_when_the_match_starts(room, is_them):
    people = room.session.people
    people.set_character(people.add("Bob"), "owl")
    phone, _ana = room.phone("Bob"), room.phone("Ana")
    assert phone.post("character", character="lion")[0] == 200
    assert (phone.state["players"][0]["character"], people.known[0].character) == ("lion", "owl")
    if not is_them:
        phone.post("leave")
        phone = room.phone("Bob")
    assert phone.press("start")[0] == 200
    seat = room.table.position.setup.players[phone.state["seat"]]
    assert seat.character == people.known[0].character == ("lion" if is_them else "owl")


def test_a_guest_who_says_that_they_are_new_is_told_of_a_known_name(room):
    people = room.session.people
    people.set_character(people.add("Cy"), "owl")
    seated, other = room.phone("Cx"), room.phone()
    joining = other.post("join", code=other.code, name="cy", is_new=True)
    for status, body in (joining, seated.post("rename", name="cy", is_new=True)):
        assert (status, body["known"]) == (409, {"name": "Cy", "character": "owl", "hat": ""})
    assert other.join("cy")[0] == 200
    assert names(room) == ["Cx", "Cy"]
