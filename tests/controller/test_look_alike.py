import pytest

from dropcard_tk.controller.look_alike import appearance
from dropcard_tk.engine.players import NameProblem
from tests.support import new_form

# With a zero-width space, a no-break space, two spaces, a soft hyphen, Cyrillic, and full width.
LIKE_BO_LI = "Bo\u200b Li", "Bo\xa0Li", "Bo  Li", "bo l\xadi", "\u0412\u043e Li", "\uff22o Li"


@pytest.mark.parametrize("name", LIKE_BO_LI)
def test_the_host_cannot_start_with_names_that_only_look_alike(home, name):
    form = new_form(home)
    form.rename(0, "Bo Li")
    form.rename(1, name)
    assert form.problems == [None, NameProblem.REPEATED]
    assert form.setup is None


@pytest.mark.parametrize(("one", "other"), [("Zoë", "Zoe"), ("Bo Li", "BoLi"), ("Аня", "Аля")])
def test_names_that_people_can_tell_apart_differ(one, other):
    assert appearance(one) != appearance(other)
