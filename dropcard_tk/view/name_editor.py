"""The text box that lies over a name while it is being typed."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import accumulate

from dropcard_tk.engine.players import is_too_long
from dropcard_tk.view import theme
from dropcard_tk.view.geometry import Box
from dropcard_tk.view.graphemes import graphemes
from dropcard_tk.view.scene import Scene
from dropcard_tk.view.window import Window

_EDITING = {"A": "<<SelectAll>>", "C": "<<Copy>>", "V": "<<Paste>>", "X": "<<Cut>>"}


class NameEditor:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.has_refused = False  # whether the last thing typed or pasted was too long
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
            self._open, self.has_refused = None, False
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
        entry.configure(validate="key", validatecommand=(entry.register(self._admits), "%P"))

        def changed(*_details: str) -> None:
            on_change(entry.get())
            self._window.repaint()

        for key, step in (("BackSpace", -1), ("Delete", 1)):
            entry.bind(f"<{key}>", partial(_delete_grapheme, step=step))
        for key, step in (("Left", -1), ("Right", 1)):
            entry.bind(f"<{key}>", partial(_pass_grapheme, step=step))
        entry.bind("<<Paste>>", self._paste)
        entry.bind("<KeyPress>", self._edit_by_shortcut)
        entry.selection_range(0, "end")
        entry.icursor("end")
        entry.focus_set()
        return entry, text, text.trace_add("write", changed)

    def _admits(self, name: str) -> bool:
        """Checked before Tk lays the text out, which can take it seconds."""
        self.has_refused = is_too_long(name)
        if self.has_refused:
            self._window.repaint()
        return not self.has_refused

    def _paste(self, event: "tk.Event[tk.Entry]") -> str:
        """Unlike Tk's own on X11, this replaces the selection."""
        entry = event.widget
        with suppress(tk.TclError):  # the clipboard holds no text
            pasted = entry.clipboard_get().strip("\r\n")  # a spreadsheet's cell ends its line
            start = end = entry.index("insert")
            if entry.selection_present():
                start, end = entry.index("sel.first"), entry.index("sel.last")
            before, after = (
                entry.tk.call("string", "range", entry.get(), *span)
                for span in ((0, start - 1), (end, "end"))
            )
            if self._admits(f"{before}{pasted}{after}"):
                entry.delete(start, end)
                entry.insert(start, pasted)
        return "break"

    def _edit_by_shortcut(self, event: "tk.Event[tk.Entry]") -> str | None:
        """Tk's own shortcuts need a Latin keyboard layout."""
        desktop = self._window.desktop
        held, _plus, key = desktop.chord(event).rpartition("+")
        if held != desktop.command_key or key not in _EDITING:
            return None
        event.widget.event_generate(_EDITING[key])
        return "break"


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
