from functools import partial
from random import Random

import pytest

from dropcard_tk.engine.cast import ANIMALS, ROBOTS, cast
from dropcard_tk.engine.players import Level, NameProblem, Player
from dropcard_tk.engine.rules import Rules
from tests.support import (
    Family,
    copy_fixture,
    new_form,
    new_session,
    open_file,
    read_library,
    setup_for,
    stacked,
    start_from_form,
    write_save,
)


def test_default_names_never_clash(home):
    form = new_form(home)
    form.rename(0, "player 3")
    form.set_seats(99)
    assert len(form.setup.players) == 10


def test_nothing_typed_is_lost(home):
    form = new_form(home)
    form.set_seats(3)
    form.rename(2, "  Cy ")
    form.rename(0, "")
    form.set_seats(0)
    assert form.setup is None
    assert form.problems == [NameProblem.BLANK, None]
    form.set_seats(3)
    assert [player.name for player in form.players] == ["", "Player 2", "  Cy "]
    form.rename(0, "Ana")
    form.swap(0, 2)
    assert form.setup.names == ("Cy", "Player 2", "Ana")


def characters(form):
    return [player.character for player in form.players]


def test_a_robot_takes_a_robots_name_and_gives_the_person_back(home):
    form = new_form(home)
    form.rename(1, "Grandma")
    form.toggle_robot(1)
    assert form.setup.names == ("Player 1", "Bolt")
    assert characters(form)[1] == "robot-medium-0"
    form.make_robot(1, Level.HARD)
    assert form.setup.names[1] == "Vector"
    form.toggle_robot(1)
    assert form.setup.names[1] == "Grandma"
    assert characters(form) == ["fox", "bear"]


@pytest.mark.parametrize("level", Level)
def test_ten_robots_of_one_level_have_their_own_names_and_colours(home, level):
    form = new_form(home)
    form.set_seats(10)
    for seat in range(10):
        form.make_robot(seat, level)
    assert len(set(form.setup.names)) == len({ROBOTS[c][1] for c in characters(form)}) == 10


def test_a_robot_from_an_old_set_up_gives_up_the_persons_name(home):
    assert new_form(home, setup_for(robots=[1])).setup.names == ("Ana", "Bolt")


def test_a_name_keeps_its_character_from_match_to_match(home):
    session = new_session(home)
    session.setup_form.rename(0, "Ana")
    session.setup_form.make_animal(0, "panda")
    start_from_form(session)
    start_from_form(session, setup_for(("Cy", "Di")))
    form = (later := new_session(home)).setup_form
    form.rename(1, " ANA")
    assert characters(form)[1] == "panda"
    open_file(later, write_save(home / "old.json", stacked("")))
    assert later.matches.current.position.setup.players[0].character == "panda"


def test_a_known_person_takes_an_unnamed_seat_first_and_is_then_not_offered(home):
    session = new_session(home)
    people = session.people
    people.set_character(people.add("Ana"), "bear")
    cy = people.add("Cy")
    form = session.setup_form
    form.add_player(form.usual("ANA"))
    assert form.setup.names == ("Ana", "Player 2")
    assert characters(form) == ["bear", "fox"]
    assert form.not_seated(people.known) == [cy]


@pytest.fixture
def upgraded(home):
    """Its last set-up was Lily, a rabbit, and Bo."""
    copy_fixture("2.1", home)
    return new_session(home)


def type_name(form, seat, name):
    form.type_in(seat)
    for length in range(len(name) + 1):
        form.rename(seat, name[:length])


def test_typing_over_a_known_name_seats_someone_else(upgraded):
    form, lily = upgraded.setup_form, upgraded.people.directory.named("Lily")
    type_name(form, 0, "Anabel")  # On the way, this is Ana.
    assert form.rename_offer is None
    start_from_form(upgraded)
    assert upgraded.people.directory.named("Lily") == lily
    animals = [person.character for person in upgraded.people.known]
    assert len(set(animals)) == len(animals) == 5


def test_the_offer_makes_it_a_rename(upgraded):
    form, lily = upgraded.setup_form, upgraded.people.directory.named("Lily")
    type_name(form, 0, "Lilly")
    form.swap(0, 1)
    form.accept_rename(form.rename_offer, read_library(upgraded).files)
    assert form.rename_offer is None
    assert (form.person_at(1).id, characters(form)[1]) == (lily.id, "rabbit")


