import pytest

from tests.support import LANGUAGES_TO_MEASURE, stacked
from tests.view.tour import assert_nothing_is_clipped

NINE_BOTH_WAYS = stacked("10D 2C 3C 4C 5C 6C 7C 8C 9C 2H 9H", "draw", "down")


@pytest.mark.parametrize("language", LANGUAGES_TO_MEASURE)
def test_a_direction_button_has_only_its_arrow_and_number(launch, language):
    app = launch(language=language, large_text=True, tips=False)
    app.open(NINE_BOTH_WAYS)
    scene = app.scene
    assert_nothing_is_clipped(app)
    for key, icon, outwards in (("up", "left", -1), ("down", "right", 1)):
        box = scene.find(key).box
        labels = [it for it in scene.labels if box.contains(it.x / scene.unit, it.y / scene.unit)]
        (number,) = labels
        sprites = [it for it in scene.static if box.contains(it.x / scene.unit, it.y / scene.unit)]
        (arrow,) = (sprite for sprite in sprites if sprite.picture.arguments[0] == icon)
        assert number.text == "9"
        assert outwards * number.x < outwards * arrow.x
    app.open(stacked("10D", "draw"))
    assert_nothing_is_clipped(app)
