import pytest

from dropcard_tk.engine.players import NameProblem
from dropcard_tk.people.names import looks_like_correction, name_key
from tests.support import Family, new_form, new_session, open_file, scores, stacked, write_save

# With a zero-width space, a no-break space, two spaces, and a soft hyphen.
LIKE_BO_LI = "Bo\u200b Li", "Bo\xa0Li", "Bo  Li", "bo l\xadi"


@pytest.mark.parametrize("name", LIKE_BO_LI)
def test_the_host_cannot_start_with_names_that_only_look_alike(home, name):
    form = new_form(home)
    form.rename(0, "Bo Li")
    form.rename(1, name)
    assert form.problems == [None, NameProblem.REPEATED]
    assert form.setup is None


@pytest.mark.parametrize(
    ("one", "other"), [("Zoë", "Zoe"), ("Bo Li", "BoLi"), ("Аня", "Аля"), ("Tom", "Том")]
)
def test_names_that_people_can_tell_apart_differ(one, other):
    assert name_key(one) != name_key(other)


def test_tom_in_two_alphabets_is_two_people_and_arabics_twins_are_one(home):
    family = Family(home)
    family.play(("Tom", "\u0639\u0644\u064a"), winner=0)
    family.play(("Том", "\u0639\u0644\u06cc"), winner=0)
    expected = {"Tom": (1, 1), "Том": (1, 1), "\u0639\u0644\u064a": (0, 2)}
    assert scores(family.session) == expected


def test_a_save_whose_names_read_the_same_still_opens_with_both(home):
    session = new_session(home)
    session.people.add("Bo Li")
    open_file(session, write_save(home / "old.json", stacked("", names=("Bo Li", "Bo  Li"))))
    assert session.matches.current.position.setup.names == ("Bo Li", "Bo  Li")


@pytest.mark.parametrize("name", ["Player 2", " player  2", "Spieler 2"])
def test_nobody_can_take_a_seats_name_as_their_own(home, name):
    people = new_session(home).people
    assert people.name_problem(name, None) is NameProblem.DEFAULT
    assert people.name_problem(name, people.add("Ana")) is NameProblem.DEFAULT


@pytest.mark.parametrize(
    ("old", "new", "is_correction"),
    [
        *(("Lily", "Lilly", True), ("Dnaa", "Dana", True), ("Zoe", "Zoë", True)),
        *(("Mum", "Zac", False), ("Mum", "Max", False), ("Sam", "Pam", False)),
    ],
)
def test_a_correction_is_close_to_the_old_name(old, new, is_correction):
    assert looks_like_correction(old, new) == is_correction
