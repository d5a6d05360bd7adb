"""Makes the images of an animation's coming steps in the spare time of its frames."""

import tkinter as tk
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PIL.Image import Image

from dropcard_tk.view.drawing.layers import Patch
from dropcard_tk.view.drawing.photos import Photos, Source
from dropcard_tk.view.drawing.picture import Photo, draw_all
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.drawing.threads import poll_in_background

ScenesOfStep = Callable[[int], Iterable[Scene]]
_STEPS_AHEAD = 2  # going further would only take memory


class Prefetcher:
    def __init__(self, photos: Photos, master: tk.Misc) -> None:
        self._photos = photos
        # Tk converts an image for the screen when an item first uses it. This hidden canvas does.
        self._canvas = tk.Canvas(master)
        self._held: deque[tuple[list[Photo], list[int]]] = deque()  # by step
        self._work: Iterator[bool] | None = None
        self._current = 0

    def work(self, step: int, scenes_of: ScenesOfStep, has_time: Callable[[], bool]) -> bool:
        """Work on this step's images and the next ones', and say whether they are all ready."""
        self._current, self._work = step, self._work or self._all_work(scenes_of)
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
            yield from (True for _piece in self._prefetch(scenes_of(step)))
            step = max(step + 1, self._current)

    def _prefetch(self, scenes: Iterable[Scene]) -> Iterator[None]:
        photos, done = self._photos, set[Source]()
        for index, scene in enumerate(scenes):
            if index == 0:
                self._make_room()
            yield
            if unsized := [s.picture for s in scene.static if s.picture not in photos.sizes]:
                yield from poll_in_background(partial(draw_all, unsized))
            # Images that are on show are held too, since they may leave and come back.
            sources: list[Source] = [*photos.patches(scene.static)] if scene.static else []
            sources += (sprite.picture for sprite in scene.moving)
            yield from self._hold([source for source in sources if source not in done])
            done.update(sources)

    def _make_room(self) -> None:
        if len(self._held) > _STEPS_AHEAD:
            self._canvas.delete(*self._held[0][1])
            self._held.popleft()
            self._photos.delete_unused()
        self._held.append(([], []))

    def _hold(self, sources: list[Source]) -> Iterator[None]:
        photos, images, (held, items) = self._photos, dict[Source, Image](), self._held[-1]
        known = {source: photos.cached(source) for source in sources}
        if missing := [source for source, photo in known.items() if photo is None]:
            yield from poll_in_background(
                lambda: images.update((s, photos.draw(s)) for s in missing)
            )
        for source, photo in known.items():
            if source in images:
                yield
                photo = photos.cached(source) or photos.convert(source, images.pop(source))
                yield
            if photo:
                held.append(photo)
            if photo and isinstance(source, Patch):  # converting moving ones early wastes memory
                items.append(self._canvas.create_image(0, 0, image=photo.name))
