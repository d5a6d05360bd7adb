from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.players import NameProblem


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
    assert (form.setup, form.problems) == (None, [NameProblem.BLANK, None])
    form.set_seats(3)
    assert [player.name for player in form.players] == ["", "Player 2", "  Cy "]
    form.rename(0, "Ana")
    form.swap(0, 2)
    assert form.setup.names == ("Cy", "Player 2", "Ana")
