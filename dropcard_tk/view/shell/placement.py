"""The window's size and position on the desktop, kept from one launch to the next."""

import re
import tkinter as tk
from collections.abc import Sequence

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.session import Session
from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.view.drawing.geometry import DESIGN_HEIGHT, DESIGN_WIDTH
from dropcard_tk.view.shell.desktops.desktop import Desktop

SMALLEST_WINDOW = 320, 200
_FRAME_WIDTH = 16  # room for the borders
_FRAME_HEIGHT = 72  # and for the title bar and the menu bar too
_TASK_BAR = 48
_SIZE_CHECKS = 8
_SIZE_CHECK_SECONDS = 0.2


class Placement:
    def __init__(self, desktop: Desktop, session: Session, scale: float) -> None:
        self._desktop = desktop
        self._root = desktop.root
        self._session = session
        self._scale = scale
        self.menu_bar: tk.Menu | None = None
        self._was_full_screen = False
        self._size_check = Timer(session.clock)
        monitors = desktop.monitors()
        stored = session.settings.window
        self._first_monitor = monitor_of(stored, monitors) if stored else monitors[0]
        # Where the window is when it is neither maximised nor full screen.
        self.ordinary = place_window(stored, self._first_monitor, scale)
        self._root.minsize(*SMALLEST_WINDOW)
        x, y, width, height = self.ordinary
        self._root.geometry(f"{width}x{height}+{x}+{y}")

    @property
    def is_full_screen(self) -> bool:
        return bool(self._root.attributes("-fullscreen"))

    def show(self) -> None:
        self._show_menu_bar()
        self._root.deiconify()
        if self._session.settings.maximised:
            self._desktop.maximise()
        if self._session.settings.full_screen:
            self._desktop.set_full_screen(True, self._first_monitor)

    def set_full_screen(self, wanted: bool) -> None:
        self._note_ordinary_geometry()
        self._session.change_settings(full_screen=wanted)
        self._show_menu_bar()
        self._desktop.set_full_screen(wanted, self._monitor())
        self._size_check.start(_SIZE_CHECK_SECONDS, self._restore_size)

    def follow_resize(self) -> None:
        """The desktop's own buttons and keys can also enter and leave full screen."""
        has_changed = self._was_full_screen != self.is_full_screen
        self._was_full_screen = self.is_full_screen
        self._session.change_settings(full_screen=self.is_full_screen)
        self._show_menu_bar()
        if has_changed or self._size_check.is_running:
            self._restore_size()
        self._note_ordinary_geometry()

    def remember(self) -> None:
        self._note_ordinary_geometry()
        if not self._is_ordinary() and self._root.winfo_ismapped():
            # It must come back on this monitor, though it may have grown on another.
            self.ordinary = place_window(self.ordinary, self._monitor(), self._scale)
        is_maximised = self._desktop.is_maximised()
        self._session.change_settings(window=self.ordinary, maximised=is_maximised)
        self._size_check.stop()

    def _restore_size(self, checks_left: int = _SIZE_CHECKS) -> None:
        """Put the ordinary size back, and keep checking it for a moment.

        Tk asks for a new size when the menu bar comes or goes. On a busy machine, the desktop
        grants that request late, after it has left full screen.
        """
        if self._is_ordinary():
            now = self._geometry()
            if now.width != self.ordinary.width or now.height != self.ordinary.height:
                self._root.geometry(f"{self.ordinary.width}x{self.ordinary.height}")
        if checks_left:
            self._size_check.start(_SIZE_CHECK_SECONDS, lambda: self._restore_size(checks_left - 1))

    def _show_menu_bar(self) -> None:
        bar = None if self._session.settings.full_screen else self.menu_bar
        if str(self._root["menu"]) != str(bar or ""):
            self._desktop.show_menu_bar(bar)

    def _is_ordinary(self) -> bool:
        is_grown = self.is_full_screen or self._desktop.is_maximised()
        return not is_grown and self._root.state() == "normal"

    def _note_ordinary_geometry(self) -> None:
        if self._is_ordinary() and not self._size_check.is_running:
            self.ordinary = self._geometry()

    def _geometry(self) -> Rectangle:
        width, height, x, y = map(int, re.findall(r"-?\d+", self._root.geometry()))
        return Rectangle(x, y, width, height)

    def _monitor(self) -> Rectangle:
        return monitor_of(self._geometry(), self._desktop.monitors())


def monitor_of(window: Rectangle, monitors: Sequence[Rectangle]) -> Rectangle:
    """The monitor that holds most of the window or, if none holds any, the main one."""

    def overlap(monitor: Rectangle) -> int:
        left = max(window.x, monitor.x)
        top = max(window.y, monitor.y)
        right = min(window.x + window.width, monitor.x + monitor.width)
        bottom = min(window.y + window.height, monitor.y + monitor.height)
        return max(0, right - left) * max(0, bottom - top)

    return max(monitors, key=overlap)


def place_window(stored: Rectangle | None, monitor: Rectangle, scale: float) -> Rectangle:
    """The stored geometry, moved and shrunk onto the monitor, or else the monitor's middle."""
    frame_height = round(_FRAME_HEIGHT * scale)
    room_width = monitor.width - round(_FRAME_WIDTH * scale)
    room_height = monitor.height - frame_height - round(_TASK_BAR * scale)
    wanted_width = stored.width if stored else round(DESIGN_WIDTH * scale)
    wanted_height = stored.height if stored else round(DESIGN_HEIGHT * scale)
    least_width, least_height = SMALLEST_WINDOW
    width = max(least_width, min(wanted_width, room_width))
    height = max(least_height, min(wanted_height, room_height))
    spare_x = max(0, room_width - width)
    spare_y = max(0, room_height - height)
    if stored is None:
        return Rectangle(monitor.x + spare_x // 2, monitor.y + spare_y // 2, width, height)
    x = max(monitor.x, min(stored.x, monitor.x + spare_x))
    y = max(monitor.y, min(stored.y, monitor.y + monitor.height - frame_height - height))
    return Rectangle(x, y, width, height)
