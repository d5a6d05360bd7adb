"""Groups of canvas items. Each works out the fewest changes that show a new list of things."""

import tkinter as tk
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from PIL.ImageTk import PhotoImage

from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.picture import Picture
from dropcard_tk.view.drawing.scene import Label, Sprite

_Thing = TypeVar("_Thing", bound=Hashable)
_Item = tuple[int | str, PhotoImage | None]  # its id or tag, and the image that Tk does not keep
_OFF_SCREEN = -9999


class Change(NamedTuple):
    top: int  # the band of the window that it touches
    bottom: int
    make: Callable[[], object]


class _Layer:
    """Its items lie beneath those of every layer made later."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._ceiling = canvas.create_line(0, 0, 0, 0, state="hidden")


class _StillLayer(_Layer, Generic[_Thing]):
    """Things that come and go but never move. Each lies over those before it in the list."""

    def __init__(self, canvas: tk.Canvas) -> None:
        super().__init__(canvas)
        self.items: dict[_Thing, _Item] = {}
        self._order: list[_Thing] = []

    def changes(self, things: Sequence[_Thing]) -> Iterator[Change]:
        wanted = dict.fromkeys(things)
        kept = [thing for thing in self._order if thing in wanted]
        self._order = list(wanted)
        if kept != [thing for thing in wanted if thing in self.items]:
            for moved in self._order:  # rare, so nothing is done to spare the redrawing
                if moved in self.items:
                    self._canvas.tag_lower(self.items[moved][0], self._ceiling)
        newcomers: list[_Thing] = []
        for thing in [*wanted, None]:
            if thing is not None and thing not in self.items:
                newcomers.append(thing)
                continue
            over = self._ceiling if thing is None else self.items[thing][0]
            for newcomer in newcomers:
                yield Change(*self._band(newcomer), partial(self._add, newcomer, over))
            newcomers.clear()
        for thing in self.items.keys() - wanted.keys():
            yield Change(*self._band(thing), partial(self._remove, thing))

    def _add(self, thing: _Thing, over: int | str) -> None:
        self.items[thing] = self._create(thing)
        self._canvas.tag_lower(self.items[thing][0], over)

    def _remove(self, thing: _Thing) -> None:
        self._canvas.delete(self.items[thing][0])
        del self.items[thing]

    def _band(self, thing: _Thing) -> tuple[int, int]:
        raise NotImplementedError

    def _create(self, thing: _Thing) -> _Item:
        raise NotImplementedError


Bounds = tuple[int, int, int, int]


class Patch(NamedTuple):
    """A resting sprite, blended with the backdrop and with whatever rests beneath it.

    It is opaque, so Tk only has to copy it when a card flies over.
    """

    bounds: Bounds
    pile: tuple[tuple[Picture, Bounds], ...]


class PatchLayer(_StillLayer[Patch]):
    def __init__(self, canvas: tk.Canvas, photo_of: Callable[[Patch], PhotoImage]) -> None:
        super().__init__(canvas)
        self._photo_of = photo_of

    def photo_shown(self, patch: Patch) -> PhotoImage | None:
        return self.items[patch][1] if patch in self.items else None

    def _band(self, thing: Patch) -> tuple[int, int]:
        return thing.bounds[1], thing.bounds[3]

    def _create(self, thing: Patch) -> tuple[int, PhotoImage]:
        photo = self._photo_of(thing)
        return self._canvas.create_image(*thing.bounds[:2], image=photo, anchor="nw"), photo


class LabelLayer(_StillLayer[Label]):
    _numbers = count()

    def __init__(self, canvas: tk.Canvas) -> None:
        super().__init__(canvas)
        self._spare_tags: list[str] = []  # Tk never frees a tag's name

    def _remove(self, thing: Label) -> None:
        self._spare_tags.append(str(self.items[thing][0]))
        super()._remove(thing)

    def _band(self, thing: Label) -> tuple[int, int]:
        pixels = abs(thing.font[1])
        return thing.y - pixels, thing.y + pixels

    def _create(self, thing: Label) -> tuple[str, None]:
        text, x, y, font, colour, anchor, shadow = thing
        tag = self._spare_tags.pop() if self._spare_tags else f"label{next(self._numbers)}"
        for fall, fill in [(shadow, theme.SHADOW)] * bool(shadow) + [(0, colour)]:
            self._canvas.create_text(
                x, y + fall, text=text, font=font, fill=fill, anchor=anchor, tags=tag
            )
        return tag, None


class SpriteLayer(_Layer):
    """Things that move. The nth item always shows the nth sprite, so nothing is restacked."""

    def __init__(self, canvas: tk.Canvas, photo_of: Callable[[Picture], PhotoImage]) -> None:
        super().__init__(canvas)
        self._photo_of = photo_of
        self._items: list[int] = []
        self._shown: list[tuple[Sprite, PhotoImage, int]] = []  # the int is half its height

    def changes(self, sprites: Sequence[Sprite]) -> Iterator[Change]:
        old, self._shown = self._shown, []
        while len(self._items) < len(sprites):
            self._items.append(self._canvas.create_image(_OFF_SCREEN, _OFF_SCREEN))
            self._canvas.tag_lower(self._items[-1], self._ceiling)
        for index, (item, sprite) in enumerate(zip(self._items, sprites, strict=False)):
            was, old_photo, old_half = old[index] if index < len(old) else (sprite, None, 0)
            if old_photo and was.picture == sprite.picture:
                photo, half = old_photo, old_half
            else:
                photo = self._photo_of(sprite.picture)
                half = photo.height() // 2 + 1
            self._shown.append((sprite, photo, half))
            if photo is not old_photo or (was.x, was.y) != (sprite.x, sprite.y):
                top = min(was.y - old_half, sprite.y - half)
                bottom = max(was.y + old_half, sprite.y + half)
                yield Change(top, bottom, partial(self._place, item, sprite, photo, old_photo))
        for was, photo, half in reversed(old[len(sprites) :]):
            yield Change(was.y - half, was.y + half, partial(self._drop, self._items.pop(), photo))

    def _place(self, item: int, sprite: Sprite, photo: PhotoImage, old: PhotoImage | None) -> None:
        call, canvas = self._canvas.tk.call, str(self._canvas)  # tkinter's wrappers are slow
        call(canvas, "coords", item, sprite.x, sprite.y)
        if photo is not old:
            call(canvas, "itemconfigure", item, "-image", str(photo))

    def _drop(self, item: int, _photo_kept_until_now: PhotoImage) -> None:
        self._canvas.delete(item)
