"""The cards' own lettering for bold text, and the system's for the rest, at matching sizes."""

import tkinter as tk
from functools import cached_property
from typing import NamedTuple

from dropcard_tk.text import language
from dropcard_tk.text.names import without_isolates
from dropcard_tk.view.drawing.scripts import in_drawing_order, is_rtl_text, with_direction_marks

Font = tuple[str, int, str]

_DIGIT_EMS = 0.57  # the layouts assume a font this wide; others are scaled to match
_BOTH_WAYS = "a \u05d0\u06cc\u200f\u202b"  # Latin, Hebrew, Persian and the direction marks
_CARD_FONT = "Roboto Slab"


class _Face(NamedTuple):
    family: str
    stretch: float  # what a size is multiplied by, to give digits of the assumed width


class Fonts:
    def __init__(self, root: tk.Tk) -> None:
        self._tk = root.tk
        # Tk closes a font as soon as nothing uses it, so each measurement would open it again,
        # which is slow. An empty text item on this hidden canvas keeps each font open.
        self._font_holder = tk.Canvas(root)
        self._open: set[Font] = set()
        system = str(root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        found = str(root.tk.call("font", "actual", (_CARD_FONT, -100, "bold"), "-family"))
        self._system_face = self._measured_face(system, "normal")
        self._bold_face = self._measured_face(_CARD_FONT if _CARD_FONT in found else system, "bold")
        self.reorders_text = root.tk.call("tk", "windowingsystem") != "x11"

    def _measured_face(self, family: str, weight: str) -> _Face:
        """It is measured, since Xft scales pixel sizes by a resolution that Tk does not report."""
        digit = self.measure("0", (family, -100, weight))
        return _Face(family, 100 * _DIGIT_EMS / digit)

    @property
    def desktop_scale(self) -> float:
        """1 at 96 dots an inch and 2 at 192, whether Tk or only Xft knows it."""
        reported = self._font_holder.winfo_fpixels("1i") / 96
        measured = reported / self._system_face.stretch
        return max(1.0, round(reported * 4) / 4, round(measured * 2) / 2)

    def font(self, pixels: int, bold: bool = False, text: str = "") -> Font:
        family, stretch = self._system_face
        if bold and language().uses_card_font:
            family, stretch = self._bold_face
        if self.reorders_text and (
            language().is_right_to_left or is_rtl_text(without_isolates(text))
        ):
            family = self._family_for_both_directions
            stretch = self._system_face.stretch
        size = -max(1, round(pixels * stretch))  # Tk reads a negative size as pixels
        return family, size, "bold" if bold else "normal"

    @cached_property
    def _family_for_both_directions(self) -> str:
        """One font for all of a line: Windows orders each font's part of a line separately."""

        def is_whole(family: str) -> bool:
            used = {
                str(self._tk.call("font", "actual", (family, -100), "-family", "--", character))
                for character in _BOTH_WAYS
            }
            return len(used) == 1

        system = self._system_face.family
        return next(filter(is_whole, (system, "Tahoma", "Arial", "DejaVu Sans")), system)

    def drawable(self, line: str, is_rtl: bool | None = None) -> str:
        """The line as this desktop's Tk needs it. By default its words decide its direction."""
        if is_rtl is None:
            is_rtl = is_rtl_text(line)
        arrange = with_direction_marks if self.reorders_text else in_drawing_order
        return arrange(line, is_rtl)

    def measure(self, text: str, font: Font) -> int:
        if font not in self._open:
            self._open.add(font)
            self._font_holder.create_text(0, 0, font=font)
        return int(self._tk.call("font", "measure", font, "-displayof", ".", text))

    def close_all(self) -> None:
        """Call when the window changes size, and with it every font."""
        self._font_holder.delete("all")
        self._open.clear()
