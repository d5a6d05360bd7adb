"""The menu bar and its shortcuts."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING

from dropcard_tk.text import _
from dropcard_tk.view import theme

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator

_COMMAND_KEY = "Command" if sys.platform == "darwin" else "Control"
_KEY_NAMES = {"Control": "Ctrl", "Command": "Cmd", "comma": ","}
COMMAND_KEY_NAME = _KEY_NAMES[_COMMAND_KEY]
# Windows and macOS draw their own menus; Tk's would be grey and bevelled.
_X11_LOOK: dict[str, object] = {
    "background": theme.DARK,
    "foreground": theme.CREAM,
    "activebackground": theme.GOLD,
    "activeforeground": theme.DARK,
    "relief": "flat",
    "activeborderwidth": 0,
}


class Menus:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._root = root = navigator.window.root
        self._look = _X11_LOOK if root.tk.call("tk", "windowingsystem") == "x11" else {}
        self._bar = tk.Menu(root, self._look, tearoff=False)
        files = navigator.files

        game = self._menu(_("Game"))
        self._add(game, _("New game"), navigator.show_setup, f"{_COMMAND_KEY}-n")
        self._add(game, _("Open…"), files.open, f"{_COMMAND_KEY}-o")
        self._add(game, _("Save"), files.save, f"{_COMMAND_KEY}-s")
        self._add(game, _("Save As…"), files.save_as, f"{_COMMAND_KEY}-Shift-s")
        game.add_separator()
        self._add(game, _("Saved games"), navigator.show_saved_games, f"{_COMMAND_KEY}-g")
        self._add(game, _("Scoreboard"), navigator.show_scoreboard, f"{_COMMAND_KEY}-b")
        self._add(game, _("Title screen"), navigator.show_title, f"{_COMMAND_KEY}-w")
        game.add_separator()
        self._add(game, _("Quit"), navigator.quit, f"{_COMMAND_KEY}-q")
        game.configure(postcommand=lambda: self._enable_saving(game))

        options = self._menu(_("Options"))
        self._add(options, _("Settings"), navigator.show_settings, f"{_COMMAND_KEY}-comma")
        self._add(options, _("Pause or play"), navigator.toggle_pause, f"{_COMMAND_KEY}-p")
        self._add(options, _("Sound on or off"), navigator.toggle_sound, "Control-m")
        self._add(options, _("Full screen"), navigator.toggle_full_screen, "F11")

        help_menu = self._menu(_("Help"))
        self._add(help_menu, _("How to play"), navigator.show_rules, "F1")
        self._add(help_menu, _("About Drop Card"), navigator.show_about, "Shift-F1")

        root.configure(menu=self._bar)
        root.protocol("WM_DELETE_WINDOW", self._unless_held(navigator.quit))
        if sys.platform == "darwin":
            root.createcommand("::tk::mac::Quit", self._unless_held(navigator.quit))

    @property
    def is_open(self) -> bool:
        if sys.platform == "win32":
            return _windows_is_in_a_menu()
        else:  # noqa: RET505 (mypy reads one branch for each system)
            return bool(self._root.tk.call("grab", "current"))

    def _menu(self, label: str) -> tk.Menu:
        menu = tk.Menu(self._bar, self._look, tearoff=False)
        self._bar.add_cascade(label=label, menu=menu, underline=0)
        return menu

    def _add(self, menu: tk.Menu, label: str, command: Callable[[], object], keys: str) -> None:
        run = self._unless_held(command)
        shown = "+".join(_KEY_NAMES.get(key, key.capitalize()) for key in keys.split("-"))
        menu.add_command(label=label, command=run, accelerator=shown)

        def on_key(_event: object) -> str:
            run()
            return "break"

        *modifiers, key = keys.split("-")
        for spelling in {key, key.upper()} if len(key) == 1 else {key}:  # Caps Lock, or Shift
            self._root.bind(f"<{'-'.join([*modifiers, 'Key', spelling])}>", on_key)

    def _unless_held(self, command: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            if not self._navigator.window.is_held:
                command()
                self._navigator.window.repaint()

        return run

    def _enable_saving(self, menu: tk.Menu) -> None:
        for label in (_("Save"), _("Save As…")):
            menu.entryconfigure(
                label, state="normal" if self._navigator.session.game else "disabled"
            )


if sys.platform == "win32":

    def _windows_is_in_a_menu() -> bool:
        """Windows runs its menus itself, and Tk does not learn when one closes."""
        import ctypes

        in_menu_mode = 0x4
        size = 24 + 6 * ctypes.sizeof(
            ctypes.c_void_p
        )  # of GUITHREADINFO, which starts: size, flags
        info = (ctypes.c_uint32 * (size // 4))(size)
        ctypes.windll.user32.GetGUIThreadInfo(ctypes.windll.kernel32.GetCurrentThreadId(), info)
        return bool(info[1] & in_menu_mode)
