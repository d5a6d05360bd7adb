"""Linux and the other desktops where Tk runs on X11, and draws its own menus and dialogs."""

from __future__ import annotations

import ctypes
import os
import tkinter as tk
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ClassVar

from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.text.languages import Language
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.shell.desktops.desktop import CONTROL, SHIFT, Desktop

# The key code of each row's first letter.
_TOP_ROW = 24
_HOME_ROW = 38
_BOTTOM_ROW = 52
_QWERTY = {
    **dict(enumerate("qwertyuiop", _TOP_ROW)),
    **dict(enumerate("asdfghjkl", _HOME_ROW)),
    **dict(enumerate("zxcvbnm,", _BOTTOM_ROW)),
}
_MENU_POINTS = 10
_DIALOG_COLOURS = {
    "foreground": theme.DARK,
    "activeForeground": theme.DARK,
    "selectForeground": theme.DARK,
    "activeBackground": theme.GOLD,
    "selectBackground": theme.GOLD,
    "background": "#dcdad5",  # the clam theme's own
}
# On X11, Tk's file chooser is a Tcl script, tkfbox.tcl, with a list of 400 by 120 pixels and icons
# of 16. It has no option for either, and neither grows with the font, so on a television it would
# show two or three names beside specks. This reaches into it by the names that Tk 8.6 uses:
#
# - The list is a canvas, and the dialog takes its size from that. Tk makes the dialog and then runs
#   idle tasks before it centres it, so an idle task finds it made but not yet on the screen.
# - The icons are images named in `::tk::Priv`, which outlive the dialog. Each is zoomed from a
#   copy of its original, or it would grow again whenever the chooser opened.
#
# These names are private. If a Tk changes them, `catch` leaves the chooser at its own size. The
# same happens when it is an error box that opens, and there is no chooser.
_ENLARGE_CHOOSER = """{width height zoom} { catch {
    set chooser [expr {[winfo exists .__tk_choosedir] ? ".__tk_choosedir" : ".__tk_filedialog"}]
    $chooser.contents.icons.cHull.canvas configure -width $width -height $height
    foreach name {updirImage folderImage fileImage} {
        set icon $::tk::Priv($name)
        if {"$icon-small" ni [image names]} {[image create photo $icon-small] copy $icon}
        $icon copy $icon-small -zoom $zoom -compositingrule set -shrink
    }
}}"""


class _XineramaScreen(ctypes.Structure):
    _fields_ = (("number", ctypes.c_int), ("bounds", ctypes.c_short * 4))


