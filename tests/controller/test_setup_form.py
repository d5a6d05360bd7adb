from functools import partial
from random import Random

import pytest

from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.cast import ANIMALS, ROBOTS, cast
from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import Level, NameProblem, Player
from dropcard_tk.storage.settings import Settings, save_settings
from tests.support import new_session, setup_for, stacked, write_save


def test_default_names_never_clash():
    form = SetupForm(None)
    form.rename(0, "player 3")
    form.set_seats(99)
    assert len(form.setup.players) == 10


def test_nothing_typed_is_lost():
    form = SetupForm(None)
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


def test_a_computer_takes_a_robots_name_and_gives_the_person_back():
    form = SetupForm(None)
    form.rename(1, "Grandma")
    form.toggle_computer(1)
    assert form.setup.names == ("Player 1", "Bolt")
    assert characters(form)[1] == "robot-medium-0"
    form.make_robot(1, Level.HARD)
    assert form.setup.names[1] == "Vector"
    form.toggle_computer(1)
    assert form.setup.names[1] == "Grandma"
    assert characters(form) == ["fox", "bear"]


@pytest.mark.parametrize("level", Level)
def test_ten_robots_of_one_level_have_their_own_names_and_colours(level):
    form = SetupForm(None)
    form.set_seats(10)
    for seat in range(10):
        form.make_robot(seat, level)
    assert len(set(form.setup.names)) == len({ROBOTS[c][1] for c in characters(form)}) == 10


def test_a_computer_from_an_old_set_up_gives_up_the_persons_name():
    assert SetupForm(setup_for(computers=[1])).setup.names == ("Ana", "Bolt")


def test_a_name_keeps_its_character_from_match_to_match(home):
    session = new_session(home)
    session.setup_form.rename(0, "Ana")
    session.setup_form.make_animal(0, "panda")
    session.start(session.setup_form.setup)
    session.start(setup_for(("Cy", "Di")))
    form = (later := new_session(home)).setup_form
    form.rename(1, " ANA")
    assert characters(form)[1] == "panda"
    later.open(write_save(home / "old.json", stacked("")))
    assert later.game.position.setup.players[0].character == "panda"


def test_a_regular_takes_an_unnamed_seat_first_and_is_offered_once():
    form = SetupForm(None, {"ana": "bear"})
    past = [Player("Ana"), Player("ana"), Player("Player 3"), Player("Bolt", True), Player("Cy")]
    ana, cy = form.regulars(past)
    form.add_player(ana)
    assert form.setup.names == ("Ana", "Player 2")
    assert characters(form) == ["bear", "fox"]
    assert form.regulars(past) == [cy]


def test_whatever_is_done_everyone_has_a_character_of_their_own():
    chance, form = Random(1), SetupForm(None, {"ana": "fox", "bo": "fox"})
    for _ in range(3000):
        seat = chance.randrange(len(form.players))
        chance.choice(
            [
                partial(form.set_seats, chance.randint(2, 10)),
                partial(form.toggle_computer, seat),
                partial(form.make_robot, seat, chance.choice(list(Level))),
                partial(form.make_animal, seat, chance.choice(ANIMALS)),
                partial(form.add_player, Player(chance.choice(["Ana", "Bo"]), character="fox")),
                partial(form.remove, seat),
                partial(form.swap, seat, 0),
            ]
        )()
        assert [player.character for player in cast(form.players, {})] == characters(form)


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
    session.start(form.setup)
    form = (session := new_session(home)).setup_form
    form.set_seats(2)
    assert form.wins_needed == 2
    form.set_wins_needed(2)
    session.start(form.setup)
    form = new_session(home).setup_form
    form.set_seats(9)
    assert form.wins_needed == 2


def test_a_last_set_up_from_1_0_keeps_its_one_round(home):
    save_settings(home / "settings.json", Settings(last_setup=setup_for()))
    assert new_session(home).setup_form.wins_needed == 1
