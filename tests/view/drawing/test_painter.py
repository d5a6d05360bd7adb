from random import Random

import pytest

from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Sprite


@pytest.mark.parametrize("seed", range(4))
def test_things_come_go_and_move_without_leaving_a_trace(app, seed):
    chance, painter = Random(seed), app.window.painter

    def square():
        side, colour = chance.choice((30, 140)), chance.choice(theme.PAINTS)
        picture = shapes.panel(side, side, 0, colour, colour, 0)
        return Sprite(picture, chance.randrange(900), chance.randrange(600))

    def nudged(sprite):
        return sprite._replace(x=sprite.x + chance.choice((0, 0, 0, 9, -300)))

    def scene_of(ground, stage):
        scene = app.window.blank_scene()
        scene.static, scene.moving = ground, stage
        scene.text("Words", Box(chance.randrange(900), 300, 200, 40))
        return scene

    ground, stage = [square() for _ in range(40)], [square() for _ in range(25)]
    for _ in range(12):
        stage = [nudged(sprite) for sprite in stage if chance.random() < 0.9]
        for _ in range(3):
            stage.insert(chance.randrange(len(stage)), square())
        painter.paint(scene := scene_of([s for s in ground if chance.random() < 0.85], stage))
    patched = app.screenshot().tobytes(), len(app.window.canvas.find_all())
    painter.paint(app.window.blank_scene())
    assert app.screenshot().tobytes() != patched[0]
    painter.paint(scene)
    assert (app.screenshot().tobytes(), len(app.window.canvas.find_all())) == patched


def test_what_leaves_is_freed_before_what_comes_is_drawn(
    app, monkeypatch, forget_recent_images, tk_images
):
    painter, alive = app.window.painter, []

    def stars(size):
        scene = app.window.blank_scene()
        for x in (200, 500, 800):
            scene.glyph("star", x, 400, size)
        return scene

    def draw(source, draw=painter.photos.draw):
        alive.append(len(tk_images() - backdrop))
        return draw(source)

    painter.paint(app.window.blank_scene())
    forget_recent_images()
    backdrop = tk_images()
    painter.paint(stars(100))
    monkeypatch.setattr(painter.photos, "draw", draw)
    painter.paint(stars(120))
    assert alive == [0, 1, 2]


def test_a_large_picture_is_laid_in_bands_that_leave_no_seam(app):
    scene = app.window.blank_scene()
    box = scene.bounds.inset(20, 20)
    scene.panel(box, theme.GOLD, radius=0)
    app.window.painter.paint(scene)
    assert len(app.window.painter.photos.patches(scene.static)) > 1
    inside = box.inset(4, 4)
    edges = map(scene.px, (inside.x, inside.y, inside.right, inside.bottom))
    assert len(app.screenshot().crop(tuple(edges)).getcolors()) == 1
