"""The menu bar and its shortcuts."""

import tkinter as tk
from collections.abc import Callable

from dropcard_tk.text import _
from dropcard_tk.view.shell.desktops.desktop import ApplicationCommands
from dropcard_tk.view.shell.navigator import Navigator


class Menus:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._desktop = desktop = navigator.window.desktop
        self._bar = tk.Menu(desktop.root, dict(desktop.menu_look), tearoff=False)
        self.shortcuts: dict[str, Callable[[], None]] = {}
        documents, command = navigator.documents, desktop.command_key

        game = self._menu(_("Game"))
        self._add(game, _("New game"), navigator.show_setup, f"{command}+N")
        self._add(game, _("Open…"), documents.open, f"{command}+O")
        self._add(game, _("Save"), documents.save, f"{command}+S")
        self._add(game, _("Save As…"), documents.save_as, f"{command}+Shift+S")
        game.add_separator()
        self._add(game, _("Saved games"), navigator.show_saved_games, f"{command}+G")
        self._add(game, _("Scoreboard"), navigator.show_scoreboard, f"{command}+B")
        self._add(game, _("Puzzles"), navigator.show_puzzles, f"{command}+U")
        self._add(game, _("Title screen"), documents.leave_table, f"{command}+W")
        game.add_separator()
        self._add(game, _("Quit"), documents.quit, f"{command}+Q")
        game.configure(postcommand=lambda: self._enable_saving(game))

        options = self._menu(_("Options"))
        self._add(options, _("Settings"), navigator.show_settings, f"{command}+,")
        self._add(options, _("Pause or play"), self._toggle_pause, f"{command}+P")
        self._add(options, _("Sound on or off"), self._toggle_sound, "Ctrl+M")
        self._add(options, _("Full screen"), self._toggle_full_screen, desktop.full_screen_keys)

        help_menu = self._menu(_("Help"))
        self._add(help_menu, _("How to play"), navigator.show_rules, "F1")
        self._add(help_menu, _("About Drop Card"), navigator.show_about, "Shift+F1")

        navigator.window.placement.menu_bar = self._bar
        guarded = self._unless_held
        commands = ApplicationCommands(
            quit=guarded(documents.quit),
            settings=guarded(navigator.show_settings),
            about=guarded(navigator.show_about),
            help=guarded(navigator.show_rules),
            open=guarded(documents.open_path),
        )
        desktop.serve(commands)

    def _toggle_pause(self) -> None:
        self._navigator.window.top.toggle_pause()

    def _toggle_sound(self) -> None:
        session = self._navigator.session
        session.change_settings(sound=not session.settings.sound)

    def _toggle_full_screen(self) -> None:
        self._navigator.set_full_screen(not self._navigator.window.placement.is_full_screen)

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
