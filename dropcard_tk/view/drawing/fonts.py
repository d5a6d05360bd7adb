"""The cards' own lettering for bold text, and the system's for the rest, at matching sizes."""

import tkinter as tk
from functools import cached_property

from dropcard_tk.text import language
from dropcard_tk.text.names import without_isolates
from dropcard_tk.view.drawing.scripts import in_drawing_order, is_rtl_text, with_direction_marks

Font = tuple[str, int, str]

_DIGIT_EMS = 0.57  # the layouts assume a font this wide; others are scaled to match
_BOTH_WAYS = "a \u05d0\u06cc\u200f\u202b"  # Latin, Hebrew, Persian and the direction marks
_CARD_FONT = "Roboto Slab"


class Fonts:
    def __init__(self, root: tk.Tk) -> None:
        self._tk = root.tk
        # Tk closes a font that nothing uses, and opening one is slow. This hidden canvas uses all.
        self._font_holder = tk.Canvas(root)
        self._open: set[Font] = set()
        system = str(root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        found = str(root.tk.call("font", "actual", (_CARD_FONT, -100, "bold"), "-family"))
        self._faces = (system, "normal"), (_CARD_FONT if _CARD_FONT in found else system, "bold")
        # Measured, because Xft scales pixel sizes by a resolution that Tk does not report.
        self._stretches = [
            100 * _DIGIT_EMS / self.measure("0", (family, -100, weight))
            for family, weight in self._faces
        ]
        self.reorders_text = root.tk.call("tk", "windowingsystem") != "x11"

    @property
    def desktop_scale(self) -> float:
        """1 at 96 dots an inch and 2 at 192, whether Tk or only Xft knows it."""
        reported = self._font_holder.winfo_fpixels("1i") / 96
        return max(1.0, round(reported * 4) / 4, round(reported / self._stretches[0] * 2) / 2)

    def font(self, pixels: int, bold: bool = False, text: str = "") -> Font:
        face = bold and language().uses_card_font
        family = self._faces[face][0]
        if self.reorders_text and (
            language().is_right_to_left or is_rtl_text(without_isolates(text))
        ):
            face, family = False, self._family_for_both_directions
        size = -max(1, round(pixels * self._stretches[face]))
        return family, size, "bold" if bold else "normal"

    @cached_property
    def _family_for_both_directions(self) -> str:
        """One font for all of a line: Windows orders each font's part of a line separately."""

        def is_whole(family: str) -> bool:
            font = "font", "actual", (family, -100), "-family", "--"
            return len({str(self._tk.call(*font, character)) for character in _BOTH_WAYS}) == 1

        system = self._faces[0][0]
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
