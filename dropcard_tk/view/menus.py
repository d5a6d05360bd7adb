"""The menu bar and its shortcuts."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING

from dropcard_tk.text import _
from dropcard_tk.view.desktops.desktop import ApplicationCommands

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator


class Menus:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._desktop = desktop = navigator.window.desktop
        self._bar = tk.Menu(desktop.root, dict(desktop.menu_look), tearoff=False)
        self.shortcuts: dict[str, Callable[[], None]] = {}
        files, command = navigator.files, desktop.command_key

        game = self._menu(_("Game"))
        self._add(game, _("New game"), navigator.show_setup, f"{command}+N")
        self._add(game, _("Open…"), files.open, f"{command}+O")
        self._add(game, _("Save"), files.save, f"{command}+S")
        self._add(game, _("Save As…"), files.save_as, f"{command}+Shift+S")
        game.add_separator()
        self._add(game, _("Saved games"), navigator.show_saved_games, f"{command}+G")
        self._add(game, _("Scoreboard"), navigator.show_scoreboard, f"{command}+B")
        self._add(game, _("Title screen"), navigator.show_title, f"{command}+W")
        game.add_separator()
        self._add(game, _("Quit"), navigator.quit, f"{command}+Q")
        game.configure(postcommand=lambda: self._enable_saving(game))

        options = self._menu(_("Options"))
        self._add(options, _("Settings"), navigator.show_settings, f"{command}+,")
        self._add(options, _("Pause or play"), navigator.toggle_pause, f"{command}+P")
        self._add(options, _("Sound on or off"), navigator.toggle_sound, "Ctrl+M")
        self._add(options, _("Full screen"), navigator.toggle_full_screen, desktop.full_screen_keys)

        help_menu = self._menu(_("Help"))
        self._add(help_menu, _("How to play"), navigator.show_rules, "F1")
        self._add(help_menu, _("About Drop Card"), navigator.show_about, "Shift+F1")

        desktop.root.configure(menu=self._bar)
        guarded = self._unless_held
        commands = ApplicationCommands(
            quit=guarded(navigator.quit),
            settings=guarded(navigator.show_settings),
            about=guarded(navigator.show_about),
            help=guarded(navigator.show_rules),
            open=guarded(files.open_path),
        )
        desktop.serve(commands)

    @property
    def is_open(self) -> bool:
        return self._desktop.menu_is_open()

    def _menu(self, label: str) -> tk.Menu:
        menu = tk.Menu(self._bar, dict(self._desktop.menu_look), tearoff=False)
        self._bar.add_cascade(label=label, menu=menu, underline=0)
        return menu

    def _add(self, menu: tk.Menu, label: str, command: Callable[[], object], keys: str) -> None:
        self.shortcuts[keys] = self._unless_held(command)
        menu.add_command(label=label, command=self.shortcuts[keys], accelerator=keys)

    def _unless_held(self, command: Callable[..., object]) -> Callable[..., None]:
        def run(*arguments: object) -> None:
            if not self._navigator.window.is_held:
                command(*arguments)
                self._navigator.window.repaint()

        return run

    def _enable_saving(self, menu: tk.Menu) -> None:
        for label in (_("Save"), _("Save As…")):
            menu.entryconfigure(
                label, state="normal" if self._navigator.session.game else "disabled"
            )
