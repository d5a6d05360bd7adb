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
Laid = tuple[Picture, Bounds]  # a resting picture, and where it lies
_OFF_SCREEN = -9999
_LONGEST_MOVE = 200  # pixels


class _Item(NamedTuple):
    tag_or_id: int | str
    photo: Photo | None  # held, so that its image is not deleted


class _Layer:
    """Its items lie beneath those of every layer made later.

    A canvas has one stacking order and no layers, so a hidden line marks the top of each.
    """

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._top_marker = canvas.create_line(0, 0, 0, 0, state="hidden")


class _StaticLayer(_Layer, Generic[_Element]):
    """Things that come and go but never move. Each lies over those before it in the list."""

    def __init__(self, canvas: tk.Canvas) -> None:
        super().__init__(canvas)
        self._items: dict[_Element, _Item] = {}
        self._order: list[_Element] = []

    def changes(self, elements: Sequence[_Element]) -> Iterator[Change]:
        wanted = dict.fromkeys(elements)
        kept = [element for element in self._order if element in wanted]
        self._order = list(wanted)
        if kept != [element for element in wanted if element in self._items]:
            for moved in self._order:  # reordering is rare, so it is not optimised
                if moved in self._items:
                    self._canvas.tag_lower(self._items[moved].tag_or_id, self._top_marker)
        for element in self._items.keys() - wanted.keys():  # first, so that its memory is reused
            yield Change(self._bounds(element), partial(self._remove, element))
        for index, element in enumerate(self._order):
            if element not in self._items:
                yield Change(self._bounds(element), partial(self._add, index))

    def _add(self, index: int) -> None:
        """Insert it beneath the next existing item, since changes are made in any order."""
        element, *later = self._order[index:]
        above = (self._items[other].tag_or_id for other in later if other in self._items)
        over = next(above, self._top_marker)
        self._items[element] = self._create(element)
        self._canvas.tag_lower(self._items[element].tag_or_id, over)

    def _remove(self, element: _Element) -> None:
        self._canvas.delete(self._items[element].tag_or_id)
        del self._items[element]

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

    def _create(self, element: Patch) -> _Item:
        photo = self._photo_of(element)
        left, top, _right, _bottom = element.bounds
        item = self._canvas.create_image(left, top, image=photo.name, anchor="nw")
        return _Item(item, photo)


class LabelLayer(_StaticLayer[Label]):
    _numbers = count()

    def __init__(self, canvas: tk.Canvas) -> None:
        super().__init__(canvas)
        # A tag joins a label to its shadow. Tk never frees a tag's name, so they are used again.
        self._spare_tags: list[str] = []

    def _remove(self, element: Label) -> None:
        self._spare_tags.append(str(self._items[element].tag_or_id))
        super()._remove(element)

    def _bounds(self, element: Label) -> Bounds:
        left = element.x
        if element.anchor == "center":
            left -= element.width // 2
        elif element.anchor == "e":
            left -= element.width
        _family, size, _weight = element.font
        pixels = abs(size)
        return left, element.y - pixels, left + element.width, element.y + pixels

    def _create(self, element: Label) -> _Item:
        text, x, y, font, colour, anchor, shadow, _width = element
        tag = self._spare_tags.pop() if self._spare_tags else f"label{next(self._numbers)}"
        write = partial(self._canvas.create_text, text=text, font=font, anchor=anchor, tags=tag)
        if shadow:
            write(x, y + shadow, fill=theme.SHADOW)
        write(x, y, fill=colour)
        return _Item(tag, None)


class _Shown(NamedTuple):
    sprite: Sprite
    photo: Photo
    item: int

    @property
    def middle(self) -> Bounds:
        """Half the sprite's bounds, so that sprites which barely touch may be redrawn apart."""
        _picture, x, y = self.sprite
        across = self.photo.width // 4
        down = self.photo.height // 4
        return x - across, y - down, x + across, y + down


class SpriteLayer(_Layer):
    """Moving sprites. One that stays still keeps its canvas item, whatever else changes."""

    def __init__(self, canvas: tk.Canvas, photo_of: Callable[[Picture], Photo]) -> None:
        super().__init__(canvas)
        self._photo_of = photo_of
        self._shown: list[_Shown] = []

    def changes(self, sprites: Sequence[Sprite]) -> Iterator[Change]:
        old = self._shown
        self._shown = []
        old_centres = [(shown.sprite.x, shown.sprite.y) for shown in old]
        new_centres = [(sprite.x, sprite.y) for sprite in sprites]
        matcher = SequenceMatcher(None, old_centres, new_centres)
        for _kind, start, end, first, last in matcher.get_opcodes():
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
        photo = was.photo if is_same else self._photo_of(sprite.picture)
        shown = _Shown(sprite, photo, was.item)
        self._shown.append(shown)
        yield Change(shown.middle, partial(self._show, shown, was.photo))

    def _add(self, sprite: Sprite, over: int) -> Change:
        # Its turn in the stacking order is known now, but it must not show until its group does.
        item = self._canvas.create_image(_OFF_SCREEN, _OFF_SCREEN)
        self._canvas.tag_lower(item, over)
        shown = _Shown(sprite, self._photo_of(sprite.picture), item)
        self._shown.append(shown)
        return Change(shown.middle, partial(self._show, shown, None))

    def _show(self, shown: _Shown, old_photo: Photo | None) -> None:
        # This runs for each sprite of each frame, and tkinter's wrappers are slow.
        call = self._canvas.tk.call
        canvas = str(self._canvas)
        call(canvas, "coords", shown.item, shown.sprite.x, shown.sprite.y)
        if shown.photo is not old_photo:
            call(canvas, "itemconfigure", shown.item, "-image", shown.photo.name)

    def _drop(self, shown: _Shown) -> None:
        self._canvas.delete(shown.item)


def _is_near(was: _Shown, sprite: Sprite) -> bool:
    """Moving an item far makes Tk redraw all that lies between, so it is replaced instead."""
    return abs(was.sprite.x - sprite.x) + abs(was.sprite.y - sprite.y) < _LONGEST_MOVE
