"""Brings the canvas into line with a scene, touching only what has changed."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageTk

from dropcard_tk.view.art import shapes
from dropcard_tk.view.art.picture import Picture, PixelCache, drawn
from dropcard_tk.view.scene import Label, Scene, Sprite
from dropcard_tk.view.theme import Cloth

_Bounds = tuple[int, int, int, int]


class _Patch(NamedTuple):
    """A resting sprite blended with the felt and whatever rests beneath it.

    It is opaque, so Tk only has to copy it when a card flies over.
    """

    bounds: _Bounds
    pile: tuple[tuple[Picture, _Bounds], ...]


_Placed = tuple[Picture | _Patch, int, int]


class Painter:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._photos: PixelCache[Picture | _Patch, ImageTk.PhotoImage] = PixelCache()
        self._felt_item = canvas.create_image(0, 0, anchor="nw")
        self._felt_for: tuple[Cloth, tuple[int, int]] | None = None
        self._felt = Image.new("P", (1, 1))
        self._felt_photo: ImageTk.PhotoImage | None = None
        self._sizes: dict[Picture, tuple[int, int]] = {}
        self._ground = _Images(canvas, self._photo)
        self._labels = _Labels(canvas)
        self._stage = _Images(canvas, self._photo)
        self._dialog_sprites = _Images(canvas, self._photo)
        self._dialog_labels = _Labels(canvas)

    def paint(self, scene: Scene) -> None:
        if self._felt_for != (scene.cloth, scene.size):
            self._lay_felt(scene)
        self._ground.show([self._place(patch) for patch in self._patches(scene.ground)])
        self._labels.show(scene.labels)
        self._stage.show(scene.stage)
        self._dialog_sprites.show(scene.dialog_sprites)
        self._dialog_labels.show(scene.dialog_labels)

    def paint_stage(self, sprites: Sequence[Sprite]) -> None:
        """The quick path, for a frame in which only cards and tokens move."""
        self._stage.show(sprites)

    def _lay_felt(self, scene: Scene) -> None:
        width, height = scene.size
        for layer in (self._ground, self._stage, self._dialog_sprites):
            layer.show([])
        self._photos.reset(budget=width * height * 3 // 2)
        drawn.reset(budget=width * height * 2)
        self._felt_photo = None  # free the old one first
        self._felt = shapes.felt(scene.cloth, width, height)
        self._felt_photo = ImageTk.PhotoImage(self._felt.convert("RGB"), master=self._canvas)
        self._felt_for = scene.cloth, scene.size
        self._canvas.itemconfigure(self._felt_item, image=self._felt_photo)
        self._canvas.configure(background=scene.cloth.edge)

    def _patches(self, sprites: Sequence[Sprite]) -> list[_Patch]:
        known, self._sizes = self._sizes, {}
        laid: list[tuple[Picture, _Bounds]] = []
        patches = []
        for picture, x, y in sprites:
            width, height = self._sizes[picture] = known.get(picture) or picture.image().size
            left, top = x - width // 2, y - height // 2
            bounds = left, top, (right := left + width), (bottom := top + height)
            laid.append((picture, bounds))
            pile = [
                (other, b)
                for other, b in laid
                if b[1] < bottom and top < b[3] and b[0] < right and left < b[2]
            ]
            patches.append(_Patch(bounds, tuple(pile)))
        return patches

    @staticmethod
    def _place(patch: _Patch) -> _Placed:
        left, top, right, bottom = patch.bounds
        return patch, left + (right - left) // 2, top + (bottom - top) // 2

    def _photo(self, source: Picture | _Patch) -> ImageTk.PhotoImage:
        if (photo := self._photos.get(source)) is None:
            if isinstance(source, _Patch):
                image = self._blend(source)
            else:
                image = source.draw(*source.arguments)
            photo = ImageTk.PhotoImage(image, master=self._canvas)
            self._photos.put(source, photo, image.width * image.height)
        return photo

    def _blend(self, patch: _Patch) -> Image.Image:
        result = self._felt.crop(patch.bounds).convert("RGB")
        for picture, (left, top, _, _) in patch.pile:
            image = picture.image()
            result.paste(image, (left - patch.bounds[0], top - patch.bounds[1]), image)
        return result


class _Layer:
    """Canvas items of one kind. They stack in order, beneath every layer made later."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._ceiling = canvas.create_line(0, 0, 0, 0, state="hidden")
        self._items: list[int] = []

    def _resize(self, count: int, create: Callable[[int, int], int]) -> None:
        while len(self._items) > count:
            self._canvas.delete(self._items.pop())
        while len(self._items) < count:
            # Made off screen: an empty item at the origin would widen the area to redraw.
            self._items.append(create(-1000, -1000))
            self._canvas.tag_lower(self._items[-1], self._ceiling)


class _Images(_Layer):
    def __init__(
        self, canvas: tk.Canvas, photo_of: Callable[[Picture | _Patch], ImageTk.PhotoImage]
    ) -> None:
        super().__init__(canvas)
        self._photo_of = photo_of
        self._shown: list[tuple[_Placed, ImageTk.PhotoImage]] = []  # Tk holds no reference

    def show(self, sprites: Sequence[_Placed]) -> None:
        canvas, old = self._canvas, self._shown
        on_show = {sprite[0]: photo for sprite, photo in old} if len(old) != len(sprites) else {}
        photos = [
            old[i][1]
            if i < len(old) and old[i][0][0] == source
            else on_show.get(source) or self._photo_of(source)
            for i, (source, _, _) in enumerate(sprites)
        ]
        self._resize(len(sprites), canvas.create_image)
        for i, (item, sprite, photo) in enumerate(zip(self._items, sprites, photos, strict=True)):
            if i >= len(old) or old[i][0][1:] != sprite[1:]:
                canvas.tk.call(canvas, "coords", item, sprite[1], sprite[2])
            if i >= len(old) or old[i][1] is not photo:
                canvas.tk.call(canvas, "itemconfigure", item, "-image", str(photo))
        self._shown = list(zip(sprites, photos, strict=True))


class _Labels(_Layer):
    def __init__(self, canvas: tk.Canvas) -> None:
        super().__init__(canvas)
        self._shown: list[Label] = []

    def show(self, labels: Sequence[Label]) -> None:
        old = self._shown
        self._resize(len(labels), self._canvas.create_text)
        for i, (item, label) in enumerate(zip(self._items, labels, strict=True)):
            if i >= len(old) or old[i] != label:
                self._canvas.coords(item, label.x, label.y)
                self._canvas.itemconfigure(
                    item, text=label.text, font=label.font, fill=label.colour, anchor=label.anchor
                )
        self._shown = list(labels)
