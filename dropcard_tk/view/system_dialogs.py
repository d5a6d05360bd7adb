"""The system's own file choosers and error box."""

import re
import tkinter as tk
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tkinter import filedialog, messagebox, ttk

from dropcard_tk.text import _
from dropcard_tk.view.window import Window


def ask_file_to_open(window: Window, folder: Path | None) -> Path | None:
    with _choosing(window):
        chosen = filedialog.askopenfilename(
            parent=window.root,
            title=_("Open a Drop Card game"),
            initialdir=folder or Path.home(),
            filetypes=_file_types(),
        )
    return Path(chosen) if chosen else None  # cancelling may give "" or ()


def ask_file_to_write(window: Window, folder: Path | None, names: Sequence[str]) -> Path | None:
    with _choosing(window):
        chosen = filedialog.asksaveasfilename(
            parent=window.root,
            title=_("Save this Drop Card game"),
            initialdir=folder or Path.home(),
            initialfile=suggest_file_name(names),
            defaultextension=".json",
            filetypes=_file_types(),
        )
    return Path(chosen) if chosen else None


def suggest_file_name(names: Sequence[str]) -> str:
    """Letters and digits only, after a fixed start, so that no name can be a path or `CON`."""
    words = ["".join(re.findall(r"[^\W_]", name))[:12] for name in names[:3]]
    return " ".join(["Drop Card", *filter(None, words)]) + ".json"


def show_error(root: tk.Tk, message: str, detail: str) -> None:
    messagebox.showerror(_("Drop Card error"), message, detail=detail, parent=root)


def _file_types() -> list[tuple[str, str]]:
    return [(_("Drop Card games"), "*.json"), (_("All files"), "*")]


@contextmanager
def _choosing(window: Window) -> Iterator[None]:
    _restyle(window)
    with window.held():
        window.repaint()
        yield


def _restyle(window: Window) -> None:
    """On X11 the chooser is made of Tk's own widgets, which look dated and list dot-files."""
    root = window.root
    if root.tk.call("tk", "windowingsystem") != "x11":
        return
    ttk.Style(root).theme_use("clam")
    root.tk.call("auto_load", "::tk::dialog::file::")
    root.tk.call("set", "::tk::dialog::file::showHiddenBtn", 1)
    root.tk.call("set", "::tk::dialog::file::showHiddenVar", 0)
