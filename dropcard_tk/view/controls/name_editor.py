"""The text box that lies over a name while it is being typed."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from dropcard_tk.engine.players import is_too_long
from dropcard_tk.view.controls.rtl_overlay import RtlOverlay
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import TextBox
from dropcard_tk.view.drawing.graphemes import graphemes
from dropcard_tk.view.drawing.scripts import is_rtl_text

_SHIFT_OR_CONTROL = 0x5
_EDITING = {"A": "<<SelectAll>>", "C": "<<Copy>>", "V": "<<Paste>>", "X": "<<Cut>>"}
CommandLetter = Callable[["tk.Event[tk.Entry]"], str]  # the letter held with Ctrl or Cmd, or ""
# A plain Tcl variable, since a `StringVar` calls Tk from whichever thread frees it.
_VARIABLE = "::typed_name"


class _OpenEntry(NamedTuple):
    key: str
    entry: tk.Entry
    on_write: str  # the Tcl command that watches the variable


class NameEditor:
    def __init__(
        self,
        canvas: tk.Canvas,
        command_letter: CommandLetter,
        repaint: Callable[[], None],
        reorders_text: bool,
    ) -> None:
        self._reorders_text = reorders_text
        self._rtl_overlay: RtlOverlay | None = None
        self._canvas = canvas
        self._command_letter = command_letter
        self._repaint = repaint
        self._open: _OpenEntry | None = None

    def show(self, box: TextBox | None) -> None:
        """Open, move or close the entry, to match the scene."""
        if self._open and (box is None or box.key != self._open.key):
            self._close(self._open)
        if box is None:
            return
        if self._open is None:
            self._open = self._create(box)
        x, y, width, height = box.pixels
        self._open.entry.configure(font=box.font)
        self._open.entry.place(x=x, y=y, width=width, height=height)
        if self._rtl_overlay:
            self._rtl_overlay.redraw()

    def _close(self, closing: _OpenEntry) -> None:
        self._open = None
        self._rtl_overlay = None
        self._canvas.tk.call("trace", "remove", "variable", _VARIABLE, "write", closing.on_write)
        self._canvas.focus_set()
        closing.entry.destroy()

    def _create(self, box: TextBox) -> _OpenEntry:
        def admits(name: str) -> bool:
            """Refuse a long name before Tk lays it out, which can take seconds."""
            if not is_too_long(name):
                return True
            box.on_too_long()
            self._repaint()
            return False

        def changed(*_details: str) -> None:
            box.on_change(entry.get())
            self._repaint()

        self._canvas.setvar(_VARIABLE, box.text)
        entry = tk.Entry(
            self._canvas,
            background=theme.PAPER,
            foreground=theme.DARK,
            insertbackground=theme.DARK,
            selectbackground=theme.GOLD,
            selectforeground=theme.DARK,
            exportselection=False,
            justify="center",
            borderwidth=0,
            highlightthickness=0,
        )
        entry["textvariable"] = _VARIABLE
        entry.configure(validate="key", validatecommand=(entry.register(admits), "%P"))
        for key, step in (("BackSpace", -1), ("Delete", 1)):
            entry.bind(f"<{key}>", partial(_delete_grapheme, step=step))
        for key, step in (("Left", -1), ("Right", 1)):
            entry.bind(f"<{key}>", partial(self._pass, step=step))
        entry.bind("<<Paste>>", partial(_paste, admits=admits))
        entry.bind("<KeyPress>", self._edit_by_shortcut)
        entry.selection_range(0, "end")
        entry.icursor("end")
        entry.focus_set()
        self._rtl_overlay = None if self._reorders_text else RtlOverlay(entry)
        on_write = entry.register(changed)
        entry.tk.call("trace", "add", "variable", _VARIABLE, "write", on_write)
        return _OpenEntry(box.key, entry, on_write)

    def _pass(self, event: "tk.Event[tk.Entry]", step: int) -> str | None:
        is_rtl = self._rtl_overlay and is_rtl_text(event.widget.get())
        return _pass_grapheme(event, -step if is_rtl else step)

    def _edit_by_shortcut(self, event: "tk.Event[tk.Entry]") -> str | None:
        """Handle copy and paste here, since Tk's own shortcuts need a Latin keyboard layout."""
        editing = _EDITING.get(self._command_letter(event))
        if editing is None:
            return None
        event.widget.event_generate(editing)
        return "break"


def _paste(event: "tk.Event[tk.Entry]", admits: Callable[[str], bool]) -> str:
    """Unlike Tk's own on X11, this replaces the selection."""
    entry = event.widget
    with suppress(tk.TclError):  # the clipboard holds no text
        pasted = entry.clipboard_get().strip("\r\n")  # a spreadsheet's cell ends its line
        start = end = entry.index("insert")
        if entry.selection_present():
            start = entry.index("sel.first")
            end = entry.index("sel.last")
        # Tcl cuts the text, since its indices differ from Python's after an emoji.
        before = entry.tk.call("string", "range", entry.get(), 0, start - 1)
        after = entry.tk.call("string", "range", entry.get(), end, "end")
        if admits(f"{before}{pasted}{after}"):
            entry.delete(start, end)
            entry.insert(start, pasted)
    return "break"


def _neighbouring_boundary(entry: tk.Entry, step: int) -> int:
    """The index at which the letter before the cursor starts, or the one after it ends.

    Tk 8.6 counts an emoji as two characters, and an accent as one more. Left alone it would delete
    or step over just one of them. Tk 9 counts differently, so Tcl is asked for each length.
    """
    lengths = (int(entry.tk.call("string", "length", part)) for part in graphemes(entry.get()))
    boundaries = list(accumulate(lengths, initial=0))
    cursor = entry.index("insert")
    if step < 0:
        return max((b for b in boundaries if b < cursor), default=0)
    return min((b for b in boundaries if b > cursor), default=boundaries[-1])


def _delete_grapheme(event: "tk.Event[tk.Entry]", step: int) -> str | None:
    entry = event.widget
    if entry.selection_present():
        return None
    if step < 0:
        entry.icursor(_neighbouring_boundary(entry, step))
    entry.delete("insert", _neighbouring_boundary(entry, 1))
    return "break"


def _pass_grapheme(event: "tk.Event[tk.Entry]", step: int) -> str | None:
    entry = event.widget
    if int(event.state) & _SHIFT_OR_CONTROL or entry.selection_present():
        return None
    entry.icursor(_neighbouring_boundary(entry, step))
    return "break"
