"""Fits text into a box: by shrinking a little, shortening names, and last with an ellipsis."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dropcard_tk.engine.players import LONGEST_NAME
from dropcard_tk.text.names import NAME_START, bidi_isolated, without_isolates
from dropcard_tk.view.drawing.fonts import Font, Fonts
from dropcard_tk.view.drawing.graphemes import graphemes
from dropcard_tk.view.drawing.scripts import NAME, is_rtl_text, unbreakable_pieces
from dropcard_tk.view.drawing.short_names import ELLIPSIS, shortened

LINE_HEIGHT = 1.32
_SHRINKS = (1.0, 0.92, 0.84, 0.76, 0.68)
_SHRINKS_BEFORE_SHORTENING = 3
_MOST_BALANCED_LINES = 3
_READABLE_NAME = 8
_SHORTEST_NAME = 3
_AFTER_HYPHEN = re.compile(r"(?<=\w-)(?=\w)")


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
        pieces = unbreakable_pieces(text)
        is_rtl = is_rtl_text(text)
        is_lone_name = len(pieces) == 1 and NAME.fullmatch(text) is not None
        wrap = _wrap_name if is_lone_name else _wrap

        def measure(line: str, font: Font) -> int:
            return self._fonts.measure(self._fonts.drawable(line.strip(" "), is_rtl), font)

        def attempt(size: int, name_length: int) -> Block:
            font = self._fonts.font(size, bold, text)
            short = [_with_short_names(piece, name_length, names) for piece in pieces]

            def wrapped(width: int) -> list[str]:
                return wrap(short, room.lines, lambda line: measure(line, font) <= width)

            lines = _balanced(wrapped, lambda line: measure(line, font), room.width)
            width = max((measure(line, font) for line in lines), default=0)
            drawn = (self._fonts.drawable(line.strip(" "), is_rtl) for line in lines)
            return Block(tuple(drawn), font, size, width)

        def longest_names(size: int, least: int) -> Block:
            lengths = range(LONGEST_NAME, least, -1)
            skipped = bisect_left(lengths, True, key=lambda n: attempt(size, n).width <= room.width)
            return attempt(size, LONGEST_NAME - skipped)

        if is_lone_name:  # which is better small than cut
            for size in sizes:
                block = attempt(size, LONGEST_NAME)
                if block.width <= room.width:
                    return block
        for index, size in enumerate(sizes):
            may_shorten = NAME_START in text and index + 1 >= _SHRINKS_BEFORE_SHORTENING
            least = _SHORTEST_NAME if index + 1 == len(sizes) else _READABLE_NAME
            block = longest_names(size, least) if may_shorten else attempt(size, LONGEST_NAME)
            if block.width <= room.width:
                return block
        lines = tuple(self._cut(line, block.font, room.width) for line in block.lines)
        return block._replace(lines=lines, width=room.width, is_cut=True)

    def _cut(self, line: str, font: Font, width: int) -> str:
        if self._fonts.measure(line, font) <= width:
            return line
        kept = graphemes(line[:300])
        while kept and self._fonts.measure("".join(kept) + ELLIPSIS, font) > width:
            kept.pop()
        return "".join(kept) + ELLIPSIS


def _balanced(
    wrapped: Callable[[int], list[str]], measure: Callable[[str], int], width: int
) -> list[str]:
    """Narrow a short text for as long as that adds no line, so that no word is left alone."""
    lines = wrapped(width)
    if not 1 < len(lines) <= _MOST_BALANCED_LINES:
        return lines
    while (widest := max(map(measure, lines))) <= width:
        width = widest - 1
        narrower = wrapped(width)
        if len(narrower) > len(lines) or max(map(measure, narrower)) > width:
            break
        lines = narrower
    return lines


def _wrap(pieces: list[str], most_lines: int, fits: Callable[[str], bool]) -> list[str]:
    lines = pieces[:1]
    for piece in pieces[1:]:
        if len(lines) == most_lines or fits(lines[-1] + piece):
            lines[-1] += piece
        else:
            lines.append(piece)
    return lines


def _wrap_name(pieces: list[str], most_lines: int, fits: Callable[[str], bool]) -> list[str]:
    """Wrap a name that stands alone. In a sentence, bidi reordering could swap its halves."""
    words = unbreakable_pieces(without_isolates(pieces[0]))
    parts = [part for word in words for part in _AFTER_HYPHEN.split(word)]
    lines = _wrap(parts, most_lines, lambda line: fits(bidi_isolated(line.strip(" "))))
    return [bidi_isolated(line.strip(" ")) for line in lines]


def _with_short_names(piece: str, length: int, names: tuple[str, ...]) -> str:
    def short(name: re.Match[str]) -> str:
        kept = shortened(name[1][:200], length, names)
        return bidi_isolated("".join(map(_safe_to_draw, kept)))

    return NAME.sub(short, piece)


def _safe_to_draw(character: str) -> str:
    """A lone surrogate raises in the canvas, and a line break would leave its box."""
    return "\ufffd" if unicodedata.category(character) in ("Cs", "Cc", "Zl", "Zp") else character
