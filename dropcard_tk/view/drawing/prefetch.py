"""Makes the images of an animation's coming steps in the spare time of its frames."""

import tkinter as tk
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from PIL.Image import Image

from dropcard_tk.view.drawing.layers import Patch
from dropcard_tk.view.drawing.photos import Photos, Source
from dropcard_tk.view.drawing.picture import Photo, draw_all
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.drawing.threads import poll_in_background

ScenesOfStep = Callable[[int], Iterable[Scene]]
_STEPS_AHEAD = 2  # going further would only take memory


class _Held(NamedTuple):
    """What keeps one step's images ready."""

    photos: list[Photo]
    items: list[int]  # on the hidden canvas


class Prefetcher:
    def __init__(self, photos: Photos, master: tk.Misc) -> None:
        self._photos = photos
        # Tk converts an image for the screen when an item first uses it, and keeps the result while
        # any item does. An item on this hidden canvas has that done before the frame that needs it.
        self._canvas = tk.Canvas(master)
        self._held: deque[_Held] = deque()  # by step
        self._work: Iterator[bool] | None = None
        self._current = 0

    def work(self, step: int, scenes_of: ScenesOfStep, has_time: Callable[[], bool]) -> bool:
        """Work on this step's images and the next ones', and say whether they are all ready."""
        self._current = step
        if self._work is None:
            self._work = self._all_work(scenes_of)
        while has_time():
            if not next(self._work):
                return True
        return False

    def stop(self) -> None:
        """The images that are ready stay, for the start of the next animation."""
        self._work = None

    def clear(self) -> None:
        self.stop()
        self._canvas.delete("all")
        self._held.clear()
        self._photos.delete_unused()

    def _all_work(self, scenes_of: ScenesOfStep) -> Iterator[bool]:
        """Yields after each short piece of work, and False while there is none."""
        step = self._current
        while True:
            if step > self._current + _STEPS_AHEAD:
                yield False
                continue
            for _piece in self._prefetch(scenes_of(step)):
                yield True
            step = max(step + 1, self._current)

    def _prefetch(self, scenes: Iterable[Scene]) -> Iterator[None]:
        photos = self._photos
        done: set[Source] = set()
        for index, scene in enumerate(scenes):
            if index == 0:
                self._make_room()
            yield
            unsized = [s.picture for s in scene.static if s.picture not in photos.sizes]
            if unsized:
                yield from poll_in_background(partial(draw_all, unsized))
            # Images that are on show are held too, since they may leave and come back.
            sources: list[Source] = []
            if scene.static:
                sources += photos.patches(scene.static)
            sources += (sprite.picture for sprite in scene.moving)
            yield from self._hold([source for source in sources if source not in done])
            done.update(sources)

    def _make_room(self) -> None:
        if len(self._held) > _STEPS_AHEAD:
            self._canvas.delete(*self._held[0].items)
            self._held.popleft()
            self._photos.delete_unused()
        self._held.append(_Held(photos=[], items=[]))

    def _hold(self, sources: list[Source]) -> Iterator[None]:
        photos = self._photos
        held = self._held[-1]
        known = {source: photos.cached(source) for source in sources}
        missing = [source for source, photo in known.items() if photo is None]
        images: dict[Source, Image] = {}

        def draw_missing() -> None:
            for source in missing:
                images[source] = photos.draw(source)

        if missing:
            yield from poll_in_background(draw_missing)
        for source, photo in known.items():
            if source in images:
                yield
                photo = photos.cached(source) or photos.convert(source, images.pop(source))
                yield
            if photo:
                held.photos.append(photo)
            if photo and isinstance(source, Patch):  # converting moving ones early wastes memory
                held.items.append(self._canvas.create_image(0, 0, image=photo.name))
