"""Every screen, and how anything asks for one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, NamedTuple, ParamSpec, Protocol

from dropcard_tk.controller.people.wardrobe import Wardrobe
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.people.person import OutdatedError, Person
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.text import _

_Arguments = ParamSpec("_Arguments")
Answers = Mapping[str, Callable[[], object] | None]  # by label
ChoosePerson = Callable[[Person], object]


class PersonQuestion(NamedTuple):
    title: str
    answer: ChoosePerson


class Route(Generic[_Arguments]):
    """Names a screen's class, so that its code need not load until it is first shown."""

    def __init__(self, file: str, class_name: str) -> None:
        self.module = f"dropcard_tk.view.screens.{file}"
        self.class_name = class_name


# Each line's type lists what the screen's class takes after the app.
ABOUT: Route[[]] = Route("about", "AboutScreen")
BURNT: Route[Sequence[Card]] = Route("burnt", "BurntDialog")
CALENDAR: Route[[]] = Route("calendar", "CalendarDialog")
CHARACTERS: Route[Wardrobe] = Route("characters", "CharacterDialog")
FOLDER_IMPORT: Route[Path] = Route("folder_import", "FolderImportDialog")
HATS: Route[Wardrobe] = Route("characters", "HatsDialog")
LANGUAGES: Route[[]] = Route("languages", "LanguageDialog")
LOG: Route[Sequence[Position], Sequence[str]] = Route("log", "LogDialog")
NAME: Route[Person | None, Callable[[str], object]] = Route("name", "NameDialog")
NEW_HAT: Route[[]] = Route("characters", "NewHatDialog")
PEOPLE: Route[PersonQuestion, Sequence[Person]] = Route("people", "PeopleDialog")
PHONES: Route[[]] = Route("phones", "PhonesScreen")
PLAY_ALONE: Route[[]] = Route("play_alone", "PlayAloneScreen")
PODIUM: Route[[]] = Route("podium", "PodiumScreen")
PUZZLE: Route[PuzzleId] = Route("puzzle", "PuzzleScreen")
QUESTION: Route[str, str, Answers] = Route("question", "QuestionDialog")
REPLAY: Route[Match] = Route("replay", "ReplayScreen")
RULES: Route[str] = Route("rules", "RulesScreen")  # the topic, or "" for the first page
SAVED_MATCHES: Route[[]] = Route("saved_matches", "SavedMatchesScreen")
SCOREBOARD: Route[[]] = Route("scoreboard", "ScoreboardScreen")
WHO_PLAYS: Route[PersonQuestion] = Route("people", "WhoPlaysDialog")
SETTINGS: Route[[]] = Route("settings", "SettingsScreen")
SETUP: Route[[]] = Route("setup", "SetupScreen")
TABLE: Route[[]] = Route("play", "PlayScreen")
TABLE_MENU: Route[[]] = Route("table_menu", "TableMenu")
TITLE: Route[[]] = Route("title", "TitleScreen")

ALL: list[Route[...]] = [value for value in list(globals().values()) if isinstance(value, Route)]


class Navigation(Protocol):
    """What the controller asks of the window. Tests give it a stand-in."""

    def show(
        self, route: Route[_Arguments], *arguments: _Arguments.args, **options: _Arguments.kwargs
    ) -> None: ...

    def go_back(self) -> None: ...

    def ask(self, title: str, message: str, answers: Answers) -> None:
        """Enter gives the first answer, and Escape none."""

    def choose_file_to_open(self, folder: Path | None) -> Path | None: ...

    def choose_file_to_write(self, folder: Path | None, names: Sequence[str]) -> Path | None: ...

    def clear_table(self) -> None:
        """Put the title where the table was, beneath the screens that cover it."""

    def copy_text(self, text: str) -> None: ...

    def close(self) -> None: ...


def link(
    navigation: Navigation,
    route: Route[_Arguments],
    *arguments: _Arguments.args,
    **options: _Arguments.kwargs,
) -> Callable[[], None]:
    """What a button does that opens this screen."""
    return lambda: navigation.show(route, *arguments, **options)


@contextmanager
def telling_if_outdated(navigation: Navigation) -> Iterator[None]:
    try:
        yield
    except OutdatedError as error:
        navigation.ask(_("Nothing was changed"), str(error), {_("OK"): None})
