"""Every screen, checked for clipping, contrast and reach."""

import sys
from itertools import islice

import pytest
from PIL import ImageChops, ImageColor

from dropcard_tk.engine.match import new_match
from dropcard_tk.storage.settings import Felt
from dropcard_tk.view.drawing.short_names import shortened
from tests.support import (
    LONG_NAMES,
    NAMES,
    run_dropcard,
    setup_for,
    stacked,
)
from tests.view.tour import TEN_CARDS, assert_nothing_is_clipped, tour, visible_labels
from tooling.system import virtual_screen


def first_and_long(first, *others):
    """The first runs with every `test`, and the others with `long-test`."""
    return [first, *(pytest.param(other, marks=pytest.mark.long) for other in others)]


SIZES = (900, 600), (1008, 480), (800, 600), (900, 1100), (1900, 600), (3840, 2160)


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
    assert app.scene.size == (max(size[0], 320), max(size[1], 200))
    assert len({app.screen_name for _ in tour(app)}) >= 10


@pytest.mark.long
def test_painting_only_what_changed_gives_the_same_pixels_as_painting_afresh(app):
    for _ in islice(tour(app), 8):
        patched = app.screenshot()
        app.window.painter.paint(app.window.blank_scene())
        app.window.repaint()
        assert ImageChops.difference(patched, app.screenshot()).getbbox() is None


def luminance(colour):
    linear = [c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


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
            app.screen.replay.go_to(app.screen.replay.step)
        keys = {control.key for control in app.scene.controls if control.focusable}
        looks = {}
        for _ in keys:
            app.tap("Tab")
            scene = app.scene
            looks[scene.focus] = (*scene.static, *scene.moving, *scene.dialog_sprites)
        assert looks.keys() == keys
        assert all(control.label for control in app.scene.controls)
        assert len(set(looks.values())) == len(keys)


def test_the_arrows_move_among_cards_and_buttons(app):
    app.open(new_match(setup_for()))
    app.screen.focus = "choose 5H"
    app.window.repaint()
    for arrow, card in (("Right", "6H"), ("Down", "6D"), ("Left", "5D"), ("Up", "5H")):
        app.tap(arrow)
        assert app.scene.focus == f"choose {card}"
    app.open(stacked("5D 9C 3H 8S 6H 2C", "draw", "down"))
    app.tap("Left")
    assert app.scene.focus == "up"
    app.open(stacked("3D 9C 8C JR", "draw", "down"))
    app.screen.focus = "pick 2"
    app.window.repaint()
    app.tap("Right")
    assert app.scene.focus == "pick 4"


@pytest.mark.parametrize("match", [new_match(setup_for()), stacked("JR", "draw")])
def test_every_card_has_a_hover_state_and_a_usable_target(app, match):
    app.open(match)
    cards = [c for c in app.scene.controls if c.focusable and c.key.startswith(("pick", "choose"))]
    assert len(cards) >= 41
    for card in cards:
        app.point_at(0, 300)
        resting = app.scene.moving
        app.point_at(*app.spot(card.key))
        assert (app.scene.focus, app.scene.moving != resting) == (card.key, True)
        assert card.box.width * app.scene.unit >= 17
        assert card.box.height * app.scene.unit >= 80


def test_the_turn_and_the_reachable_cards_show_in_greyscale(app):
    app.open(stacked("5D", "draw", lost="AS 2S 3S"))
    grey, px, layout = app.screenshot().convert("L"), app.scene.px, app.screen.layout
    plates = [grey.getpixel((px(s.name.centre[0]), px(s.name.y + 3))) for s in layout.seats]
    assert plates[0] > max(plates[1:]) + 100
    above_row = [grey.getpixel((x, px(layout.row.y - 27))) > 150 for x in range(900)]
    assert 50 < sum(above_row) < 90  # one raised card's edge


@pytest.mark.parametrize("key", ["felt 1", "back 2", "four_colours 1", "large_text 1"])
def test_settings_have_a_live_preview_and_are_kept(launch, key):
    app = launch()
    app.click("settings")
    preview = (620, 100, 900, 600)
    before = app.screenshot().crop(preview)
    app.click(key)
    assert ImageChops.difference(before, app.screenshot().crop(preview)).getbbox()
    assert launch().session.settings == app.session.settings


def test_names_in_other_scripts(app):
    names = ("سارا", "שרה", "李明", "Zoë", "Mia🦄")
    app.open(stacked("", lost="AS 2S 3S 4S 5S", names=names))
    app.click("log")
    # X11 draws left to right, so it needs the letters reversed and already joined.
    on_x11 = ("\ufe8d\ufead\ufe8e\ufeb3", "הרש", *names[2:])
    drawn = on_x11 if sys.platform == "linux" else names
    text = app.text.replace("\u200e", "")
    assert all(f"{name} is looking for the" in text for name in drawn)
    assert f"{drawn[0]}, draw the top card." in text


def test_long_names_get_an_ellipsis(app):
    app.open(stacked("", lost=TEN_CARDS, names=LONG_NAMES))
    plates = [label.text for label in app.scene.labels if label.y < 160]
    assert all(any(p.startswith(name) and p.endswith("…") for p in plates) for name in NAMES)


def test_names_that_start_alike_stay_distinct_at_any_length():
    stem = "Alexandra Wilhelmina"
    names = (
        stem,
        *(f"{stem} {end}" for end in ("Jones", "Smith", "A. Smith", "B. Smith")),
        "Alex…",
    )
    for length in range(3, 41):
        shorts = [shortened(name, length, names) for name in names]
        assert (len(set(shorts)), max(map(len, shorts)) <= length) == (len(names), True)


def test_a_name_is_not_shortened_where_there_is_room(app):
    app.open(stacked("", names=LONG_NAMES))
    app.click("log")
    assert all(f"{name} is looking for" in app.text for name in LONG_NAMES[:2])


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
menu_text = app.root.tk.call("font", "measure", "TkMenuFont", "Saved games and scores")
print(app.scene.px(100), right - left, menu_text, app.scene.size[0])"""
    sizes = []
    for dpi in (96, 192):
        with virtual_screen("3840x2160", dpi) as display:
            printed = run_dropcard(code=code, env={"DISPLAY": display}).stdout
        sizes.append([int(number) for number in printed.split()])
    assert [large / small for small, large in zip(*sizes, strict=True)] == pytest.approx(
        [2, 2, 2, 2], rel=0.1
    )
