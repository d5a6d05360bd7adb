import pytest
from PIL import ImageChops


@pytest.mark.parametrize("key", ["felt 1", "back 2", "four_colours 1", "large_text 1"])
def test_settings_have_a_live_preview_and_are_kept(launch, key):
    app = launch()
    app.click("settings")
    app.click("group 2")
    preview = (620, 100, 900, 600)
    before = app.screenshot().crop(preview)
    app.click(key)
    assert ImageChops.difference(before, app.screenshot().crop(preview)).getbbox()
    assert launch().session.settings == app.session.settings
