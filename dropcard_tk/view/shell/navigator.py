"""The routes between screens. Each screen's code loads when first shown, for a quick launch."""

from __future__ import annotations

import gc
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.library import Library
from dropcard_tk.controller.routes import Answers, Question
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.wardrobe import Wardrobe
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.storage.errors import describe_os_error
from dropcard_tk.storage.person import Person
from dropcard_tk.text import _, language, missing_font, set_language
from dropcard_tk.text.cldr import first_weekday
from dropcard_tk.text.languages import Language
from dropcard_tk.text.names import printable
from dropcard_tk.view.screens.title import TitleScreen
from dropcard_tk.view.shell.window import Window

if TYPE_CHECKING:
    from dropcard_tk.phones.host import Host
    from dropcard_tk.view.shell.phone_link import PhoneLink
    from dropcard_tk.view.shell.sound import Speaker


class Navigator:
    def __init__(self, window: Window, session: Session) -> None:
        self.window = window
        self.session = session
        self.documents = Documents(session, self)
        self.was_interrupted = False
        self._speaker: Speaker | None = None
        self._phone_link: PhoneLink | None = None
        self._notice_timer = Timer(session.clock)
        window.before_painting.append(self._follow_speech_setting)
        window.after_painting.append(self._give_notices_soon)

    def go_back(self) -> None:
        self.window.pop()

    def show_title(self) -> None:
        self.window.restack([self._title()])

    def clear_table(self) -> None:
        self.window.restack([self._title(), *self.window.screens[1:]])

    def show_setup(self) -> None:
        from dropcard_tk.view.screens.setup import SetupScreen

        self.window.push(SetupScreen(self, self.session, self._library(), self.documents))

    def show_table(self) -> None:
        from dropcard_tk.view.screens.play import PlayScreen

        self.window.restack([PlayScreen(self, self.session, self.documents, self.window)])
        gc.collect()  # old tables are cycles, of which Python would keep megabytes

    def show_replay(self, match: Match) -> None:
        from dropcard_tk.controller.table.replay import ReplayTable
        from dropcard_tk.view.screens.replay import ReplayScreen

        self.window.push(ReplayScreen(self, ReplayTable(match, self.session), self.window))

    def show_saved_matches(self) -> None:
        from dropcard_tk.view.screens.saved_matches import SavedMatchesScreen

        self.window.push(SavedMatchesScreen(self, self._library(), self.documents))

    def show_scoreboard(self, question: Question | None = None) -> None:
        from dropcard_tk.view.screens.scoreboard import ScoreboardScreen

        self.window.push(ScoreboardScreen(self, self.session, self.window, question))

    def show_settings(self) -> None:
        from dropcard_tk.view.screens.settings import SettingsScreen

        self.window.push(SettingsScreen(self, self.session))

    def show_rules(self, topic: str = "") -> None:
        from dropcard_tk.view.screens.rules import RulesScreen

        desktop = self.window.desktop
        self.window.push(RulesScreen(self, topic, desktop.command_key, desktop.full_screen_keys))

    def show_languages(self) -> None:
        from dropcard_tk.view.screens.languages import LanguageDialog

        self.window.push(LanguageDialog(self, self.window.desktop.has_font_for))

    def choose_language(self, wanted: Language) -> None:
        if self.use_language(wanted):
            self.session.change_settings(language=wanted.code)
        else:
            self.explain_missing_font(wanted)

    def use_language(self, wanted: Language) -> bool:
        """False, with nothing changed, if it would be drawn as boxes."""
        if wanted is not language():
            if not self.window.desktop.has_font_for(wanted):
                return False
            set_language(wanted)
            self.window.follow_language()
        return True

    def explain_missing_font(self, wanted: Language) -> None:
        self.ask(missing_font.TITLE, missing_font.explain(wanted), {missing_font.ANSWER: None})

    def show_about(self) -> None:
        from dropcard_tk.view.screens.about import AboutScreen

        self.window.push(AboutScreen(self, self.session.home))

    def show_burnt(self, cards: tuple[Card, ...]) -> None:
        from dropcard_tk.view.screens.burnt import BurntDialog

        self.window.push(BurntDialog(self, cards))

    @property
    def phones(self) -> Host:
        from dropcard_tk.view.shell.phone_link import PhoneLink

        self._phone_link = self._phone_link or PhoneLink(self.window, self.session, self.documents)
        return self._phone_link.host

    def show_phones(self, may_start: bool = True) -> None:
        from dropcard_tk.view.screens.phones import PhonesScreen

        if may_start and self.phones.server is None:
            self.phones.start()
        self.window.push(PhonesScreen(self, self.phones, self.window))

    def show_play_alone(self) -> None:
        from dropcard_tk.view.screens.play_alone import PlayAloneScreen

        self.window.push(PlayAloneScreen(self, self.session, self.documents, self.window))

    def show_people(
        self, title: str, people: Sequence[Person], choose: Callable[[Person], object]
    ) -> None:
        from dropcard_tk.view.screens.people import PeopleDialog

        self.window.push(PeopleDialog(self, title, people, choose))

    def show_name(self, person: Person | None, use_name: Callable[[str], object]) -> None:
        from dropcard_tk.view.screens.name import NameDialog

        self.window.push(NameDialog(self, self.session.people, person, use_name))

    def show_new_hat(self) -> None:
        from dropcard_tk.view.screens.characters import CharacterDialog

        journey = self.session.journey
        hat, journey.new_hat = journey.new_hat, None
        wardrobe = Wardrobe(self.session.people, journey.person)
        self.window.push(CharacterDialog(self, wardrobe, True, hat or ""))

    def show_calendar(self) -> None:
        from dropcard_tk.view.screens.calendar import CalendarDialog

        week_start = first_weekday(self.window.desktop.region_locale())
        self.window.push(CalendarDialog(self, self.session.journey, self.window, week_start))

    def copy_text(self, text: str) -> None:
        self.window.root.clipboard_clear()
        self.window.root.clipboard_append(text)

    def show_puzzle(self, puzzle_id: int | date) -> None:
        from dropcard_tk.controller.table.puzzle import PuzzleTable
        from dropcard_tk.view.screens.puzzle import PuzzleScreen

        table = PuzzleTable(puzzle_id, self.session)
        self.window.push(PuzzleScreen(self, table, self.documents, self.window))

    def show_log(self, rounds: Sequence[Position], notes: Sequence[str] = ()) -> None:
        from dropcard_tk.view.screens.log import LogDialog

        self.window.push(LogDialog(self, rounds, notes))

    def show_table_menu(self) -> None:
        from dropcard_tk.view.screens.table_menu import TableMenu

        self.window.push(TableMenu(self, self.session, self.documents))

    def show_characters(self, wardrobe: Wardrobe, shows_hats: bool = False) -> None:
        from dropcard_tk.view.screens.characters import CharacterDialog

        self.window.push(CharacterDialog(self, wardrobe, shows_hats))

    def ask(self, title: str, message: str, answers: Answers) -> None:
        from dropcard_tk.view.screens.question import QuestionDialog

        self.window.push(QuestionDialog(self, title, message, answers))

    def choose_file_to_open(self, folder: Path | None) -> Path | None:
        from dropcard_tk.view.shell.system_dialogs import ask_file_to_open

        return ask_file_to_open(self.window, folder)

    def choose_file_to_write(self, folder: Path | None, names: Sequence[str]) -> Path | None:
        from dropcard_tk.view.shell.system_dialogs import ask_file_to_write

        return ask_file_to_write(self.window, folder, names)

    def play_sound(self, name: str) -> None:
        from dropcard_tk.view.shell.sound import Speaker

        if self.session.settings.sound:
            self._speaker = self._speaker or Speaker()
            self._speaker.play(name, self.session.settings.volume)

    def open_home_folder(self) -> None:
        home = self.session.home
        try:
            home.mkdir(parents=True, exist_ok=True)
            self.window.desktop.open_folder(home)
        except OSError as error:
            message = _("Cannot open {file}: {reason}.")
            message = message.format(file=printable(str(home)), reason=describe_os_error(error))
            self.ask(_("Open the game's folder"), message, {_("OK"): None})

    def set_full_screen(self, wanted: bool) -> None:
        self.window.placement.set_full_screen(wanted)

    def check_saved(self) -> None:
        self.session.check_files()
        self.window.repaint()

    def interrupt(self) -> None:
        """Quit after Ctrl-C, once any of the system's dialogs has gone."""
        self.was_interrupted = True
        if self.window.is_modal:
            self.window.desktop.dismiss_dialogs()
            self.window.clock.call_later(0.05, self.interrupt)
        elif not self.window.is_closed:
            self.documents.quit()

    def close(self) -> None:
        if self._phone_link:
            self._phone_link.close()
        self._stop_speech()
        self.window.close()
        if self._speaker:
            self._speaker.close()

    def show_podium(self) -> None:
        from dropcard_tk.controller.podium import Podium
        from dropcard_tk.view.screens.podium import PodiumScreen

        table = self.session.table
        assert table
        assert table.match.finished
        podium = Podium(table.match.finished, table.new_hats)
        self.window.push(PodiumScreen(self, podium, self.session, self.documents, self.window))

    def _give_notices_soon(self) -> None:
        """A dialog can open only once the painting is over."""
        if self.session.people.store.has_notice and not self._notice_timer.is_running:
            self._notice_timer.start(0, self._give_notice)

    def _give_notice(self) -> None:
        """It waits until it would interrupt neither play nor another question."""
        screen, store = self.window.running, self.session.people.store
        is_calm = screen and not screen.is_dialog and screen.table is None
        if is_calm and store.has_notice:
            self.ask(_("The file with the stars was damaged"), store.take_notice(), {_("OK"): None})

    def _follow_speech_setting(self) -> None:
        if not self.session.settings.speak:
            self._stop_speech()
        elif self.window.speech is None:
            from dropcard_tk.view.speech.narrator import Narrator

            self.window.speech = Narrator(self.window, self._report_no_voice)

    def _stop_speech(self) -> None:
        if self.window.speech:
            self.window.speech.close()
        self.window.speech = None

    def _report_no_voice(self, advice: str) -> None:
        self.session.change_settings(speak=False)
        self.ask(_("The game cannot speak"), advice, {_("OK"): None})

    def _title(self) -> TitleScreen:
        return TitleScreen(self, self._library(), self.documents)

    def _library(self) -> Library:
        return self.session.library(self.window.repaint)
