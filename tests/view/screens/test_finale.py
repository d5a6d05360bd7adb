import pytest

from dropcard_tk.controller.table.summary import Mood
from dropcard_tk.storage.settings import Speed
from tests.support import NAMES, random_match, setup_for, stacked


def seated(app):
    return [
        (seat.face.x, name)
        for seat, name in zip(app.screen.layout.seats, app.position.setup.names, strict=True)
    ]


def test_a_rematch_changes_only_who_starts_even_after_a_restart(launch):
    app = launch(speed=Speed.OFF)
    app.open(stacked("2S", "draw", lost="AS 2S 3S"))
    before = set(seated(app)), set(app.screen.layout.characters)
    for key in ("results", "rematch"):
        app.click(key)
    again = launch()
    again.press("Return")
    for window in (app, again):
        assert window.position.setup.names == ("Bo", "Chidi", "Ana")
        assert (set(seated(window)), set(window.screen.layout.characters)) == before
        assert [mood for _, mood in window.faces] == [Mood.CALM, Mood.HOPEFUL, Mood.CALM]


@pytest.mark.parametrize("seats", [2, 3, 10])
def test_everyone_who_ties_stands_on_the_podium(launch, seats):
    app = launch(speed=Speed.OFF)
    app.open(random_match(1, setup_for(NAMES[:seats])))
    app.click("results")
    podium = [sprite for sprite in app.scene.static if sprite.x < 590]
    assert sum(sprite.picture.draw.__name__ == "_on_disc" for sprite in podium) == seats
    steps = {s.picture.arguments[1] for s in podium if s.picture.draw.__name__ == "plinth"}
    assert len(steps) == 2


def test_a_long_name_is_whole_where_there_is_room(launch):
    app = launch(speed=Speed.OFF)
    names = "Evangeline Featherstone", "Alexandria Montgomery"
    app.open(match := random_match(1, setup_for(names)))
    app.click("results")
    winner, other = names[match.winner], names[1 - match.winner]
    lines = {label.text for label in app.scene.labels}
    assert lines >= {*winner.split(), *other.split(), other}  # both plinths, and the tally
    app.press("Mod-b")
    assert {label.text for label in app.scene.labels} >= set(winner.split())
