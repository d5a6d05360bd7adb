"""What every screen has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dropcard_tk.view.scene import Scene

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator


class Screen:
    caption = ""  # for the title bar
    is_dialog = False  # a dialog is drawn over the screen beneath it
    focus_follows_clicks = False  # by default a click leaves Enter on the main action

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.window = navigator.window
        self.session = navigator.session
        self.focus: str | None = None  # None follows `default_focus`

    def compose(self, scene: Scene) -> None:
        raise NotImplementedError

    def default_focus(self) -> str | None:
        """The control that Enter presses until the player moves the focus."""
        return "back"

    def resume(self) -> None:
        """The screen has come to the front."""

    def suspend(self) -> None:
        """The screen is covered or closed, so it must stop its timers."""

    def skip_animation(self) -> bool:
        """Finish whatever is moving, and say whether anything was."""
        return False

    def admits_press(self) -> bool:
        return True

    def escape(self) -> None:
        self.window.pop()

    def toggle_pause(self) -> None:
        """Stop or restart whatever plays by itself."""

    def press_enter_in_text(self) -> None:
        """Enter was pressed while typing."""

    def turn_page(self, step: int) -> None:
        """The wheel has turned, or Page Up or Page Down was pressed."""


class PagedScreen(Screen):
    page = 0

    @property
    def pages(self) -> int:
        raise NotImplementedError

    def turn_page(self, step: int) -> None:
        self.page = max(0, min(self.page + step, self.pages - 1))
