"""On X11 an entry shows Arabic and Hebrew backwards, so this lies over it and shows them right."""

import tkinter as tk

from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.scripts import in_drawing_order, is_rtl_text


class RtlOverlay:
    def __init__(self, entry: tk.Entry) -> None:
        self._entry = entry
        self.cover = tk.Canvas(entry, background=theme.PAPER, highlightthickness=0, cursor="xterm")
        self.cover.bind("<Button-1>", self._move_cursor)
        for event in ("<KeyRelease>", "<Configure>"):
            entry.bind(event, lambda _event: self.redraw())

    def redraw(self) -> None:
        entry, cover = self._entry, self.cover
        cover.delete("all")
        if not is_rtl_text(entry.get()):
            cover.place_forget()
            return
        cover.place(relwidth=1, relheight=1)
        height = entry.winfo_height()
        if entry.selection_present():
            start, end = (self._x_of(entry.index(edge)) for edge in ("sel.first", "sel.last"))
            cover.create_rectangle(start, 2, end, height - 2, fill=theme.GOLD, width=0)
        words = in_drawing_order(bidi_isolated(entry.get()), False)
        place = self._x_of(0), height // 2
        cover.create_text(place, text=words, font=entry["font"], fill=theme.DARK, anchor="e")
        x = self._x_of(entry.index("insert"))
        cover.create_line(x, 3, x, height - 3, fill=theme.DARK, width=2)

    def _x_of(self, index: int) -> int:
        """The name is centred or, if it is too long, keeps the cursor in view."""
        entry = self._entry
        centred = (entry.winfo_width() + self._width_to(entry.index("end"))) // 2
        right = max(
            min(centred, entry.winfo_width() - 2), self._width_to(entry.index("insert")) + 2
        )
        return right - self._width_to(index)

    def _width_to(self, index: int) -> int:
        call = self._entry.tk.call
        start = in_drawing_order(
            bidi_isolated(call("string", "range", self._entry.get(), 0, index - 1)), False
        )
        return int(call("font", "measure", self._entry["font"], "-displayof", ".", start))

    def _move_cursor(self, event: "tk.Event[tk.Canvas]") -> None:
        places = range(self._entry.index("end") + 1)
        self._entry.icursor(min(places, key=lambda index: abs(self._x_of(index) - event.x)))
        self._entry.selection_clear()
        self.redraw()
