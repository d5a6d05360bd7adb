import pytest
from PIL import ImageChops

from dropcard_tk.controller.table.mood import Mood
from tests.support import stacked

LOST = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S"


@pytest.mark.parametrize("players", [2, 6, 10])
def test_reactions_show_for_a_moment_cover_no_card_and_are_not_spoken(launch, players):
    app = launch()
    app.open(stacked("5D", lost=" ".join(LOST.split()[:players])))
    before, said = app.screenshot(), list(app.scene.spoken)
    for seat in range(players):
        app.session.matches.table.react(seat, Mood.DELIGHTED)
    changed = ImageChops.difference(before, app.screenshot())

    def has_changed(box):
        edges = box.x, box.y, box.right, box.bottom
        return changed.crop(tuple(map(app.scene.px, edges))).getbbox() is not None

    for place in app.screen.layout.seats:
        assert has_changed(place.bubble)
        assert not has_changed(place.card)
    assert app.window.compose().spoken == said
    app.wait(2)
    assert app.screenshot() == before
