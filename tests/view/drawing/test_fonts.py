import sys

import pytest

from tests.support import (
    run_dropcard,
)
from tooling.system import virtual_screen


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's font may stand in")
def test_bold_text_is_in_the_cards_own_lettering(app):
    assert app.window.fonts.font(20, bold=True)[0] == "Roboto Slab"


@pytest.mark.skipif(sys.platform != "linux", reason="needs an X server with another resolution")
@pytest.mark.long
def test_at_192_dpi_cards_text_and_dialogs_double_together():
    code = """
import os, pathlib
from tests.view.driver import Driver
app = Driver(pathlib.Path(os.environ["DROPCARD_HOME"]), size=None)
app.navigator.ask("Title", "Some words in a dialog", {"OK": None})
left, _, right, _ = app.window.canvas.bbox(app.window.canvas.find_all()[-2])
menu_text = app.root.tk.call("font", "measure", "TkMenuFont", "Saved matches and scores")
print(app.scene.px(100), right - left, menu_text, app.scene.size[0])"""
    sizes = []
    for dpi in (96, 192):
        with virtual_screen("3840x2160", dpi) as display:
            printed = run_dropcard(code=code, env={"DISPLAY": display}).stdout
        sizes.append([int(number) for number in printed.split()])
    assert [large / small for small, large in zip(*sizes, strict=True)] == pytest.approx(
        [2, 2, 2, 2], rel=0.1
    )
