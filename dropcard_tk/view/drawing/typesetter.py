"""Fits text into a box: by shrinking a little, shortening names, and last with an ellipsis."""

import re
import unicodedata
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from dropcard_tk.engine.players import LONGEST_NAME
from dropcard_tk.text.names import NAME_END, NAME_START
from dropcard_tk.view.drawing.fonts import Font, Fonts
from dropcard_tk.view.drawing.graphemes import graphemes
from dropcard_tk.view.drawing.short_names import ELLIPSIS, shortened

LINE_HEIGHT = 1.32
_NAME = re.compile(f"{NAME_START}(.*?){NAME_END}", re.DOTALL)
_WORD = re.compile(f"(?:{NAME_START}.*?{NAME_END}|[^ ])+", re.DOTALL)  # a name is never broken
_SHRINKS = (1.0, 0.92, 0.84, 0.76, 0.68)
_SHRINKS_BEFORE_SHORTENING = 3
_FAIR_NAME, _SHORTEST_NAME = 8, 3


class Room(NamedTuple):
    width: int
    lines: int
    smallest_pixels: int


class Block(NamedTuple):
    lines: tuple[str, ...]
    font: Font
    pixels: int
    width: int
    is_cut: bool = False  # whether more than a name had to be left out


class Typesetter:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self.fit = lru_cache(maxsize=512)(self._fit)

    def _fit(self, text: str, pixels: int, bold: bool, room: Room, names: tuple[str, ...]) -> Block:
        """A name that must be shortened stays distinct from the other `names`."""
        sizes = [max(room.smallest_pixels, round(pixels * shrink)) for shrink in _SHRINKS]

        def attempt(size: int, name_length: int) -> Block:
            font = self._fonts.font(size, bold)
            words = [self._drawable(word, name_length, names) for word in _WORD.findall(text)]
            lines = self._wrap(words, font, room)
            width = max((self._fonts.measure(line, font) for line in lines), default=0)
            return Block(tuple(lines), font, size, width)

        def longest_names(size: int, least: int) -> Block:
            lengths = range(LONGEST_NAME, least, -1)
            skipped = bisect_left(lengths, True, key=lambda n: attempt(size, n).width <= room.width)
            return attempt(size, LONGEST_NAME - skipped)

        for index, size in enumerate(sizes):
            may_shorten = NAME_START in text and index + 1 >= _SHRINKS_BEFORE_SHORTENING
            least = _SHORTEST_NAME if index + 1 == len(sizes) else _FAIR_NAME
            block = longest_names(size, least) if may_shorten else attempt(size, LONGEST_NAME)
            if block.width <= room.width:
                return block
        lines = tuple(self._cut(line, block.font, room.width) for line in block.lines)
        return block._replace(lines=lines, width=room.width, is_cut=True)

    def _wrap(self, words: list[str], font: Font, room: Room) -> list[str]:
        lines = words[:1]
        for word in words[1:]:
            longer = f"{lines[-1]} {word}"
            if len(lines) == room.lines or self._fonts.measure(longer, font) <= room.width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines

    def _cut(self, line: str, font: Font, width: int) -> str:
        if self._fonts.measure(line, font) <= width:
            return line
        kept = graphemes(line[:300])
        while kept and self._fonts.measure("".join(kept) + ELLIPSIS, font) > width:
            kept.pop()
        return "".join(kept) + ELLIPSIS

    def _drawable(self, word: str, name_length: int, names: tuple[str, ...]) -> str:
        if word.isascii():
            return word
        return _NAME.sub(lambda name: self._drawable_name(name[1], name_length, names), word)

    def _drawable_name(self, name: str, length: int, names: tuple[str, ...]) -> str:
        name = "".join(map(_safe_to_draw, shortened(name[:200], length, names)))
        runs_backwards = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
        return _in_drawing_order(name) if runs_backwards and not self._fonts.reorders_text else name


def _safe_to_draw(character: str) -> str:
    """A lone surrogate raises in the canvas, and a line break would leave its box."""
    return "\ufffd" if unicodedata.category(character) in ("Cs", "Cc", "Zl", "Zp") else character


def _in_drawing_order(name: str) -> str:
    """On X11, Tk draws every script left to right and leaves Arabic letters unjoined."""
    from arabic_reshaper import reshape
    from bidi import get_display

    return str(get_display(reshape(name)))
