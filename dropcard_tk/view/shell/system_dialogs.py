"""The system's own file choosers and error box."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tkinter import filedialog, messagebox

from dropcard_tk.text import _
from dropcard_tk.view.shell.window import Window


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


def show_error(window: Window, message: str, detail: str) -> None:
    _style(window)
    with window.held():
        messagebox.showerror(_("Drop Card error"), message, detail=detail, parent=window.root)


def _file_types() -> list[tuple[str, str]]:
    return [(_("Drop Card games"), "*.json"), (_("All files"), "*")]


@contextmanager
def _choosing(window: Window) -> Iterator[None]:
    _style(window)
    with window.held():
        window.repaint()
        yield


def _style(window: Window) -> None:
    window.desktop.style_dialogs(window.fonts.font(max(13, window.scene.px(17))))
