import gc
from threading import current_thread, main_thread

import pytest
from PIL import Image
from PIL.ImageTk import PhotoImage

from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.picture import picture
from dropcard_tk.view.drawing.threads import run_in_background


def test_an_image_that_a_worker_collects_is_deleted_on_tks_thread(
    app, monkeypatch, forget_recent_images, tk_images
):
    deleted_on = []

    def delete(image, delete=PhotoImage.__del__):
        deleted_on.append(current_thread())
        if current_thread() is main_thread():  # elsewhere it would wait for Tk's thread
            delete(image)

    forget_recent_images()
    before = tk_images()
    cycle = [app.window.painter.photos.of(shapes.glyph("star", 77, theme.GOLD))]
    cycle.append(cycle)
    assert len(tk_images() - before) == 1
    monkeypatch.setattr(PhotoImage, "__del__", delete)
    held = [cycle]
    del cycle
    with run_in_background(lambda: (held.clear(), gc.collect())):
        pass
    app.window.painter.paint(app.scene)
    assert deleted_on == [main_thread()]
    assert tk_images() == before


def test_images_do_not_pile_up(app, tk_images):
    counts = []
    for shade in range(40):
        scene = app.window.blank_scene()
        scene.glyph("star", 640, 400, 300, f"#0000{shade:02x}")
        app.window.painter.paint(scene)
        counts.append(len(tk_images()))
    assert counts[-1] == counts[20]


@picture
def spot(colouring):
    return colouring(Image.radial_gradient("L"), theme.GLOW)


@pytest.mark.parametrize("is_in_dialog", [False, True])
def test_a_light_looks_the_same_as_a_tint_in_full_colour(app, is_in_dialog):
    def painted(colouring):
        scene = app.window.blank_scene()
        if is_in_dialog:
            scene.cover()
        scene.put(spot(colouring), 60, 400)  # partly outside the window
        scene.glyph("star", 200, 300, 150)  # and partly under another patch
        app.window.painter.paint(scene)
        return app.screenshot().tobytes()

    assert painted(shapes.light) == painted(shapes.tinted)
