"""Brings the canvas into line with a scene, redrawing as little as it can."""

import tkinter as tk
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from PIL import Image
from PIL.ImageTk import PhotoImage

from dropcard_tk.view.drawing.layers import (
    Bounds,
    Change,
    LabelLayer,
    Patch,
    PatchLayer,
    SpriteLayer,
)
from dropcard_tk.view.drawing.picture import Picture, PixelCache, drawing_meanwhile, drawn
from dropcard_tk.view.drawing.scene import Scene, Sprite

_SIZES_KEPT = 600


class Painter:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._photos: PixelCache[Picture | Patch, PhotoImage] = PixelCache()
        self._backdrop_item = canvas.create_image(0, 0, anchor="nw")
        self._backdrop_shown: Picture | None = None
        self._backdrop = Image.new("P", (1, 1))
        self._backdrop_photo: PhotoImage | None = None
        self._sizes: dict[Picture, tuple[int, int]] = {}
        self._last_ground: tuple[Sequence[Sprite], list[Patch]] = ([], [])
        # Tk converts an image for the screen when an item first uses it, so this one does, early.
        self._wings = tk.Canvas(canvas.master)
        self._waiting: dict[Patch, PhotoImage] = {}
        self._ground = PatchLayer(canvas, self._photo)
        self._labels = LabelLayer(canvas)
        self._stage = SpriteLayer(canvas, self._photo)
        self._dialog_sprites = SpriteLayer(canvas, self._photo)
        self._dialog_labels = LabelLayer(canvas)

    def paint(self, scene: Scene) -> None:
        if is_new_backdrop := self._backdrop_shown != scene.backdrop:
            self._hang_backdrop(scene)
        changes = [
            *self._ground.changes(self._patches(scene.ground)),
            *self._labels.changes(scene.labels),
            *self._stage.changes(scene.stage),
            *self._dialog_sprites.changes(scene.dialog_sprites),
            *self._dialog_labels.changes(scene.dialog_labels),
        ]
        is_new_screen = len(changes) > len(scene.ground) + len(scene.labels) + len(scene.stage)
        self._make([changes] if is_new_backdrop or is_new_screen else _in_bands(changes))

    def paint_stage(self, sprites: Sequence[Sprite]) -> None:
        """The quick path, for a frame in which only cards and tokens move."""
        self._make(_in_bands(list(self._stage.changes(sprites))))
        self._canvas.update_idletasks()  # now, not after the work for later frames

    def prepare(self, scene: Scene) -> Iterator[None]:
        """Make the images of a scene that is soon to come, one at each step."""
        for sprite in scene.ground:
            if sprite.picture not in self._sizes:
                yield from sprite.picture.draw_in_steps()
                self._size_of(sprite.picture)
        # Those on show too, since they may leave and come back before that scene.
        for patch in self._patches(scene.ground) if scene.ground else []:
            if patch not in self._waiting:
                yield from self._bring_to_wings(patch)
        for picture in dict.fromkeys(sprite.picture for sprite in scene.stage):
            if self._photos.get(picture) is None:
                yield from picture.draw_parts()
                self._photo(picture)
                yield

    def drop_prepared(self) -> None:
        self._wings.delete("all")
        self._waiting.clear()

    def _bring_to_wings(self, patch: Patch) -> Iterator[None]:
        photo = self._ground.photo_shown(patch) or self._photos.get(patch)
        if photo is None:
            for picture, _bounds in patch.pile:
                yield from picture.draw_in_steps()
            photo = self._photo(patch)
            yield
        self._waiting[patch] = photo
        self._wings.create_image(0, 0, image=photo)
        yield

    def _make(self, bands: list[list[Change]]) -> None:
        # Tk redraws one rectangle around all that changed, so changes that are far apart are
        # drawn one band at a time. Unlike `update`, this handles no input and runs no timer.
        for index, band in enumerate(bands):
            if index:
                self._canvas.update_idletasks()
            for change in band:
                change.make()

    def _hang_backdrop(self, scene: Scene) -> None:
        width, height = scene.size
        for layer in (self._ground, self._stage, self._dialog_sprites):
            self._make([list(layer.changes([]))])
        self.drop_prepared()
        self._photos.reset(budget=width * height * 3 // 4)
        drawn.reset(budget=width * height)
        self._backdrop_photo = None  # free the old one first
        with drawing_meanwhile([sprite.picture for sprite in scene.ground]):
            self._backdrop = scene.backdrop.draw(*scene.backdrop.arguments)
            self._backdrop_photo = PhotoImage(self._backdrop, master=self._canvas)
            self._canvas.itemconfigure(self._backdrop_item, image=self._backdrop_photo)
        self._backdrop_shown = scene.backdrop
        self._canvas.configure(background=scene.cloth.edge)

    def _size_of(self, picture: Picture) -> tuple[int, int]:
        if picture not in self._sizes:
            if len(self._sizes) > _SIZES_KEPT:
                self._sizes.clear()
            self._sizes[picture] = picture.image().size
        return self._sizes[picture]

    def _patches(self, sprites: Sequence[Sprite]) -> list[Patch]:
        if sprites == self._last_ground[0]:
            return self._last_ground[1]
        laid: list[tuple[Picture, Bounds]] = []
        patches = []
        for picture, x, y in sprites:
            width, height = self._size_of(picture)
            left, top = x - width // 2, y - height // 2
            right, bottom = left + width, top + height
            laid.append((picture, (left, top, right, bottom)))
            pile = [
                (other, b)
                for other, b in laid
                if b[1] < bottom and top < b[3] and b[0] < right and left < b[2]
            ]
            patches.append(Patch(laid[-1][1], tuple(pile)))
        self._last_ground = sprites, patches
        return patches

    def _photo(self, source: Picture | Patch) -> PhotoImage:
        if isinstance(source, Patch) and source in self._waiting:
            return self._waiting[source]
        if (photo := self._photos.get(source)) is None:
            image = (
                self._blend(source) if isinstance(source, Patch) else source.draw(*source.arguments)
            )
            photo = PhotoImage(image, master=self._canvas)
            self._photos.put(source, photo, image.width * image.height)
        return photo

    def _blend(self, patch: Patch) -> Image.Image:
        result = self._backdrop.crop(patch.bounds).convert("RGB")
        for picture, (left, top, _, _) in patch.pile:
            image = picture.image()
            result.paste(image, (left - patch.bounds[0], top - patch.bounds[1]), image)
        return result


def _in_bands(changes: list[Change]) -> list[list[Change]]:
    """Group the changes into bands that do not overlap, keeping their order within each."""
    tops: list[int] = []
    bottom = None
    for change in sorted(changes, key=lambda change: change.top):
        if bottom is None or change.top > bottom:
            tops.append(change.top)
        bottom = change.bottom if bottom is None else max(bottom, change.bottom)
    bands: list[list[Change]] = [[] for _ in tops]
    for change in changes:
        bands[bisect_right(tops, change.top) - 1].append(change)
    return bands
