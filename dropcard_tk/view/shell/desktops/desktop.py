"""What the window asks of a desktop, with the answers that most desktops share."""

from __future__ import annotations

import shutil
import tkinter as tk
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any, ClassVar, NamedTuple

from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.text import _
from dropcard_tk.text.languages import Language
from dropcard_tk.view.drawing.fonts import Fonts
from dropcard_tk.view.drawing.resources import FONT, IMAGES, child_env

SHIFT = 0x1
CONTROL = 0x4

# Tcl aborts the process if an interpreter is freed on another thread than its own. The collector
# could do that to a closed window's, when a process opens a second one, so they are all kept.
_interpreters: list[object] = []


class ApplicationCommands(NamedTuple):
    """What a desktop may ask of the game from outside its window."""

    quit: Callable[[], object]
    settings: Callable[[], object]
    about: Callable[[], object]
    help: Callable[[], object]
    open: Callable[[Path], object]


class Desktop:
    command_key = "Ctrl"
    full_screen_keys = "F11"
    file_opener = "xdg-open"
    # The bits of a key event's state. Num Lock and Caps Lock are left out, to be ignored.
    modifiers: ClassVar[Mapping[str, int]]
    menu_look: ClassVar[Mapping[str, object]] = {}

    def __init__(self, root: tk.Tk) -> None:
        self.root = root
        self._copied = ""
        _interpreters.append(root.tk)
        with suppress(OSError):  # then bold text uses the system's font
            self.register_font(FONT)
        self.fonts = Fonts(root)

    def set_icon(self) -> None:
        """As bytes, since in the C locale Tcl cannot open a path that is not ASCII."""
        icon = tk.PhotoImage(master=self.root, data=(IMAGES / "window-icon.png").read_bytes())
        self.root.iconphoto(True, icon)

    def register_font(self, file: Path) -> None:
        """Let this process use a font that is not installed. Raises `OSError`."""
        raise NotImplementedError

    def preferred_languages(self) -> list[str]:
        """The best first. Tcl asks the system, which also works for an app started by Finder."""
        return [str(self.root.tk.call("::msgcat::mclocale"))]

    def region_locale(self) -> str:
        """The locale for dates, which may differ from the language's."""
        return self.preferred_languages()[0]

    def has_font_for(self, language: Language) -> bool:
        """Windows and macOS come with fonts for all of the game's languages."""
        return True

    def show_menu_bar(self, bar: tk.Menu | None) -> None:
        self.root["menu"] = bar or ""

    def serve(self, commands: ApplicationCommands) -> None:
        self.root.protocol("WM_DELETE_WINDOW", commands.quit)

    def chord(self, event: tk.Event[tk.Misc]) -> str:
        """A key press as a menu spells it, such as `Ctrl+Shift+S`, under any keyboard layout."""
        held = [name for name, bit in self.modifiers.items() if int(event.state) & bit]
        is_shortcut = any(name != "Shift" for name in held)
        key = self.latin_key(event) if is_shortcut else event.keysym
        if key == "comma":
            key = ","
        elif len(key) == 1:
            key = key.upper()
        return "+".join([*held, key])

    def command_letter(self, event: tk.Event[Any]) -> str:
        """The key that is held with just Ctrl or Cmd, if any."""
        held, _plus, key = self.chord(event).rpartition("+")
        return key if held == self.command_key else ""

    def latin_key(self, event: tk.Event[tk.Misc]) -> str:
        """The key's name or, under a layout with no Latin letters, the Latin letter on it."""
        raise NotImplementedError

    def monitors(self) -> list[Rectangle]:
        """The main one first."""
        whole = Rectangle(0, 0, self.root.winfo_screenwidth(), self.root.winfo_screenheight())
        try:
            return self.find_monitors() or [whole]
        except OSError:  # the library that knows is not installed
            return [whole]

    def find_monitors(self) -> list[Rectangle]:
        raise NotImplementedError

    def menu_is_open(self) -> bool:
        raise NotImplementedError

    def is_maximised(self) -> bool:
        return self.root.state() == "zoomed"

    def maximise(self) -> None:
        self.root.state("zoomed")

    def set_full_screen(self, wanted: bool, monitor: Rectangle) -> None:
        """`monitor` is the one that the window is on."""
        self.root.attributes("-fullscreen", wanted)

    def use_fine_timers(self, wanted: bool) -> None:
        """Whether timers must be exact enough for an animation's frames."""

    def copy_text(self, text: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(text)
        self._copied = text

    def hand_over_clipboard(self) -> None:
        """Call before closing, so that what was copied can still be pasted afterwards."""

    def open_folder(self, folder: Path) -> None:
        """Show it in the desktop's file manager. Raises `OSError`."""
        from subprocess import DEVNULL, Popen  # The launch has no use for this large module.

        if not shutil.which(self.file_opener):
            raise OSError(_("{program} is not installed").format(program=self.file_opener))
        command = [self.file_opener, str(folder.absolute())]
        opener = Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, env=child_env())
        # Some openers last as long as the file manager's window.
        Thread(target=opener.wait, name="file manager", daemon=True).start()

    def style_dialogs(self, font: tuple[str, int, str], words: Mapping[str, str]) -> None:
        """Called before a file chooser or an error box opens. `words` translates Tk's own."""

    def dismiss_dialogs(self) -> None:
        """Cancel a file chooser or an error box, where that can be done."""
