"""The ways between screens. Each screen's code loads when it is first shown, for a quick launch."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from dropcard_tk.controller.session import Session
from dropcard_tk.engine.match import Match, Setup
from dropcard_tk.text import _
from dropcard_tk.view.file_commands import FileCommands
from dropcard_tk.view.menus import Menus
from dropcard_tk.view.window import Window

if TYPE_CHECKING:
    from dropcard_tk.view.sound import Speaker


class Navigator:
    def __init__(self, window: Window, session: Session) -> None:
        self.window = window
        self.session = session
        self.files = FileCommands(self)
        self.menus = Menus(self)
        self.was_interrupted = False
        self._speaker: Speaker | None = None

    def show_title(self) -> None:
        from dropcard_tk.view.screens.title import TitleScreen

        def leave() -> None:
            self.session.game = None
            self.window.replace_all(TitleScreen(self))

        self.files.before_leaving_game(leave)

    def show_setup(self) -> None:
        from dropcard_tk.view.screens.setup import SetupScreen

        if not isinstance(self.window.top, SetupScreen):
            self.window.push(SetupScreen(self))

    def start_match(self, setup: Setup) -> None:
        def start() -> None:
            self.session.start(setup)
            self.show_table()

        self.files.before_leaving_game(start)

    def show_table(self) -> None:
        from dropcard_tk.view.screens.play import PlayScreen

        assert self.session.game
        self.window.replace_all(PlayScreen(self, self.session.game))

    def show_replay(self, match: Match) -> None:
        from dropcard_tk.view.screens.replay import ReplayScreen

        self.window.push(ReplayScreen(self, match))

    def show_saved_games(self) -> None:
        from dropcard_tk.view.screens.saved_games import SavedGamesScreen

        self.window.push(SavedGamesScreen(self))

    def show_scoreboard(self) -> None:
        from dropcard_tk.view.screens.scoreboard import ScoreboardScreen

        self.window.push(ScoreboardScreen(self))

    def show_settings(self) -> None:
        from dropcard_tk.view.screens.settings import SettingsScreen

        self.window.push(SettingsScreen(self))

    def show_rules(self) -> None:
        from dropcard_tk.view.screens.rules import RulesScreen

        self.window.push(RulesScreen(self))

    def show_about(self) -> None:
        from dropcard_tk.view.screens.about import AboutScreen

        self.window.push(AboutScreen(self))

    def tell(self, title: str, message: str) -> None:
        self.ask(title, message, {_("OK"): None})

    def ask(
        self, title: str, message: str, answers: Mapping[str, Callable[[], object] | None]
    ) -> None:
        """Enter gives the first answer, and Escape none."""
        from dropcard_tk.view.screens.question import QuestionDialog

        self.window.push(QuestionDialog(self, title, message, answers))

    def play_sound(self, name: str) -> None:
        from dropcard_tk.view.sound import Speaker

        if self.session.settings.sound:
            self._speaker = self._speaker or Speaker()
            self._speaker.play(name)

    def toggle_pause(self) -> None:
        self.window.top.toggle_pause()

    def toggle_sound(self) -> None:
        self.session.change_settings(sound=not self.session.settings.sound)

    def toggle_full_screen(self) -> None:
        placement = self.window.placement
        placement.set_full_screen(not placement.is_full_screen)

    def interrupt(self) -> None:
        """Quit after Ctrl-C, once any of the system's dialogs has gone."""
        self.was_interrupted = True
        if self.window.is_held:
            self.window.desktop.dismiss_dialogs()
            self.window.clock.call_later(0.05, self.interrupt)
        elif not self.window.is_closed:
            self.quit()

    def quit(self) -> None:
        self.files.before_leaving_game(self.close)

    def close(self) -> None:
        self.window.close()
        if self._speaker:
            self._speaker.close()
