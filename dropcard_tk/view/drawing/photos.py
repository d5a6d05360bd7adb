"""Turns pictures and patches into Tk's images, ahead of time where it can."""

import tkinter as tk
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from weakref import WeakValueDictionary

from PIL import Image
from PIL.ImageTk import PhotoImage

from dropcard_tk.view.drawing.changes import Bounds
from dropcard_tk.view.drawing.layers import Patch
from dropcard_tk.view.drawing.picture import Picture, PixelCache, draw_all, image_cache
from dropcard_tk.view.drawing.scene import Scene, Sprite
from dropcard_tk.view.drawing.threads import poll_in_background
from dropcard_tk.view.drawing.wings import Wings

Source = Picture | Patch
_SIZES_KEPT = 600


class Photos:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._backdrop = Image.new("P", (1, 1))
        self._backdrops_seen = 0
        self._recent: PixelCache[Source, PhotoImage] = PixelCache()
        self._wings = Wings(canvas.master)
        # All that are on show, recent or in the wings.
        self._alive: WeakValueDictionary[Source, PhotoImage] = WeakValueDictionary()
        self._sizes: dict[Picture, tuple[int, int]] = {}
        self._last_static: tuple[Sequence[Sprite], list[Patch]] = ([], [])

    def forget_all(self, window_pixels: int) -> None:
        """Before a new backdrop, since the old one shows through every patch."""
        self._backdrops_seen += 1
        self._backdrop = Image.new("P", (1, 1))
        self._wings.clear()
        self._alive.clear()
        self._recent.reset(budget=window_pixels // 2)
        image_cache.reset(budget=window_pixels)  # with less, the title is drawn twice

    def forget_prepared(self) -> None:
        self._wings.clear()

    def of_backdrop(self, backdrop: Picture) -> PhotoImage:
        self._backdrop = backdrop.draw(*backdrop.arguments)
        return PhotoImage(self._backdrop, master=self._canvas)

    def of(self, source: Source) -> PhotoImage:
        return self._known(source) or self._convert(source, self._draw(source))

    def patches(self, static: Sequence[Sprite]) -> list[Patch]:
        if static == self._last_static[0]:
            return self._last_static[1]
        laid: list[tuple[Picture, Bounds]] = []
        patches = []
        for picture, x, y in static:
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
        self._last_static = static, patches
        return patches

    def prepare(self, scenes: Iterable[Scene]) -> Iterator[None]:
        """Make the images of a beat that is soon to come, in short steps."""
        begun_on = self._backdrops_seen
        for _step in self._preparing(scenes):
            yield
            if self._backdrops_seen != begun_on:
                return

    def _preparing(self, scenes: Iterable[Scene]) -> Iterator[None]:
        self._wings.begin_beat()
        met: set[Source] = set()
        for scene in scenes:
            yield
            if unsized := [s.picture for s in scene.static if s.picture not in self._sizes]:
                yield from poll_in_background(partial(draw_all, unsized))
            # Those on show too, since they may leave and come back before that scene.
            sources: list[Source] = [*self.patches(scene.static)] if scene.static else []
            sources += (sprite.picture for sprite in scene.moving)
            yield from self._bring_to_wings([source for source in sources if source not in met])
            met.update(sources)

    def _bring_to_wings(self, sources: list[Source]) -> Iterator[None]:
        known = {source: self._known(source) for source in sources}
        images: dict[Source, Image.Image] = {}
        if missing := [source for source, photo in known.items() if photo is None]:
            yield from poll_in_background(
                lambda: images.update((s, self._draw(s)) for s in missing)
            )
        for source, photo in known.items():
            if source in images:
                yield
                photo = self._known(source) or self._convert(source, images.pop(source))
                yield
            if photo:  # one that moves is brief, and not worth the memory of an early conversion
                self._wings.hold(photo, for_the_screen=isinstance(source, Patch))

    def _size_of(self, picture: Picture) -> tuple[int, int]:
        if picture not in self._sizes:
            if len(self._sizes) > _SIZES_KEPT:
                self._sizes.clear()
            self._sizes[picture] = picture.image().size
        return self._sizes[picture]

    def _known(self, source: Source) -> PhotoImage | None:
        return self._recent.get(source) or self._alive.get(source)

    def _convert(self, source: Source, image: Image.Image) -> PhotoImage:
        photo = self._alive[source] = PhotoImage(image, master=self._canvas)
        self._recent.put(source, photo, image.width * image.height)
        return photo

    def _draw(self, source: Source) -> Image.Image:
        if isinstance(source, Picture):
            return source.draw(*source.arguments)
        result = self._backdrop.crop(source.bounds).convert("RGB")
        for picture, (left, top, _, _) in source.pile:
            image = picture.image()
            result.paste(image, (left - source.bounds[0], top - source.bounds[1]), image)
        return result
