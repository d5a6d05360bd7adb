"""What every screen has in common."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from dropcard_tk.controller.routes import Routes
from dropcard_tk.view.controls.focus import next_towards
from dropcard_tk.view.drawing.painter import Painter
from dropcard_tk.view.drawing.scene import Scene

_Thing = TypeVar("_Thing")


class Surface(Protocol):
    """The window, as a screen that moves by itself needs it."""

    painter: Painter

    def blank_scene(self) -> Scene: ...

    def repaint(self) -> None: ...

    def menu_is_open(self) -> bool: ...


class Screen:
    caption = ""  # for the title bar
    is_dialog = False  # a dialog is drawn over the screen beneath it

    def __init__(self, routes: Routes) -> None:
        self.routes = routes
        self.focus: str | None = None  # None follows `default_focus`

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

    def skip_animation(self) -> bool:
        """Finish whatever is moving, and say whether anything was."""
        return False

    def steer(self, scene: Scene, arrow: str) -> str | None:
        """Where an arrow key takes the highlight."""
        return next_towards(scene.controls, scene.focus, arrow)

    def keys_moved_focus(self) -> None:
        """Tab or an arrow, and not the pointer, has moved the highlight."""

    def admits_press(self) -> bool:
        return True

    def escape(self) -> None:
        self.routes.go_back()

    def toggle_pause(self) -> None:
        """Stop or restart whatever plays by itself."""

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
        """Never past the end, though the list may have shrunk."""
        return max(0, min(self._page, self.pages - 1))

    def turn_page(self, step: int) -> None:
        self._page = self.page + step

    def on_page(self, things: Sequence[_Thing], to_a_page: int) -> list[_Thing]:
        return list(things[self.page * to_a_page :][:to_a_page])
