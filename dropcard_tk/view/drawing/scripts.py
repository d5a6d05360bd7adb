"""Scripts that Tk gets wrong by itself: those that run from right to left, and Chinese."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count
from unicodedata import bidirectional, category, east_asian_width

from dropcard_tk.text.names import NAME_END, NAME_START

NAME = re.compile(f"{NAME_START}(.*?){NAME_END}", re.DOTALL)
_NAME_OR_CHARACTER = re.compile(f"{NAME_START}.*?{NAME_END}|.", re.DOTALL)
_LEFT_MARK = "\u200e"
_RIGHT_MARK = "\u200f"
_RTL_EMBEDDING = "\u202b"
_LTR_EMBEDDING = "\u202a"
_END = "\u202c"
_FIRST_PLACEHOLDER = 0x2500  # characters for drawing boxes, which have no direction


def unbreakable_pieces(text: str) -> list[str]:
    """Split where a line may break. A piece keeps its spaces, and a name is one piece."""
    pieces: list[str] = []
    for part in _NAME_OR_CHARACTER.findall(text):
        if pieces and not _may_break(pieces[-1][-1], part[0]):
            pieces[-1] += part
        else:
            pieces.append(part)
    return pieces


def _may_break(before: str, after: str) -> bool:
    if " " in (before, after):
        return after != " "
    is_chinese = east_asian_width(before) in "WF" or east_asian_width(after) in "WF"
    opens = category(before) in ("Ps", "Pi")
    closes = category(after) in ("Pe", "Pf", "Po")
    return is_chinese and not opens and not closes


def is_rtl_text(text: str) -> bool:
    """Whether it has right-to-left letters outside names, which have their own direction."""
    return not text.isascii() and any(bidirectional(c) in ("R", "AL") for c in NAME.sub("", text))


def with_direction_marks(line: str, is_rtl: bool) -> str:
    """For Windows and macOS, which shape and reorder text but are told no direction by Tk."""

    def embedded(name: re.Match[str]) -> str:
        way = _RTL_EMBEDDING if is_rtl_text(name[1]) else _LTR_EMBEDDING
        return f"{_RIGHT_MARK}{way}{name[1]}{_END}{_RIGHT_MARK}"

    def marked(name: re.Match[str]) -> str:
        return name[1] + _LEFT_MARK if is_rtl_text(name[1]) else name[1]

    if not is_rtl:
        return NAME.sub(marked, line)
    return _RTL_EMBEDDING + NAME.sub(embedded, _keeping_paths_whole(line)) + _END


@lru_cache(maxsize=256)
def in_drawing_order(line: str, is_rtl: bool) -> str:
    """For X11, where Tk draws every script from left to right and joins no letters."""
    if not is_rtl:
        return NAME.sub(lambda name: _drawn_name(name[1]), line)
    # Each name is ordered by itself, and stands as one character while the line is ordered.
    names = {}
    placeholders = count(_FIRST_PLACEHOLDER)

    def placeholder_for(name: re.Match[str]) -> str:
        code = next(placeholders)
        names[code] = _drawn_name(name[1])
        return chr(code)

    without_names = NAME.sub(placeholder_for, line)
    drawn = _reordered(_keeping_paths_whole(without_names), "R")
    return drawn.translate(names)


def _drawn_name(name: str) -> str:
    return _reordered(name, None) if is_rtl_text(name) else name


def _keeping_paths_whole(line: str) -> str:
    return re.sub(r"(?<!\S)(?=/\w)", _LEFT_MARK, line)


def _reordered(text: str, direction: str | None) -> str:
    from bidi.algorithm import get_display  # unlike the one in Rust, it mirrors brackets

    known = "".join(c for c in text if bidirectional(c) not in ("", "LRI", "RLI", "FSI", "PDI"))
    drawn = str(get_display(_arabic_reshaper()(known), base_dir=direction))
    return drawn.replace(_LEFT_MARK, "").replace(_RIGHT_MARK, "")


@cache
def _arabic_reshaper() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper

    join: Callable[[str], str] = ArabicReshaper({"delete_harakat": False}).reshape
    return join
