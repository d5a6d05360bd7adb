"""Brings the canvas into line with a scene, redrawing as little as it can."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from dropcard_tk.view.drawing.changes import group_by_distance, make_changes
from dropcard_tk.view.drawing.layers import LabelLayer, PatchLayer, SpriteLayer
from dropcard_tk.view.drawing.photos import Photos
from dropcard_tk.view.drawing.picture import Picture, draw_all, image_cache
from dropcard_tk.view.drawing.prefetch import Prefetcher
from dropcard_tk.view.drawing.scene import Scene, Sprite
from dropcard_tk.view.drawing.threads import run_in_background


class Painter:
    def __init__(self, canvas: tk.Canvas) -> None:
        self.photos = Photos(canvas)
        self.prefetcher = Prefetcher(self.photos, canvas.master)
        self.after_frame: list[Callable[[], object]] = []
        self._canvas = canvas
        self._backdrop_shown: list[Picture] = []
        self._backdrop = PatchLayer(canvas, self.photos.of)
        self._static = PatchLayer(canvas, self.photos.of)
        self._labels = LabelLayer(canvas)
        self._reactions = SpriteLayer(canvas, self.photos.of)
        self._moving = SpriteLayer(canvas, self.photos.of)
        self._dialog_sprites = SpriteLayer(canvas, self.photos.of)
        self._dialog_labels = LabelLayer(canvas)

    def paint(self, scene: Scene) -> None:
        is_new_backdrop = self._backdrop_shown != scene.backdrop
        if is_new_backdrop:
            self._set_backdrop(scene)
        changes = [
            *self._static.changes(self.photos.patches(scene.static)),
            *self._labels.changes(scene.labels),
            *self._reactions.changes(scene.reactions),
            *self._moving.changes(scene.moving),
            *self._dialog_sprites.changes(scene.dialog_sprites),
            *self._dialog_labels.changes(scene.dialog_labels),
        ]
        is_new_screen = len(changes) > len(scene.static) + len(scene.labels) + len(scene.moving)
        if is_new_backdrop or is_new_screen:
            make_changes(self._canvas, [changes])
        else:
            make_changes(self._canvas, group_by_distance(changes))
        del changes  # They hold the photos of what has just left.
        image_cache.limit(round(scene.area * scene.cache_share))
        self.photos.delete_unused()

    def paint_moving(self, sprites: Sequence[Sprite]) -> None:
        """The quick path, for a frame in which only cards and tokens move."""
        self._move(self._moving, sprites)
        self._canvas.update_idletasks()  # draw now, before the frame's prefetching
        for listener in self.after_frame:
            listener()
        self.photos.delete_unused()

    def paint_reactions(self, sprites: Sequence[Sprite]) -> None:
        """They come at any moment, so they have a layer that disturbs nothing else."""
        self._move(self._reactions, sprites)
        self.photos.delete_unused()

    def _move(self, layer: SpriteLayer, sprites: Sequence[Sprite]) -> None:
        changes = list(layer.changes(sprites))
        make_changes(self._canvas, group_by_distance(changes))

    def _set_backdrop(self, scene: Scene) -> None:
        layers = self._backdrop, self._static, self._reactions, self._moving, self._dialog_sprites
        for layer in layers:
            make_changes(self._canvas, [list(layer.changes([]))])
        self.prefetcher.clear()
        self.photos.forget_all(scene.area)
        undrawn = iter([sprite.picture for sprite in scene.static])
        with run_in_background(partial(draw_all, undrawn)):
            bands = self.photos.set_backdrop(scene.backdrop)
            make_changes(self._canvas, [list(self._backdrop.changes(bands))])
            draw_all(undrawn)  # this thread helps with the rest
        self._backdrop_shown = scene.backdrop
        self._canvas.configure(background=scene.cloth.edge)
