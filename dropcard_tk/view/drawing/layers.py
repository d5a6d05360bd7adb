"""Groups of canvas items. Each works out the fewest changes that show a new list of things."""

import tkinter as tk
from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import count, zip_longest
from typing import Generic, NamedTuple, TypeVar

from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.changes import Bounds, Change
from dropcard_tk.view.drawing.picture import Photo, Picture
from dropcard_tk.view.drawing.scene import Label, Sprite

_Element = TypeVar("_Element", bound=Hashable)
_Item = tuple[int | str, Photo | None]  # its id or tag, and its image, kept alive here
Laid = tuple[Picture, Bounds]  # a resting picture, and where it lies
_OFF_SCREEN = -9999
_LONGEST_MOVE = 200  # pixels


class _Layer:
    """Its items lie beneath those of every layer made later."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._top_marker = canvas.create_line(0, 0, 0, 0, state="hidden")


class _StaticLayer(_Layer, Generic[_Element]):
    """Things that come and go but never move. Each lies over those before it in the list."""

    def __init__(self, canvas: tk.Canvas) -> None:
        super().__init__(canvas)
        self.items: dict[_Element, _Item] = {}
        self._order: list[_Element] = []

    def changes(self, elements: Sequence[_Element]) -> Iterator[Change]:
        wanted = dict.fromkeys(elements)
        kept = [element for element in self._order if element in wanted]
        self._order = list(wanted)
        if kept != [element for element in wanted if element in self.items]:
            for moved in self._order:  # reordering is rare, so it is not optimised
                if moved in self.items:
                    self._canvas.tag_lower(self.items[moved][0], self._top_marker)
        for element in self.items.keys() - wanted.keys():  # first, so that its memory is reused
            yield Change(self._bounds(element), partial(self._remove, element))
        for index, element in enumerate(self._order):
            if element not in self.items:
                yield Change(self._bounds(element), partial(self._add, index))

    def _add(self, index: int) -> None:
        """Insert it beneath the next existing item, since changes are made in any order."""
        element, *later = self._order[index:]
        over = next((self.items[t][0] for t in later if t in self.items), self._top_marker)
        self.items[element] = self._create(element)
        self._canvas.tag_lower(self.items[element][0], over)

    def _remove(self, element: _Element) -> None:
        self._canvas.delete(self.items[element][0])
        del self.items[element]

    def _bounds(self, element: _Element) -> Bounds:
        raise NotImplementedError

    def _create(self, element: _Element) -> _Item:
        raise NotImplementedError


class Patch(NamedTuple):
    """A part of the backdrop, blended with the sprites that rest on it.

    It is opaque, so Tk only has to copy it when a card flies over.
    """

    bounds: Bounds
    pile: tuple[Laid, ...]


class PatchLayer(_StaticLayer[Patch]):
    def __init__(self, canvas: tk.Canvas, photo_of: Callable[[Patch], Photo]) -> None:
        super().__init__(canvas)
        self._photo_of = photo_of

    def _bounds(self, element: Patch) -> Bounds:
        return element.bounds

    def _create(self, element: Patch) -> tuple[int, Photo]:
        photo = self._photo_of(element)
        return self._canvas.create_image(*element.bounds[:2], image=photo.name, anchor="nw"), photo


class LabelLayer(_StaticLayer[Label]):
    _numbers = count()

    def __init__(self, canvas: tk.Canvas) -> None:
        super().__init__(canvas)
        self._spare_tags: list[str] = []  # Tk never frees a tag's name

    def _remove(self, element: Label) -> None:
        self._spare_tags.append(str(self.items[element][0]))
        super()._remove(element)

    def _bounds(self, element: Label) -> Bounds:
        left = (
            element.x - {"w": 0, "center": element.width // 2, "e": element.width}[element.anchor]
        )
        pixels = abs(element.font[1])
        return left, element.y - pixels, left + element.width, element.y + pixels

    def _create(self, element: Label) -> tuple[str, None]:
        text, x, y, font, colour, anchor, shadow, _width = element
        tag = self._spare_tags.pop() if self._spare_tags else f"label{next(self._numbers)}"
        for fall, fill in [(shadow, theme.SHADOW)] * bool(shadow) + [(0, colour)]:
            self._canvas.create_text(
                x, y + fall, text=text, font=font, fill=fill, anchor=anchor, tags=tag
            )
        return tag, None


class _Shown(NamedTuple):
    sprite: Sprite
    photo: Photo
    item: int

    @property
    def middle(self) -> Bounds:
        """Half the sprite's bounds, so that sprites which barely touch may be redrawn apart."""
        _picture, x, y = self.sprite
        across, down = self.photo.width // 4, self.photo.height // 4
        return x - across, y - down, x + across, y + down


class SpriteLayer(_Layer):
    """Moving sprites. One that stays in place keeps its canvas item, whatever else changes."""

    def __init__(self, canvas: tk.Canvas, photo_of: Callable[[Picture], Photo]) -> None:
        super().__init__(canvas)
        self._photo_of = photo_of
        self._shown: list[_Shown] = []

    def changes(self, sprites: Sequence[Sprite]) -> Iterator[Change]:
        old, self._shown = self._shown, []
        places = [shown.sprite[1:] for shown in old], [sprite[1:] for sprite in sprites]
        for _kind, start, end, first, last in SequenceMatcher(None, *places).get_opcodes():
            over = old[end].item if end < len(old) else self._top_marker
            for was, sprite in zip_longest(old[start:end], sprites[first:last]):
                if was and sprite and _is_near(was, sprite):
                    yield from self._move(was, sprite)
                    continue
                if sprite:
                    yield self._add(sprite, was.item if was else over)
                if was:
                    yield Change(was.middle, partial(self._drop, was))

    def _move(self, was: _Shown, sprite: Sprite) -> Iterator[Change]:
        if was.sprite == sprite:
            self._shown.append(was)
            return
        is_same = was.sprite.picture == sprite.picture
        shown = _Shown(sprite, was.photo if is_same else self._photo_of(sprite.picture), was.item)
        self._shown.append(shown)
        yield Change(shown.middle, partial(self._place, shown, was.photo))

    def _add(self, sprite: Sprite, over: int) -> Change:
        item = self._canvas.create_image(_OFF_SCREEN, _OFF_SCREEN)
        self._canvas.tag_lower(item, over)
        self._shown.append(shown := _Shown(sprite, self._photo_of(sprite.picture), item))
        return Change(shown.middle, partial(self._place, shown, None))

    def _place(self, shown: _Shown, old_photo: Photo | None) -> None:
        call, canvas = self._canvas.tk.call, str(self._canvas)  # tkinter's wrappers are slow
        call(canvas, "coords", shown.item, shown.sprite.x, shown.sprite.y)
        if shown.photo is not old_photo:
            call(canvas, "itemconfigure", shown.item, "-image", shown.photo.name)

    def _drop(self, shown: _Shown) -> None:
        self._canvas.delete(shown.item)


def _is_near(was: _Shown, sprite: Sprite) -> bool:
    """Moving an item far makes Tk redraw all that lies between, so it is replaced instead."""
    return abs(was.sprite.x - sprite.x) + abs(was.sprite.y - sprite.y) < _LONGEST_MOVE