@pytest.mark.parametrize("typed", ["Ana", "Lily", "", "Bo", "Player 1", "Zac", "Luke"])
def test_no_rename_is_offered_for_a_name_that_is_no_correction(upgraded, typed):
    type_name(upgraded.setup_form, 0, typed)
    assert upgraded.setup_form.rename_offer is None


def test_the_seats_follow_a_rename_and_a_merge_made_elsewhere(upgraded):
    form, people, files = upgraded.setup_form, upgraded.people, read_library(upgraded).files
    people.rename(people.directory.named("Lily"), "Lilly", files)
    form.follow_people()
    assert (form.setup.names, form.rename_offer) == (("Lilly", "Bo"), None)
    people.merge(people.directory.named("Bo"), people.directory.named("Lilly"), files)
    form.follow_people()
    assert form.setup.names == ("Lilly", "Player 2")


def test_a_name_that_only_the_old_settings_know_keeps_its_animal(upgraded):
    type_name(upgraded.setup_form, 0, "Visitor")
    assert characters(upgraded.setup_form)[0] == "koala"


def test_two_people_with_one_animal_both_keep_it_after_a_match_together(upgraded):
    people = upgraded.people
    people.set_character(people.directory.named("Bo"), "rabbit")
    upgraded.setup_form.follow_people()
    shown = characters(upgraded.setup_form)
    start_from_form(upgraded)
    assert [player.character for player in upgraded.matches.current.position.setup.players] == shown
    assert [people.directory.named(name).character for name in ("Lily", "Bo")] == ["rabbit"] * 2


def test_whatever_is_done_everyone_has_a_character_of_their_own(home):
    session = new_session(home)
    people = session.people
    for name in ("Ana", "Bo"):
        people.set_character(people.add(name), "fox")
    chance, form = Random(1), session.setup_form
    for _ in range(3000):
        seat = chance.randrange(len(form.players))
        chance.choice(
            [
                partial(form.set_seats, chance.randint(2, 10)),
                partial(form.toggle_robot, seat),
                partial(form.make_robot, seat, chance.choice(list(Level))),
                partial(form.make_animal, seat, chance.choice(ANIMALS)),
                partial(form.add_player, Player(chance.choice(["Ana", "Bo"]), character="fox")),
                partial(form.remove, seat),
                partial(form.swap, seat, 0),
            ]
        )()
        assert [player.character for player in cast(form.players)] == characters(form)


def test_wins_needed_follows_the_table_until_someone_changes_it(home):
    session = new_session(home)
    form, wins = session.setup_form, []
    for seats, rules in (
        (2, Rules.CLASSIC),
        (3, Rules.MEMORY),
        (6, Rules.HIDE),
        (4, Rules.CLASSIC),
    ):
        form.set_seats(seats)
        form.rules = rules
        wins.append(form.wins_needed)
    assert wins == [2, 2, 1, 3]
    start_from_form(session)
    form = (session := new_session(home)).setup_form
    form.set_seats(2)
    assert form.wins_needed == 2
    form.set_wins_needed(2)
    start_from_form(session)
    form = new_session(home).setup_form
    form.set_seats(9)
    assert form.wins_needed == 2


def test_a_last_set_up_from_1_0_keeps_its_one_round(home):
    new_session(home).change_settings(last_setup=setup_for())
    assert new_session(home).setup_form.wins_needed == 1


def test_any_name_over_a_default_one_that_has_earned_something_is_offered_as_a_rename(home):
    family = Family(home)
    family.play(("Player 1", "Player 2"), winner=0)
    form = family.session.setup_form
    type_name(form, 1, "Bo")
    assert form.rename_offer is None
    type_name(form, 0, "Zac")
    assert form.rename_offer == (family["Player 1"], "Zac")


def test_taking_someones_animal_changes_only_the_one_who_takes_it(upgraded):
    bo = upgraded.people.directory.named("Bo")
    upgraded.setup_form.make_animal(0, bo.character)
    assert characters(upgraded.setup_form) == [bo.character, "rabbit"]
    assert upgraded.people.directory.named("Bo") == bo
