from threading import current_thread, main_thread

import pytest

from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.actions import parse_action
from dropcard_tk.storage.settings import Felt
from dropcard_tk.view.drawing.layers import Patch
from tests.support import stacked
from tests.view.table.animations import start


@pytest.fixture
def drawn_late(app, monkeypatch):
    """The patches that a frame had to wait for."""
    photos, late = app.window.painter.photos, []

    def draw(source, draw=photos.draw):
        if isinstance(source, Patch) and current_thread() is main_thread():
            late.append(source)
        return draw(source)

    monkeypatch.setattr(photos, "draw", draw)
    return late


@pytest.mark.parametrize("has_a_phone", [False, True])
def test_a_face_that_leaves_and_comes_back_is_ready_when_it_does(
    app, drawn_late, forget_recent_images, has_a_phone
):
    app.open(stacked("2D 9C 4H", "draw"))
    if has_a_phone:  # whose badge lies over the face
        app.navigator.phones.start()
        app.phone("Bo")
    before, seen = app.faces, []
    forget_recent_images()
    app.click("down")
    drawn_late.clear()
    while app.is_animating:
        seen.append(app.faces)
        app.wait(0.1)
    assert app.faces == before != seen[len(seen) // 2]
    assert drawn_late == []


def test_the_next_turn_is_ready_before_it_is_asked_for(app, drawn_late, forget_recent_images):
    app.open(stacked("AD 2C 9C 3C", "draw", "down"))
    forget_recent_images()
    app.click("down")
    app.finish_animation()
    drawn_late.clear()
    table = app.screen.table
    table.act(table.position.seen.seat, table.revision, parse_action("draw"))
    assert table.step.kind == Kind.SWEEP
    assert drawn_late == []


def test_a_new_round_keeps_no_image_of_the_last_win(app, forget_recent_images, tk_images):
    start(app, "win")
    app.finish_animation()
    forget_recent_images()
    app.click("change")
    canvas = app.window.canvas
    pictured = [item for item in canvas.find_all() if canvas.type(item) == "image"]
    on_show = {canvas.itemcget(item, "image") for item in pictured}
    assert tk_images() <= on_show


def test_a_patch_half_prepared_on_one_cloth_is_not_shown_on_another(app, monkeypatch):
    painter, drawn = app.window.painter, []

    def starry():
        (scene := app.window.blank_scene()).glyph("star", 640, 400, 200)
        return scene

    def draw(source, draw=painter.photos.draw):
        drawn.append(draw(source))
        return drawn[-1]

    monkeypatch.setattr(painter.photos, "draw", draw)

    def work(has_time):
        return painter.prefetcher.work(0, lambda step: [] if step else [starry()], has_time)

    work(has_time=lambda: not drawn)
    app.session.change_settings(felt=next(f for f in Felt if f != app.session.settings.felt))
    painter.paint(app.window.blank_scene())
    assert work(has_time=lambda: True)
    corner = 383, 233  # of the star's square, where only the cloth shows
    cloth = app.screenshot().getpixel(corner)
    painter.paint(starry())
    assert app.screenshot().getpixel(corner) == cloth
