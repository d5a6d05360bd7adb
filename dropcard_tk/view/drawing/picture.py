"""A `Picture` is a drawing function and its arguments, so scenes are cheap to compare."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from threading import Lock
from typing import Generic, NamedTuple, TypeVar, TypeVarTuple

from PIL import Image, PngImagePlugin

from dropcard_tk.view.drawing.resources import IMAGES

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")
_Arguments = TypeVarTuple("_Arguments")


class Photo:
    """A claim on one of Tk's images. Any thread may drop it, since only `Photos` deletes them."""

    def __init__(self, name: str, width: int, height: int) -> None:
        self.name = name
        self.width = width
        self.height = height


class PixelCache(Generic[_Key, _Value]):
    """Keeps the most recently used images, up to a total area."""

    def __init__(self) -> None:
        self._budget = 1_000_000
        self._held: OrderedDict[_Key, tuple[_Value, int]] = OrderedDict()
        self._pixels = 0
        self._lock = Lock()  # pictures are also drawn on a second thread

    def get(self, key: _Key) -> _Value | None:
        with self._lock:
            if key not in self._held:
                return None
            self._held.move_to_end(key)
            value, _pixels = self._held[key]
            return value

    def put(self, key: _Key, value: _Value, pixels: int) -> None:
        with self._lock:
            if key not in self._held:
                self._held[key] = value, pixels
                self._pixels += pixels
            self._drop_oldest()

    def limit(self, budget: int) -> None:
        with self._lock:
            self._budget = budget
            self._drop_oldest()

    def reset(self, budget: int) -> None:
        with self._lock:
            self._held.clear()
            self._pixels = 0
            self._budget = budget

    def _drop_oldest(self) -> None:
        while self._pixels > self._budget:
            _key, (_oldest, freed) = self._held.popitem(last=False)
            self._pixels -= freed


class Picture(NamedTuple):
    draw: Callable[..., Image.Image]
    arguments: tuple[object, ...]

    def image(self) -> Image.Image:
        """Shared with other callers: copy it before drawing on it."""
        image = image_cache.get(self)
        if image is None:
            image = self.draw(*self.arguments)
            share = 1 / 4 if image.mode == "P" else 1  # of a full-colour pixel's memory
            image_cache.put(self, image, round(image.width * image.height * share))
        return image


image_cache: PixelCache[Picture, Image.Image] = PixelCache()


def picture(draw: Callable[[*_Arguments], Image.Image]) -> Callable[[*_Arguments], Picture]:
    """Make a drawing function lazy: it returns a `Picture`, which is drawn when first needed."""

    @wraps(draw)
    def name(*arguments: *_Arguments) -> Picture:
        return Picture(draw, arguments)

    return name


def draw_all(pictures: Iterable[Picture]) -> None:
    for picture in pictures:
        picture.image()


def load_png(name: str) -> Image.Image:
    # `Image.open` would first import the plugins of four other formats.
    with PngImagePlugin.PngImageFile(IMAGES / f"{name}.png") as file:
        return file.copy()
