"""Fits text into a box: by shortening names, then by shrinking, and last with an ellipsis."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dropcard_tk.text.names import NAME_END, NAME_START, NO_BREAK
from dropcard_tk.view.drawing.fonts import Font, Fonts
from dropcard_tk.view.drawing.graphemes import graphemes

LINE_HEIGHT = 1.32
_ELLIPSIS = "…"
_NAME = re.compile(f"{NAME_START}(.*?){NAME_END}", re.DOTALL)
# No line breaks inside a name.
_WORD = re.compile(f"(?:{NAME_START}.*?{NAME_END}|[^ ])+", re.DOTALL)
_NAME_LENGTHS = (40, 28, 22, 18, 15, 12, 10, 8)
_LAST_RESORT_LENGTHS = (6, 5, 4, 3, 2)
_SHRINKS = (1.0, 0.92, 0.84, 0.76, 0.68)


class Block(NamedTuple):
    lines: tuple[str, ...]
    font: Font
    pixels: int
    is_cut: bool = False  # whether more than a name had to be left out


class Typesetter:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self.fit = lru_cache(maxsize=512)(self._fit)

    def _fit(
        self, text: str, pixels: int, smallest: int, bold: bool, width: int, most_lines: int
    ) -> Block:
        for size, name_length in _attempts(max(pixels, smallest), smallest, NAME_START in text):
            font = self._fonts.font(size, bold)
            words = [self._drawable(word, name_length) for word in _WORD.findall(text)]
            lines = self._wrap(words, font, width, most_lines)
            if all(self._fonts.measure(line, font) <= width for line in lines):
                return Block(tuple(lines), font, size)
        return Block(tuple(self._cut(line, font, width) for line in lines), font, size, True)

    def _wrap(self, words: list[str], font: Font, width: int, most_lines: int) -> list[str]:
        lines = words[:1]
        for word in words[1:]:
            longer = f"{lines[-1]} {word}"
            if len(lines) == most_lines or self._fonts.measure(longer, font) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines

    def _cut(self, line: str, font: Font, width: int) -> str:
        if self._fonts.measure(line, font) <= width:
            return line
        kept = graphemes(line[:300])
        while kept and self._fonts.measure("".join(kept) + _ELLIPSIS, font) > width:
            kept.pop()
        return "".join(kept) + _ELLIPSIS

    def _drawable(self, word: str, name_length: int) -> str:
        if word.isascii():
            return word
        return _NAME.sub(lambda name: self._drawable_name(name[1], name_length), word).replace(
            NO_BREAK, " "
        )

    def _drawable_name(self, name: str, length: int) -> str:
        letters = graphemes("".join(map(_safe_to_draw, name[:200])))
        if len(letters) > length:
            letters = ["".join(letters[: length - 1]).rstrip(), _ELLIPSIS]
        name = "".join(letters)
        runs_backwards = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
        return _in_drawing_order(name) if runs_backwards and not self._fonts.reorders_text else name


def _attempts(pixels: int, smallest: int, has_names: bool) -> Iterator[tuple[int, int]]:
    """Sizes and name lengths to try, best first."""
    sizes = dict.fromkeys(max(smallest, round(pixels * shrink)) for shrink in _SHRINKS)
    if has_names:
        yield from ((pixels, length) for length in _NAME_LENGTHS[:-1])
    yield from ((size, _NAME_LENGTHS[-1]) for size in sizes)
    if has_names:
        yield from ((min(sizes), length) for length in _LAST_RESORT_LENGTHS)


def _safe_to_draw(character: str) -> str:
    """A lone surrogate raises in the canvas, and a line break would leave its box."""
    return "\ufffd" if unicodedata.category(character) in ("Cs", "Cc", "Zl", "Zp") else character


def _in_drawing_order(name: str) -> str:
    """On X11, Tk draws every script left to right and leaves Arabic letters unjoined."""
    from arabic_reshaper import reshape
    from bidi import get_display

    return str(get_display(reshape(name)))
