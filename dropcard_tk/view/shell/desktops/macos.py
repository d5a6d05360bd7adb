"""macOS."""

from __future__ import annotations

import ctypes
import sys
import tkinter as tk
from pathlib import Path
from typing import ClassVar

from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.view.drawing.resources import IMAGES
from dropcard_tk.view.shell.desktops.desktop import CONTROL, SHIFT, ApplicationCommands, Desktop

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_CORE_TEXT = "/System/Library/Frameworks/CoreText.framework/CoreText"
_THIS_PROCESS_ONLY = 1
_MOST_MONITORS = 16
_QWERTY = {  # by virtual key code, which Tk keeps in the top byte of an event's key code
    0: "a",
    1: "s",
    2: "d",
    3: "f",
    4: "h",
    5: "g",
    6: "z",
    7: "x",
    8: "c",
    9: "v",
    11: "b",
    12: "q",
    13: "w",
    14: "e",
    15: "r",
    16: "y",
    17: "t",
    31: "o",
    32: "u",
    34: "i",
    35: "p",
    37: "l",
    38: "j",
    40: "k",
    43: ",",
    45: "n",
    46: "m",
}


class _Rectangle(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_double) for name in Rectangle._fields)


class MacOS(Desktop):
    command_key = "Cmd"
    full_screen_keys = "Ctrl+Cmd+F"
    file_opener = "open"
    modifiers: ClassVar = {"Ctrl": CONTROL, "Cmd": 0x8, "Alt": 0x10, "Shift": SHIFT}

    def set_icon(self) -> None:
        """This is the Dock's icon. The app has one already, in every size."""
        if not getattr(sys, "frozen", False):
            self.root.iconphoto(True, tk.PhotoImage(master=self.root, file=IMAGES / "icon.png"))

    def serve(self, commands: ApplicationCommands) -> None:
        """Tk calls the commands of these names for the application menu, the Dock and Finder."""
        super().serve(commands)
        create = self.root.createcommand
        create("::tk::mac::Quit", commands.quit)
        create("::tk::mac::ShowPreferences", commands.settings)
        create("::tk::mac::ShowHelp", commands.help)
        create("::tk::mac::OpenDocument", lambda first, *_others: commands.open(Path(first)))
        create("tkAboutDialog", commands.about)

    def register_font(self, file: Path) -> None:
        text = ctypes.CDLL(_CORE_TEXT)
        path = bytes(file)
        make_url = text.CFURLCreateFromFileSystemRepresentation
        make_url.restype = ctypes.c_void_p
        url = ctypes.c_void_p(make_url(None, path, ctypes.c_long(len(path)), False))
        text.CTFontManagerRegisterFontsForURL(url, _THIS_PROCESS_ONLY, None)

    def show_menu_bar(self, bar: tk.Menu | None) -> None:
        """In full screen, macOS hides the bar itself."""
        if bar:
            super().show_menu_bar(bar)

    def latin_key(self, event: tk.Event[tk.Misc]) -> str:
        if event.keysym_num <= 0xFF:
            return event.keysym
        virtual_key = (event.keycode >> 24) & 0xFF
        return _QWERTY.get(virtual_key, event.keysym)

    def find_monitors(self) -> list[Rectangle]:
        graphics = ctypes.CDLL(_CORE_GRAPHICS)
        graphics.CGDisplayBounds.restype = _Rectangle
        displays = (ctypes.c_uint32 * _MOST_MONITORS)()
        count = ctypes.c_uint32()
        graphics.CGGetActiveDisplayList(_MOST_MONITORS, displays, ctypes.pointer(count))
        bounds = map(graphics.CGDisplayBounds, displays[: count.value])
        return [Rectangle(round(b.x), round(b.y), round(b.width), round(b.height)) for b in bounds]

    def menu_is_open(self) -> bool:
        """An open menu takes no grab, but its title is the active entry of Tk's copy of the bar.

        tkinter does not know of that copy, so it is found by asking Tcl for the root's children.
        """
        call = self.root.tk.call
        children = self.root.tk.splitlist(call("winfo", "children", "."))
        bars = (child for child in children if call("winfo", "class", child) == "Menu")
        return any(str(call(bar, "index", "active")).isdigit() for bar in bars)
