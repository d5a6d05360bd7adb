"""Windows."""

from __future__ import annotations

import ctypes
import os
import sys
import tkinter as tk
from ctypes import wintypes
from locale import windows_locale
from pathlib import Path
from typing import Any, ClassVar

from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.view.shell.desktops.desktop import CONTROL, SHIFT, Desktop

_VK_COMMA = 0xBC
_IN_MENU_MODE = 0x4
_THIS_PROCESS_ONLY = 0x10
_KEEP_STACKING_ORDER = 0x4
_FINE_TICK_MS = 1
_UNICODE_TEXT = 13

if sys.platform == "win32":
    _user32 = ctypes.WinDLL("user32")
    _gdi32 = ctypes.WinDLL("gdi32")
    _kernel32 = ctypes.WinDLL("kernel32")
    _winmm = ctypes.WinDLL("winmm")
    _callback = ctypes.WINFUNCTYPE
else:  # where tests imitate it
    _user32: Any = None
    _gdi32: Any = None
    _kernel32: Any = None
    _winmm: Any = None
    _callback = ctypes.CFUNCTYPE


class _GuiThreadInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("flags", wintypes.DWORD),
        ("windows", wintypes.HWND * 6),
        ("caret", wintypes.RECT),
    )


class Windows(Desktop):
    # AltGr arrives as Ctrl+Alt, so typing "@" or "ń" matches no shortcut.
    modifiers: ClassVar = {"Ctrl": CONTROL, "Alt": 0x20000, "Shift": SHIFT}
    _has_fine_timers = False

    def register_font(self, file: Path) -> None:
        _gdi32.AddFontResourceExW(str(file), _THIS_PROCESS_ONLY, None)

    def preferred_languages(self) -> list[str]:
        return [windows_locale.get(_kernel32.GetUserDefaultUILanguage() & 0xFFFF, "")]

    def region_locale(self) -> str:
        return windows_locale.get(_kernel32.GetUserDefaultLCID() & 0xFFFF, "")

    def latin_key(self, event: tk.Event[tk.Misc]) -> str:
        """Every layout gives its keys Latin codes."""
        if ord("A") <= event.keycode <= ord("Z"):
            return chr(event.keycode)
        return "," if event.keycode == _VK_COMMA else event.keysym

    def find_monitors(self) -> list[Rectangle]:
        found = []

        def note(_monitor: int, _context: int, bounds: Any, _data: int) -> bool:
            left, top, right, bottom = bounds[:4]
            found.append(Rectangle(left, top, right - left, bottom - top))
            return True

        callback_type = _callback(
            wintypes.BOOL,
            wintypes.HANDLE,
            wintypes.HDC,
            ctypes.POINTER(wintypes.LONG),
            wintypes.LPARAM,
        )
        _user32.EnumDisplayMonitors(None, None, callback_type(note), None)
        return sorted(found, key=lambda monitor: (monitor.x, monitor.y) != (0, 0))

    def menu_is_open(self) -> bool:
        """Windows runs its menus itself, and Tk does not learn when one closes."""
        from threading import get_native_id

        info = _GuiThreadInfo(ctypes.sizeof(_GuiThreadInfo))
        _user32.GetGUIThreadInfo(get_native_id(), ctypes.byref(info))
        return bool(info.flags & _IN_MENU_MODE)

    def use_fine_timers(self, wanted: bool) -> None:
        """Timers usually tick every 15.6 ms, which drops frames. A finer tick costs power."""
        if wanted != self._has_fine_timers:
            self._has_fine_timers = wanted
            change = _winmm.timeBeginPeriod if wanted else _winmm.timeEndPeriod
            change(_FINE_TICK_MS)

    def copy_text(self, text: str) -> None:
        """Tk hands Windows the text only when someone pastes, so it would be lost at quitting."""
        super().copy_text(text)
        if _user32.OpenClipboard(None):
            _user32.GetClipboardData(_UNICODE_TEXT)
            _user32.CloseClipboard()

    def open_folder(self, folder: Path) -> None:
        if sys.platform == "win32":
            os.startfile(folder)

    def set_full_screen(self, wanted: bool, monitor: Rectangle) -> None:
        """Tk fills the main monitor, wherever the window was, so Windows is asked to move it back.

        Tk makes a new frame for full screen, so its handle is read once Tk has caught up.
        """
        super().set_full_screen(wanted, monitor)
        if wanted:
            self.root.update_idletasks()
            frame = wintypes.HWND(int(self.root.frame(), 16))
            _user32.SetWindowPos(frame, None, *monitor, _KEEP_STACKING_ORDER)
