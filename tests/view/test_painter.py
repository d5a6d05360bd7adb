"""Whatever came before, the canvas shows what a fresh painter would."""

from functools import partial
from itertools import combinations
from random import Random

import pytest

from dropcard_tk.storage.settings import Felt
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.changes import Change, group_by_distance
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Sprite


def overlap(one, other):
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


@pytest.mark.parametrize("seed", range(20))
def test_changes_that_overlap_are_made_together_and_in_order(seed):
    chance, changes = Random(seed), []
    for number in range(14):
        x, y = chance.randrange(2560), chance.randrange(1440)
        bounds = x, y, x + chance.randrange(1, 400), y + chance.randrange(1, 300)
        changes.append(Change(bounds, number))
    groups = group_by_distance(changes)
    assert sorted(change for group in groups for change in group) == sorted(changes)
    assert all(group == sorted(group, key=changes.index) for group in groups)
    for one, other in combinations(groups, 2):
        assert not any(overlap(a.bounds, b.bounds) for a in one for b in other)


def test_a_row_is_one_redraw_and_two_corners_are_two():
    row = [Change((50 * n, 900, 50 * n + 48, 1100), n) for n in range(40)]
    corners = [Change((x, 0, x + 200, 200), x) for x in (0, 2000)]
    assert group_by_distance([*corners, *row]) == [corners[:1], corners[1:], row]


def test_tk_redraws_between_groups_and_runs_no_timer(app):
    root, happened = app.window.root, []

    def first():
        root.after_idle(happened.append, "redraw")
        happened.append(root.after(0, happened.append, "timer"))

    second = partial(happened.append, "second")
    app.window.painter.redraw_queue.make([[Change((0, 0, 1, 1), make)] for make in (first, second)])
    root.after_cancel(happened.pop(0))
    assert happened == ["redraw", "second"]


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


def test_what_leaves_is_freed_before_what_comes_is_drawn(app, monkeypatch):
    painter, alive = app.window.painter, []

    def stars(size):
        scene = app.window.blank_scene()
        for x in (200, 500, 800):
            scene.glyph("star", x, 400, size)
        return scene

    def draw(source, draw=painter.photos._draw):
        alive.append(len(painter.photos._alive))
        return draw(source)

    painter.paint(stars(100))
    painter.photos._recent.reset(budget=0)
    monkeypatch.setattr(painter.photos, "_draw", draw)
    painter.paint(stars(120))
    assert alive == [0, 1, 2]


def test_a_patch_half_prepared_on_one_cloth_is_not_shown_on_another(app, monkeypatch):
    painter, drawn = app.window.painter, []

    def starry():
        (scene := app.window.blank_scene()).glyph("star", 640, 400, 200)
        return scene

    def draw(source, draw=painter.photos._draw):
        drawn.append(draw(source))
        return drawn[-1]

    monkeypatch.setattr(painter.photos, "_draw", draw)
    steps = painter.photos.prepare([starry()])
    while not drawn:
        next(steps)
    app.session.change_settings(felt=next(f for f in Felt if f != app.session.settings.felt))
    painter.paint(app.window.blank_scene())
    list(steps)
    corner = 383, 233  # of the star's square, where only the cloth shows
    cloth = app.screenshot().getpixel(corner)
    painter.paint(starry())
    assert app.screenshot().getpixel(corner) == cloth
