"""Turns pictures and patches into Tk's images, and keeps the recent ones.

A `PhotoImage` calls Tk when it is freed, and Python may free garbage on any thread. So each stays
here, and others hold a `Photo`. Once that is dropped, Tk's thread deletes the image.
"""

import tkinter as tk
from collections import deque
from collections.abc import Sequence
from weakref import WeakValueDictionary, ref

from PIL import Image
from PIL.ImageTk import PhotoImage

from dropcard_tk.view.drawing.changes import Bounds
from dropcard_tk.view.drawing.layers import Laid, Patch
from dropcard_tk.view.drawing.picture import Photo, Picture, PixelCache, image_cache
from dropcard_tk.view.drawing.scene import Sprite

Source = Picture | Patch
_SIZES_KEPT = 600
_LARGEST_PATCH = 250_000  # pixels, which Tk takes a small part of a frame to convert


class Photos:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._backdrop: list[Image.Image] = []  # in layers, since flat it takes twice the memory
        self._recent: PixelCache[Source, Photo] = PixelCache()
        # All that are on show, recent or prefetched.
        self._alive: WeakValueDictionary[Source, Photo] = WeakValueDictionary()
        self.sizes: dict[Picture, tuple[int, int]] = {}
        self._last_static: Sequence[Sprite] = []
        self._last_patches: list[Patch] = []
        self._images: dict[ref[Photo], PhotoImage] = {}
        self._dropped: deque[ref[Photo]] = deque()  # any thread may add to it
        canvas.bind("<Destroy>", lambda _event: self._images.clear(), add=True)

    def delete_unused(self) -> None:
        """Delete the images whose `Photo` nobody holds. Only Tk's thread may call this."""
        while self._dropped:
            self._images.pop(self._dropped.popleft(), None)

    def forget_all(self, window_pixels: int) -> None:
        """Call before a new backdrop, since the old one is blended into every patch."""
        self._backdrop = []
        self._alive.clear()
        self._recent.reset(budget=window_pixels // 4)
        image_cache.reset(budget=window_pixels)  # with less, the title is drawn twice
        self.delete_unused()

    def set_backdrop(self, layers: Sequence[Picture]) -> list[Patch]:
        """Returns it in bands, since whole it would take two more copies of the window."""
        self._backdrop = [layer.draw(*layer.arguments) for layer in layers]
        cloth = self._backdrop[0]
        return [Patch(band, ()) for band in _bands((0, 0, cloth.width, cloth.height))]

    def of(self, source: Source) -> Photo:
        if photo := self.cached(source):
            return photo
        self.delete_unused()  # first, so that their memory is reused
        return self.convert(source, self.draw(source))

    def patches(self, static: Sequence[Sprite]) -> list[Patch]:
        if static == self._last_static:
            return self._last_patches
        laid: list[Laid] = []
        patches: list[Patch] = []
        for picture, x, y in static:
            width, height = self._size_of(picture)
            left = x - width // 2
            top = y - height // 2
            bounds = left, top, left + width, top + height
            laid.append((picture, bounds))
            patches += (Patch(band, _pile_within(band, laid)) for band in _bands(bounds))
        self._last_static = static
        self._last_patches = patches
        return patches

    def _size_of(self, picture: Picture) -> tuple[int, int]:
        if picture not in self.sizes:
            if len(self.sizes) > _SIZES_KEPT:
                self.sizes.clear()
            self.sizes[picture] = picture.image().size
        return self.sizes[picture]

    def cached(self, source: Source) -> Photo | None:
        return self._recent.get(source) or self._alive.get(source)

    def convert(self, source: Source, image: Image.Image) -> Photo:
        tk_image = PhotoImage(image, master=self._canvas)
        photo = Photo(str(tk_image), image.width, image.height)
        self._images[ref(photo, self._dropped.append)] = tk_image
        self._alive[source] = photo
        self._recent.put(source, photo, image.width * image.height)
        self.delete_unused()
        return photo

    def draw(self, source: Source) -> Image.Image:
        if isinstance(source, Picture):
            return source.draw(*source.arguments)
        cloth, *overlays = self._backdrop
        x, y, _, _ = source.bounds
        result = cloth.crop(source.bounds).convert("RGB")
        for overlay in overlays:
            _blend(result, overlay, -x, -y)
        for picture, (left, top, _, _) in source.pile:
            _blend(result, picture.image(), left - x, top - y)
        return result


def _blend(ground: Image.Image, image: Image.Image, x: int, y: int) -> None:
    if image.mode != "P":
        ground.paste(image, (x, y), image)
        return
    # Only the part that lies on the ground is unpacked from its palette.
    left = max(0, -x)
    top = max(0, -y)
    right = min(image.width, ground.width - x)
    bottom = min(image.height, ground.height - y)
    if left < right and top < bottom:
        part = image.crop((left, top, right, bottom)).convert("RGBA")
        ground.paste(part, (x + left, y + top), part)


def _bands(bounds: Bounds) -> list[Bounds]:
    left, top, right, bottom = bounds
    height = _LARGEST_PATCH // (right - left)
    return [(left, y, right, min(bottom, y + height)) for y in range(top, bottom, height)]


def _pile_within(bounds: Bounds, laid: list[Laid]) -> tuple[Laid, ...]:
    left, top, right, bottom = bounds
    # This runs for each pair of sprites, and indexing is twice as fast as unpacking the bounds.
    return tuple(
        (picture, box)
        for picture, box in laid
        if box[1] < bottom and top < box[3] and box[0] < right and left < box[2]
    )
