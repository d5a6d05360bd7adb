"""What every screen has in common."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.result_hold import ResultHold
from dropcard_tk.controller.routes import Navigation
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.table.base import Table
from dropcard_tk.text.languages import Language
from dropcard_tk.view.controls.double_click import DoubleClick
from dropcard_tk.view.controls.focus import next_towards
from dropcard_tk.view.drawing.painter import Painter
from dropcard_tk.view.drawing.scene import Scene

if TYPE_CHECKING:
    from dropcard_tk.phones.service import PhoneService

_Element = TypeVar("_Element")


class Surface(Protocol):
    """The window, as animated screens and speech need it."""

    clock: Clock
    result_hold: ResultHold
    double_click: DoubleClick
    scene: Scene  # as last painted
    screens: list["Screen"]
    pointer: tuple[int, int] | None
    pointer_has_focus: bool
    painter: Painter

    def blank_scene(self) -> Scene: ...

    def repaint(self) -> None: ...

    def menu_is_open(self) -> bool: ...

    def is_speaking(self) -> bool: ...


class DesktopFacts(Protocol):
    command_key: str
    full_screen_keys: str

    def has_font_for(self, language: Language) -> bool: ...

    def region_locale(self) -> str: ...

    def use_fine_timers(self, wanted: bool) -> None: ...


class App(Navigation, Protocol):
    """All that a screen can reach."""

    @property
    def session(self) -> Session: ...
    @property
    def documents(self) -> Documents: ...
    @property
    def window(self) -> Surface: ...
    @property
    def desktop(self) -> DesktopFacts: ...
    @property
    def phones(self) -> "PhoneService": ...
    def choose_language(self, wanted: Language) -> None: ...
    def set_full_screen(self, wanted: bool) -> None: ...
    def choose_folder(self) -> Path | None: ...
    def open_home_folder(self) -> None: ...
    def play_sounds(self, *names: str) -> None: ...
    def cut_sounds(self) -> None: ...


class Screen:
    """A line in `controller/routes.py` registers each one."""

    is_dialog = False  # A dialog is drawn over the screen beneath it.
    is_root = False  # A root replaces every other screen.
    is_mirrored = True  # in a language that runs from right to left
    subject = Subject.OTHER
    table: Table | None = None  # the one that it shows

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: str | None = None  # None follows `default_focus`

    @property
    def caption(self) -> str:
        """For the title bar."""
        return ""

    @property
    def must_be_heard(self) -> bool:
        """Whether a press leaves speech to finish what it is saying."""
        return False

    @property
    def shows_people(self) -> bool:
        """Whether trouble with the people's file should be told here."""
        return False

    def compose(self, scene: Scene) -> None:
        """Describe the screen as it is now. This changes nothing but the scene."""
        raise NotImplementedError

    def default_focus(self) -> str | None:
        """The control that Enter presses until the player moves the focus."""
        return "back"

    def resume(self) -> None:
        """The screen has come into view."""

    def suspend(self) -> None:
        """The screen is covered, minimised or closed, so it must stop its timers."""

    def leave_top(self) -> None:
        """Another screen has covered or replaced it. Minimising the window does not count."""

    def follow_language(self) -> None:
        """The language has changed, so any words that were kept are stale."""

    def skip_animation(self) -> bool:
        """Finish whatever is moving, and say whether anything was."""
        return False

    def focus_after_arrow(self, scene: Scene, arrow: str) -> str | None:
        """Where an arrow key takes the highlight."""
        return next_towards(scene.controls, scene.focus, arrow)

    def keys_moved_focus(self) -> None:
        """Tab or an arrow, and not the pointer, has moved the highlight."""

    def escape(self) -> None:
        self.app.go_back()

    def press_enter_in_text(self) -> None:
        """Enter was pressed while typing."""

    def turn_page(self, step: int) -> None:
        """The wheel has turned, or Page Up or Page Down was pressed."""


class PagedScreen(Screen):
    _page = 0

    @property
    def pages(self) -> int:
        raise NotImplementedError

    @property
    def page(self) -> int:
        """The current page, kept within range when the list shrinks."""
        return max(0, min(self._page, self.pages - 1))

    def turn_page(self, step: int) -> None:
        self._page = self.page + step

    def open_page(self, page: int) -> None:
        self.turn_page(page - self.page)

    def on_page(self, elements: Sequence[_Element], to_a_page: int) -> list[_Element]:
        first = self.page * to_a_page
        return list(elements[first : first + to_a_page])
