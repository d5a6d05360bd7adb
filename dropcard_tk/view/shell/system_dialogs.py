"""The system's own file choosers and error box."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tkinter import filedialog, messagebox

from dropcard_tk.text import _, language
from dropcard_tk.text.languages import ENGLISH
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing.graphemes import graphemes
from dropcard_tk.view.shell.window import Window

_LONGEST_STEM_BYTES = 120  # well within what every file system allows


def ask_file_to_open(window: Window, folder: Path | None) -> Path | None:
    title = _("Open a Drop Card match")
    with _choosing(window, title):
        chosen = filedialog.askopenfilename(
            parent=window.root,
            title=title,
            initialdir=folder or Path.home(),
            filetypes=_file_types(window),
        )
    return Path(chosen) if chosen else None  # cancelling may give "" or ()


def ask_file_to_write(window: Window, folder: Path | None, names: Sequence[str]) -> Path | None:
    title = _("Save this Drop Card match")
    with _choosing(window, title):
        chosen = filedialog.asksaveasfilename(
            parent=window.root,
            title=title,
            initialdir=folder or Path.home(),
            initialfile=suggest_file_name(names),
            defaultextension=".json",
            filetypes=_file_types(window),
        )
    return Path(chosen) if chosen else None


def ask_folder(window: Window) -> Path | None:
    title = _("Bring in another folder")
    with _choosing(window, title):
        chosen = filedialog.askdirectory(
            parent=window.root, title=title, initialdir=Path.home(), mustexist=True
        )
    return Path(chosen) if chosen else None


def suggest_file_name(names: Sequence[str]) -> str:
    """Each player is named in full, or else counted at the end, as in "Drop Card Ana Bo +2".

    Letters and digits only, after a fixed start, so that no name can be a path or `CON`.
    """
    stem = "Drop Card"
    unnamed = 0
    for word in map(_letters_and_digits, names):
        longer = f"{stem} {word}"
        if word and len(longer.encode()) <= _LONGEST_STEM_BYTES:
            stem = longer
        else:
            unnamed += 1
    return f"{stem} +{unnamed}.json" if unnamed else f"{stem}.json"


def _letters_and_digits(name: str) -> str:
    """A letter keeps its marks, which in some scripts are its vowels."""
    letters = "".join(letter for letter in graphemes(name) if letter[0].isalnum())
    return "".join(part for part in letters if unicodedata.category(part)[0] in "LMN")


def show_error(window: Window, message: str, detail: str) -> None:
    _style(window)
    if window.speech:
        window.speech.say(message)
    message = window.fonts.drawable(message)
    detail = window.fonts.drawable(detail)
    with window.modal():
        messagebox.showerror(_("Drop Card error"), message, detail=detail, parent=window.root)


def _file_types(window: Window) -> list[tuple[str, str]]:
    drawable = window.fonts.drawable
    return [(drawable(_("Drop Card matches")), "*.json"), (drawable(_("All files")), "*")]


@contextmanager
def _choosing(window: Window, title: str) -> Iterator[None]:
    _style(window)
    if window.speech:
        window.speech.say(title, _("Type a file's name and press Enter, or press Escape."))
    with window.modal():
        window.repaint()
        yield


def _style(window: Window) -> None:
    drawn = {
        english: english if language() is ENGLISH else window.fonts.drawable(ours)
        for english, ours in _tk_dialog_translations().items()
    }
    pixels = max(13, window.scene.px(17))
    window.desktop.style_dialogs(window.fonts.font(pixels), drawn)


def _tk_dialog_translations() -> dict[str, str]:
    """Tk has no Arabic or Persian, and would follow the desktop's language, not the game's.

    Each key is a message exactly as Tk's scripts spell it, down to a doubled space.
    """
    path = bidi_isolated("%1$s")
    replace = _("{file} is there already. Replace it?").format(file=path)
    absent = _("{file} does not exist.").format(file=path)
    unusable = _("{file} cannot be used.").format(file=path)
    return {
        "&OK": _("OK"),
        "&Cancel": _("Cancel"),
        "&Yes": _("Replace"),
        "&No": _("Cancel"),
        "&Open": _("Open"),
        "&Save": _("Save"),
        "&Directory:": _("Folder:"),
        "&Selection:": _("Folder:"),
        "File &name:": _("File name:"),
        "Files of &type:": _("Kind of file:"),
        "Show &Hidden Directories": _("Show hidden files"),
        "Show &Hidden Files and Directories": _("Show hidden files"),
        'File "%1$s" already exists.\nDo you want to overwrite it?': replace,
        'File "%1$s"  does not exist.': absent,
        'Directory "%1$s" does not exist.': absent,
        'Invalid file name "%1$s".': unusable,
        'Cannot change to the directory "%1$s".\nPermission denied.': unusable,
    }
