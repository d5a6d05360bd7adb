"""On X11 an entry shows Arabic and Hebrew backwards, so this lies over it and shows them right.

Tk neither reorders nor joins letters there, and the entry must hold the name in its typed order.
So it keeps the text, the keys and the input method, while a canvas covers it and draws the name,
the selection and the cursor again, from the right. A name with no such letters is not covered.
"""

import tkinter as tk

from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.scripts import in_drawing_order, is_rtl_text


class RtlOverlay:
    def __init__(self, entry: tk.Entry) -> None:
        self._entry = entry
        self._cover = tk.Canvas(entry, background=theme.PAPER, highlightthickness=0, cursor="xterm")
        self._cover.bind("<Button-1>", self._move_cursor)
        for event in ("<KeyRelease>", "<Configure>"):
            entry.bind(event, lambda _event: self.redraw())

    def redraw(self) -> None:
        entry = self._entry
        cover = self._cover
        cover.delete("all")
        if not is_rtl_text(entry.get()):
            cover.place_forget()
            return
        cover.place(relwidth=1, relheight=1)
        height = entry.winfo_height()
        if entry.selection_present():
            start = self._x_of(entry.index("sel.first"))
            end = self._x_of(entry.index("sel.last"))
            cover.create_rectangle(start, 2, end, height - 2, fill=theme.GOLD, width=0)
        words = in_drawing_order(bidi_isolated(entry.get()), False)
        right_end = self._x_of(0), height // 2
        cover.create_text(right_end, text=words, font=entry["font"], fill=theme.DARK, anchor="e")
        x = self._x_of(entry.index("insert"))
        cover.create_line(x, 3, x, height - 3, fill=theme.DARK, width=2)

    def _x_of(self, index: int) -> int:
        """The name is centred or, if it is too long, keeps the cursor in view."""
        entry = self._entry
        centred = (entry.winfo_width() + self._width_to(entry.index("end"))) // 2
        right = min(centred, entry.winfo_width() - 2)
        right = max(right, self._width_to(entry.index("insert")) + 2)
        return right - self._width_to(index)

    def _width_to(self, index: int) -> int:
        call = self._entry.tk.call
        typed = call("string", "range", self._entry.get(), 0, index - 1)
        start = in_drawing_order(bidi_isolated(typed), False)
        return int(call("font", "measure", self._entry["font"], "-displayof", ".", start))

    def _move_cursor(self, event: "tk.Event[tk.Canvas]") -> None:
        indices = range(self._entry.index("end") + 1)
        self._entry.icursor(min(indices, key=lambda index: abs(self._x_of(index) - event.x)))
        self._entry.selection_clear()
        self.redraw()
