"""The menu bar and its shortcuts."""

import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import link
from dropcard_tk.text import _, language
from dropcard_tk.view.shell.desktops.desktop import ApplicationCommands
from dropcard_tk.view.shell.navigator import Navigator


class Menus:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._drawable = navigator.window.fonts.drawable
        desktop = navigator.window.desktop
        self._desktop = desktop
        self._bar = tk.Menu(desktop.root, dict(desktop.menu_look), tearoff=False)
        self.shortcuts: dict[str, Callable[[], None]] = {}
        self._fill()
        navigator.window.after_language.append(self._fill)
        navigator.window.placement.menu_bar = self._bar
        guarded = self._unless_modal
        documents = navigator.documents
        commands = ApplicationCommands(
            quit=guarded(documents.quit),
            settings=guarded(link(navigator, routes.SETTINGS)),
            about=guarded(link(navigator, routes.ABOUT)),
            help=guarded(link(navigator, routes.RULES, "")),
            open=guarded(documents.open_path),
        )
        desktop.serve(commands)

    def _fill(self) -> None:
        navigator = self._navigator
        desktop = self._desktop
        documents = navigator.documents
        command = desktop.command_key
        self._bar.delete(0, "end")
        for old in list(self._bar.children.values()):
            old.destroy()

        game = self._menu(_("Game"))
        self._add(game, _("New match"), link(navigator, routes.SETUP), f"{command}+N")
        self._add(game, _("Open…"), documents.open, f"{command}+O")
        save = self._add(game, _("Save"), documents.save, f"{command}+S")
        save_as = self._add(game, _("Save As…"), documents.save_as, f"{command}+Shift+S")
        game.add_separator()
        self._add(game, _("Saved matches"), link(navigator, routes.SAVED_MATCHES), f"{command}+G")
        self._add(game, _("Scoreboard"), link(navigator, routes.SCOREBOARD), f"{command}+B")
        self._add(game, _("Play alone"), link(navigator, routes.PLAY_ALONE), f"{command}+U")
        self._add(game, _("Title screen"), documents.leave_table, f"{command}+W")
        game.add_separator()
        self._add(game, _("Quit"), documents.quit, f"{command}+Q")
        game.configure(
            postcommand=lambda: _enable(game, (save, save_as), navigator.session.matches.current)
        )

        options = self._menu(_("Options"))
        self._add(options, _("Settings"), link(navigator, routes.SETTINGS), f"{command}+,")
        self._add(options, _("Language"), link(navigator, routes.LANGUAGES), f"{command}+L")
        self._add(options, _("Pause or play"), self._toggle_pause, f"{command}+P")
        self._add(options, _("Sound on or off"), partial(self._toggle, "sound"), "Ctrl+M")
        self._add(options, _("Full screen"), self._toggle_full_screen, desktop.full_screen_keys)

        speech = self._menu(_("Speech"))
        self._add(speech, _("Speech on or off"), partial(self._toggle, "speak"), "F2")
        questions = [
            self._add(speech, _("Say it again"), self._repeat, "F3"),
            self._add(speech, _("Whose turn it is"), partial(self._ask, "turn"), "F4"),
            self._add(speech, _("The lost cards"), partial(self._ask, "lost cards"), "F5"),
            self._add(speech, _("The score"), partial(self._ask, "score"), "F6"),
            self._add(speech, _("The row"), partial(self._ask, "row"), "F7"),
            self._add(speech, _("Burnt cards"), partial(self._ask, "burnt"), "F8"),
        ]
        speech.configure(postcommand=lambda: _enable(speech, questions, navigator.window.speech))

        help_menu = self._menu(_("Help"))
        self._add(help_menu, _("How to play"), link(navigator, routes.RULES, ""), "F1")
        self._add(help_menu, _("About Drop Card"), link(navigator, routes.ABOUT), "Shift+F1")

    def _toggle_pause(self) -> None:
        if table := self._navigator.window.top.table:
            table.toggle_pause()

    def _toggle(self, setting: str) -> None:
        session = self._navigator.session
        is_on = getattr(session.settings, setting)
        session.change_settings(**{setting: not is_on})

    def _repeat(self) -> None:
        if speech := self._navigator.window.speech:
            speech.repeat()

    def _ask(self, question: str) -> None:
        if speech := self._navigator.window.speech:
            speech.answer(question)

    def _toggle_full_screen(self) -> None:
        self._navigator.set_full_screen(not self._navigator.session.settings.full_screen)

    def _menu(self, label: str) -> tk.Menu:
        menu = tk.Menu(self._bar, dict(self._desktop.menu_look), tearoff=False)
        underline = 0 if language().uses_card_font else -1  # Alt and a letter open it
        self._bar.add_cascade(label=self._drawable(label), menu=menu, underline=underline)
        return menu

    def _add(self, menu: tk.Menu, label: str, command: Callable[[], object], keys: str) -> int:
        """Returns the new entry's index in the menu."""
        guarded = self._unless_modal(command)
        self.shortcuts[keys] = guarded
        menu.add_command(label=self._drawable(label), command=guarded, accelerator=keys)
        index = menu.index("end")
        assert index is not None
        return index

    def _unless_modal(self, command: Callable[..., object]) -> Callable[..., None]:
        def run(*arguments: object) -> None:
            if not self._navigator.window.is_modal:
                command(*arguments)
                self._navigator.window.repaint()

        return run


def _enable(menu: tk.Menu, entries: Iterable[int], needed: object) -> None:
    for entry in entries:
        menu.entryconfigure(entry, state="normal" if needed else "disabled")