class X11(Desktop):
    modifiers: ClassVar = {"Ctrl": CONTROL, "Alt": 0x8, "Super": 0x40, "Shift": SHIFT}
    menu_look: ClassVar[Mapping[str, object]] = {
        "background": theme.DARK,
        "foreground": theme.CREAM,
        "activebackground": theme.GOLD,
        "activeforeground": theme.DARK,
        "relief": "flat",
        "activeborderwidth": 0,
    }

    def __init__(self, root: tk.Tk) -> None:
        super().__init__(root)
        # Some builds of Tk give this size in pixels, which leaves menus tiny on a dense screen.
        root.tk.call("font", "configure", "TkMenuFont", "-size", _MENU_POINTS)

    def register_font(self, file: Path) -> None:
        ctypes.CDLL("libfontconfig.so.1").FcConfigAppFontAddFile(None, bytes(file))

    def hand_over_clipboard(self) -> None:
        """X11's clipboard dies with its owner, unless the desktop's manager is asked to save it."""
        with suppress(tk.TclError):  # The clipboard is empty, or there is no manager.
            if self._copied and self.root.clipboard_get() == self._copied:
                self.root.withdraw()  # Tk goes on taking events while it waits.
                request = "-selection", "CLIPBOARD_MANAGER", "-type", "SAVE_TARGETS"
                self.root.tk.call("selection", "get", *request)

    def preferred_languages(self) -> list[str]:
        """The first of these variables that is set decides, as for any gettext program."""
        return _first_set("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG").split(":")

    def region_locale(self) -> str:
        return _first_set("LC_ALL", "LC_TIME", "LANG")

    def has_font_for(self, language: Language) -> bool:
        fontconfig = ctypes.CDLL("libfontconfig.so.1")
        fontconfig.FcNameParse.restype = ctypes.c_void_p
        fontconfig.FcFontList.restype = ctypes.POINTER(ctypes.c_int)  # a set starts with its size
        pattern = ctypes.c_void_p(fontconfig.FcNameParse(f":lang={language.tag.lower()}".encode()))
        fonts = fontconfig.FcFontList(None, pattern, None)
        has_any = fonts[0] > 0
        fontconfig.FcFontSetDestroy(fonts)
        fontconfig.FcPatternDestroy(pattern)
        return bool(has_any)

    def latin_key(self, event: tk.Event[tk.Misc]) -> str:
        is_letter = len(event.keysym) == 1 and event.keysym.isascii()
        if is_letter or event.keycode not in _QWERTY or self._layout_is_latin(int(event.state)):
            return event.keysym
        return _QWERTY[event.keycode]

    def find_monitors(self) -> list[Rectangle]:
        query = ctypes.CDLL("libXinerama.so.1").XineramaQueryScreens
        query.restype = ctypes.POINTER(_XineramaScreen)
        count = ctypes.c_int()
        with self._connection() as (xlib, display):
            screens = query(display, ctypes.byref(count))
            monitors = [Rectangle(*screens[index].bounds) for index in range(count.value)]
            xlib.XFree(screens)
        return monitors

    def menu_is_open(self) -> bool:
        """Tk draws its own menus here, and holds a grab for as long as one is open."""
        return bool(self.root.tk.call("grab", "current"))

    def is_maximised(self) -> bool:
        return bool(self.root.attributes("-zoomed"))

    def maximise(self) -> None:
        self.root.attributes("-zoomed", True)

    def style_dialogs(self, font: tuple[str, int, str], words: Mapping[str, str]) -> None:
        self._translate_dialogs(words)
        self._colour_dialogs()
        self._size_dialogs(font)
        self._hide_dot_files()

    def _translate_dialogs(self, words: Mapping[str, str]) -> None:
        """Tk looks its words up in the catalogue of the desktop's locale, so ours go in there.

        It keeps each chooser between uses, in the language of last time, so those are destroyed.
        """
        call = self.root.tk.call
        call("destroy", ".__tk_filedialog", ".__tk_choosedir")
        locale = call("::msgcat::mclocale")
        for english, translated in words.items():
            call("namespace", "eval", "::tk", ("::msgcat::mcset", locale, english, translated))

    def _colour_dialogs(self) -> None:
        """Tk takes some colours from the desktop's X resources and fixes others.

        Under a dark theme that gives white names on a white list, so all of them are set here.
        """
        from tkinter import ttk

        ttk.Style(self.root).theme_use("clam")
        # Tk announces a theme in an idle task, which complains if it outlives the window.
        self.root.update_idletasks()
        for option, colour in _DIALOG_COLOURS.items():
            self.root.option_add(f"*{option}", colour)

    def _size_dialogs(self, font: tuple[str, int, str]) -> None:
        root = self.root
        _family, size, _weight = font  # a negative size is in pixels
        root.option_add("*TkFDialog*Menu.font", "TkDefaultFont")
        for name in ("TkDefaultFont", "TkTextFont", "TkIconFont", "TkCaptionFont"):
            root.tk.call("font", "configure", name, "-size", size)
        root.option_add("*Dialog*wrapLength", root.winfo_width() // 2)
        width = root.winfo_width() * 3 // 5
        height = root.winfo_height() // 2
        zoom = max(1, -size // 16)
        root.tk.call("after", "idle", ("apply", _ENLARGE_CHOOSER, width, height, zoom))

    def _hide_dot_files(self) -> None:
        """The chooser lists them unless two of its variables ask for a check box instead.

        Its script sets both as it loads, so it is loaded first.
        """
        call = self.root.tk.call
        call("auto_load", "::tk::dialog::file::")
        call("set", "::tk::dialog::file::showHiddenBtn", 1)
        call("set", "::tk::dialog::file::showHiddenVar", 0)

    def dismiss_dialogs(self) -> None:
        """Tk has no command for this, but each dialog waits for a private variable to be set.

        The error box waits for its button and the chooser for its path, and "" means Cancel.
        """
        for awaited in ("button", "selectFilePath"):
            self.root.tk.call("set", f"::tk::Priv({awaited})", "")

    def _layout_is_latin(self, state: int) -> bool:
        """Judge by the whole home row, since Dvorak and Greek both have punctuation on Q."""
        layout = (state >> 13) & 0b11  # XKB keeps the layout's number in these two bits
        with self._connection() as (xlib, display):
            home_row = range(_HOME_ROW, _HOME_ROW + 9)
            symbols = [xlib.XkbKeycodeToKeysym(display, code, layout, 0) for code in home_row]
        return any(ord("a") <= symbol <= ord("z") for symbol in symbols)

    @contextmanager
    def _connection(self) -> Iterator[tuple[ctypes.CDLL, ctypes.c_void_p]]:
        """A connection of our own to the X server, since tkinter does not give out Tk's."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        address = xlib.XOpenDisplay(self.root.winfo_screen().encode())
        if not address:
            raise OSError("the X server takes no more connections")
        display = ctypes.c_void_p(address)
        try:
            yield xlib, display
        finally:
            xlib.XCloseDisplay(display)


def _first_set(*variables: str) -> str:
    for variable in variables:
        if value := os.environ.get(variable):
            return value
    return ""
