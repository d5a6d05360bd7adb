"""Linux and the other desktops where Tk runs on X11, and draws its own menus and dialogs."""

from __future__ import annotations

import ctypes
import os
import tkinter as tk
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.text.languages import Language
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.shell.desktops.desktop import CONTROL, SHIFT, Desktop

_TOP_ROW, _HOME_ROW, _BOTTOM_ROW = 24, 38, 52  # the key code of each row's first letter
_QWERTY = {
    **dict(enumerate("qwertyuiop", _TOP_ROW)),
    **dict(enumerate("asdfghjkl", _HOME_ROW)),
    **dict(enumerate("zxcvbnm,", _BOTTOM_ROW)),
}
_MENU_POINTS = 10
_DIALOG_COLOURS = {
    **dict.fromkeys(("foreground", "activeForeground", "selectForeground"), theme.DARK),
    **dict.fromkeys(("activeBackground", "selectBackground"), theme.GOLD),
    "background": "#dcdad5",  # the clam theme's own
}
# The chooser has no option for the size of its list or its icons.
_ENLARGE_CHOOSER = """{width height zoom} { catch {
    .__tk_filedialog.contents.icons.cHull.canvas configure -width $width -height $height
    foreach name {updirImage folderImage fileImage} {
        set icon $::tk::Priv($name)
        if {"$icon-small" ni [image names]} {[image create photo $icon-small] copy $icon}
        $icon copy $icon-small -zoom $zoom -compositingrule set -shrink
    }
}}"""


class _XineramaScreen(ctypes.Structure):
    _fields_ = (("number", ctypes.c_int), ("place", ctypes.c_short * 4))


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

    def preferred_languages(self) -> list[str]:
        """The first of these variables that is set decides, as for any gettext program."""
        values = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        return next(filter(None, values), "").split(":")

    def region_locale(self) -> str:
        return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")

    def has_font_for(self, language: Language) -> bool:
        fontconfig, pointer = ctypes.CDLL("libfontconfig.so.1"), ctypes.c_void_p
        fontconfig.FcNameParse.restype = pointer
        fontconfig.FcFontList.restype = ctypes.POINTER(ctypes.c_int)  # a set starts with its size
        pattern = pointer(fontconfig.FcNameParse(f":lang={language.tag.lower()}".encode()))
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
        query.restype, count = ctypes.POINTER(_XineramaScreen), ctypes.c_int()
        with self._connection() as (xlib, display):
            screens = query(display, ctypes.byref(count))
            monitors = [Rectangle(*screens[index].place) for index in range(count.value)]
            xlib.XFree(screens)
        return monitors

    def menu_is_open(self) -> bool:
        return bool(self.root.tk.call("grab", "current"))

    def is_maximised(self) -> bool:
        return bool(self.root.attributes("-zoomed"))

    def maximise(self) -> None:
        self.root.attributes("-zoomed", True)

    def style_dialogs(self, font: tuple[str, int, str], words: Mapping[str, str]) -> None:
        from tkinter import ttk

        root, call = self.root, self.root.tk.call
        call("destroy", ".__tk_filedialog")  # Tk keeps it, in the language of last time
        for english, translated in words.items():
            entry = "::msgcat::mcset", call("::msgcat::mclocale"), english, translated
            call("namespace", "eval", "::tk", entry)
        ttk.Style(root).theme_use("clam")
        # Tk takes some colours from the desktop's X resources and fixes others, so set them all.
        for option, colour in _DIALOG_COLOURS.items():
            root.option_add(f"*{option}", colour)
        root.option_add("*TkFDialog*Menu.font", "TkDefaultFont")
        for name in ("TkDefaultFont", "TkTextFont", "TkIconFont", "TkCaptionFont"):
            call("font", "configure", name, "-size", font[1])
        root.option_add("*Dialog*wrapLength", root.winfo_width() // 2)
        size = root.winfo_width() * 3 // 5, root.winfo_height() // 2, max(1, -font[1] // 16)
        call("after", "idle", ("apply", _ENLARGE_CHOOSER, *size))  # once made, before it is placed
        call("auto_load", "::tk::dialog::file::")
        call("set", "::tk::dialog::file::showHiddenBtn", 1)
        call("set", "::tk::dialog::file::showHiddenVar", 0)

    def dismiss_dialogs(self) -> None:
        for awaited in ("button", "selectFilePath"):
            self.root.tk.call("set", f"::tk::Priv({awaited})", "")

    def _layout_is_latin(self, state: int) -> bool:
        """Judge by the whole home row, since Dvorak and Greek both have punctuation on Q."""
        layout = state >> 13 & 3
        with self._connection() as (xlib, display):
            home_row = range(_HOME_ROW, _HOME_ROW + 9)
            symbols = [xlib.XkbKeycodeToKeysym(display, code, layout, 0) for code in home_row]
        return any(ord("a") <= symbol <= ord("z") for symbol in symbols)

    @contextmanager
    def _connection(self) -> Iterator[tuple[ctypes.CDLL, ctypes.c_void_p]]:
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        if not (address := xlib.XOpenDisplay(self.root.winfo_screen().encode())):
            raise OSError("the X server takes no more connections")
        try:
            yield xlib, (display := ctypes.c_void_p(address))
        finally:
            xlib.XCloseDisplay(display)
