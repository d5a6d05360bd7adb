import pytest

from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.settings import Speed
from tests.support import stacked


@pytest.mark.parametrize("keys", ["menu,tips,back", "menu,settings,tips 0,back"])
def test_turning_tips_on_starts_them_again_from_any_place(launch, keys):
    app = launch(tips=False, tips_seen=frozenset({"draw"}))
    app.open(stacked("5D"))
    for key in keys.split(","):
        app.click(key)
    assert "The lost cards hide in this row" in app.text


def test_each_tip_shows_once_never_blocks_enter_and_can_return(launch):
    app = launch(speed=Speed.OFF)
    tip = "The lost cards hide in this row"
    app.open(stacked("5D"))
    assert tip in app.text
    app.press("Return")
    assert app.position.seen.phase is Phase.MOVE
    app.open(stacked("6D"))
    assert tip not in app.text
    app.press("Mod-comma")
    app.click("tips 0")
    app.press("Escape")
    assert tip in app.text
    for key in ("menu", "tips", "back"):
        app.click(key)
    assert tip not in app.text
    assert "Ana, draw the top card" in app.text
