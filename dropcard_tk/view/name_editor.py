"""The text box that lies over a name while it is being typed."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from dropcard_tk.view import theme
from dropcard_tk.view.geometry import Box
from dropcard_tk.view.graphemes import graphemes
from dropcard_tk.view.scene import Scene
from dropcard_tk.view.window import Window


class NameEditor:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._open: tuple[int, tk.Entry, tk.StringVar, str] | None = None

    def open(
        self,
        scene: Scene,
        box: Box,
        size: float,
        seat: int,
        name: str,
        on_change: Callable[[str], None],
    ) -> None:
        """Start editing that seat's name or, if it is already open, follow the box."""
        if self._open is None or self._open[0] != seat:
            self.close()
            self._open = (seat, *self._create(name, on_change))
        entry = self._open[1]
        entry.configure(font=scene.typeset("", box.width, size, False, 1, box.height).font)
        x, y, width, height = map(scene.px, box)
        entry.place(x=x, y=y, width=width, height=height)

    def close(self) -> None:
        if self._open:
            _, entry, text, trace = self._open
            self._open = None
            text.trace_remove("write", trace)
            self._window.canvas.focus_set()
            entry.destroy()

    def _create(
        self, name: str, on_change: Callable[[str], None]
    ) -> tuple[tk.Entry, tk.StringVar, str]:
        text = tk.StringVar(self._window.root, name)
        entry = tk.Entry(
            self._window.canvas,
            textvariable=text,
            background=theme.PAPER,
            foreground=theme.DARK,
            insertbackground=theme.DARK,
            selectbackground=theme.GOLD,
            selectforeground=theme.DARK,
            exportselection=False,
            borderwidth=0,
            highlightthickness=0,
        )

        def changed(*_details: str) -> None:
            on_change(entry.get())
            self._window.repaint()

        for key, step in (("BackSpace", -1), ("Delete", 1)):
            entry.bind(f"<{key}>", partial(_delete_grapheme, step=step))
        for key, step in (("Left", -1), ("Right", 1)):
            entry.bind(f"<{key}>", partial(_pass_grapheme, step=step))
        entry.bind("<Control-a>", _select_all)
        entry.selection_range(0, "end")
        entry.icursor("end")
        entry.focus_set()
        return entry, text, text.trace_add("write", changed)


# Tk 8.6 counts an emoji as two characters, and left alone would delete or step over just one.


def _neighbouring_boundary(entry: tk.Entry, step: int) -> int:
    lengths = (int(entry.tk.call("string", "length", part)) for part in graphemes(entry.get()))
    boundaries, cursor = list(accumulate(lengths, initial=0)), entry.index("insert")
    if step < 0:
        return max((b for b in boundaries if b < cursor), default=0)
    return min((b for b in boundaries if b > cursor), default=boundaries[-1])


def _delete_grapheme(event: "tk.Event[tk.Entry]", step: int) -> str | None:
    entry = event.widget
    if entry.selection_present():
        return None
    entry.icursor(_neighbouring_boundary(entry, step) if step < 0 else entry.index("insert"))
    entry.delete("insert", _neighbouring_boundary(entry, 1))
    return "break"


def _pass_grapheme(event: "tk.Event[tk.Entry]", step: int) -> str | None:
    entry, shift_or_control = event.widget, 0x5
    if int(event.state) & shift_or_control or entry.selection_present():
        return None
    entry.icursor(_neighbouring_boundary(entry, step))
    return "break"


def _select_all(event: "tk.Event[tk.Entry]") -> str:
    event.widget.selection_range(0, "end")
    return "break"
