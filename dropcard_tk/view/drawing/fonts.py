"""The cards' own lettering for bold text, and the system's for the rest, at matching sizes."""

import tkinter as tk
from functools import cached_property

from dropcard_tk.text import language
from dropcard_tk.text.names import unfenced
from dropcard_tk.view.drawing.scripts import in_drawing_order, runs_leftwards, with_direction_marks

Font = tuple[str, int, str]

_DIGIT_EMS = 0.57  # the layouts assume a font this wide; others are scaled to match
_BOTH_WAYS = "a \u05d0\u06cc\u200f\u202b"  # Latin, Hebrew, Persian and the direction marks
_LETTERING = "Roboto Slab"


class Fonts:
    def __init__(self, root: tk.Tk) -> None:
        self._tk = root.tk
        # Tk closes a font that nothing uses, and opening one is slow. This canvas uses them.
        self._keeper = tk.Canvas(root)
        self._open: set[Font] = set()
        system = str(root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        found = str(root.tk.call("font", "actual", (_LETTERING, -100, "bold"), "-family"))
        self._faces = (system, "normal"), (_LETTERING if _LETTERING in found else system, "bold")
        # Measured, because Xft scales pixel sizes by a resolution that Tk does not report.
        self._stretches = [
            100 * _DIGIT_EMS / self.measure("0", (family, -100, weight))
            for family, weight in self._faces
        ]
        self.reorders_text = root.tk.call("tk", "windowingsystem") != "x11"

    @property
    def desktop_scale(self) -> float:
        """1 at 96 dots an inch and 2 at 192, whether Tk or only Xft knows it."""
        reported = self._keeper.winfo_fpixels("1i") / 96
        return max(1.0, round(reported * 4) / 4, round(reported / self._stretches[0] * 2) / 2)

    def font(self, pixels: int, bold: bool = False, text: str = "") -> Font:
        face = bold and language().suits_lettering
        family = self._faces[face][0]
        if self.reorders_text and (language().is_right_to_left or runs_leftwards(unfenced(text))):
            face, family = False, self._family_for_both_directions
        size = -max(1, round(pixels * self._stretches[face]))
        return family, size, "bold" if bold else "normal"

    @cached_property
    def _family_for_both_directions(self) -> str:
        """Tk cuts a line wherever it must borrow from another font, and Windows orders each cut."""

        def is_whole(family: str) -> bool:
            font = "font", "actual", (family, -100), "-family", "--"
            return len({str(self._tk.call(*font, character)) for character in _BOTH_WAYS}) == 1

        system = self._faces[0][0]
        return next(filter(is_whole, (system, "Tahoma", "Arial", "DejaVu Sans")), system)

    def drawable(self, line: str, is_leftwards: bool | None = None) -> str:
        """As Tk must be given it here. By default the line's own words decide its direction."""
        if is_leftwards is None:
            is_leftwards = runs_leftwards(line)
        arrange = with_direction_marks if self.reorders_text else in_drawing_order
        return arrange(line, is_leftwards)

    def measure(self, text: str, font: Font) -> int:
        if font not in self._open:
            self._open.add(font)
            self._keeper.create_text(0, 0, font=font)
        return int(self._tk.call("font", "measure", font, "-displayof", ".", text))

    def close_all(self) -> None:
        """Call when the window changes size, and with it every font."""
        self._keeper.delete("all")
        self._open.clear()
