import sys
from itertools import islice

import pytest
from PIL import ImageChops, ImageColor

from dropcard_tk.storage.settings import Felt
from tests.view.tour import assert_nothing_is_clipped, tour, visible_labels


def first_and_long(first, *others):
    """The first runs with every `test`, and the others with `long-test`."""
    return [first, *(pytest.param(other, marks=pytest.mark.long) for other in others)]


SIZES = (900, 600), (1008, 480), (800, 600), (900, 1100), (1900, 600), (3840, 2160)


def luminance(colour):
    linear = [c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("size", first_and_long(*SIZES), ids=str)
@pytest.mark.parametrize("large_text", first_and_long(True, False))
def test_nothing_is_clipped_or_overlaps(launch, size, large_text):
    app = launch(size=size, large_text=large_text)
    if app.scene.size != size and sys.platform != "linux":
        pytest.skip(f"this desktop has no room for a window of {size}")
    assert app.scene.size == size
    for _ in tour(app):
        assert_nothing_is_clipped(app)


@pytest.mark.long
@pytest.mark.parametrize("size", [(320, 200), (200, 700), (1000, 90)], ids=str)
def test_every_screen_can_be_drawn_in_a_sliver_of_a_tile(launch, size):
    app = launch()
    app.root.minsize(1, 1)  # as a tiling window manager would have it
    app.resize(*size)
    assert app.scene.size == (size[0], max(size[1], 120))
    assert len({app.screen_name for _ in tour(app)}) >= 10


@pytest.mark.long
def test_painting_only_what_changed_gives_the_same_pixels_as_painting_afresh(app):
    for _ in islice(tour(app), 8):
        patched = app.screenshot()
        app.window.painter.paint(app.window.blank_scene())
        app.window.repaint()
        assert ImageChops.difference(patched, app.screenshot()).getbbox() is None


@pytest.mark.long
@pytest.mark.parametrize("felt", Felt)
def test_all_text_has_enough_contrast_with_the_pixels_behind_it(launch, felt):
    app = launch(felt=felt)
    for _ in tour(app):
        labels, canvas = list(visible_labels(app)), app.window.canvas
        for _label, item, _box in labels:
            canvas.itemconfigure(item, state="hidden")
        ground = app.screenshot()
        for label, item, (left, _top, right, _bottom) in labels:
            canvas.itemconfigure(item, state="normal")
            for x in range(left + 2, right - 2, 12):
                ratio = contrast(ImageColor.getrgb(label.colour), ground.getpixel((x, label.y)))
                assert ratio >= 4.5, label


@pytest.mark.long
def test_the_keyboard_reaches_every_control_and_its_focus_shows(app):
    for _ in tour(app):
        if app.screen_name == "ReplayScreen":
            app.screen.table.go_to(app.screen.table.moment)
        keys = {control.key for control in app.scene.controls if control.focusable}
        looks = {}
        while True:
            app.tap("Tab")
            scene = app.scene
            if scene.focus in looks:
                break
            # In a crowded set-up, each seat brings its own buttons.
            keys |= {control.key for control in scene.controls if control.focusable}
            looks[scene.focus] = (*scene.static, *scene.moving, *scene.dialog_sprites)
        assert looks.keys() == keys
        assert all(control.label for control in app.scene.controls)
        assert len(set(looks.values())) == len(keys)
