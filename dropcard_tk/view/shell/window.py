"""The one window: a canvas, and a stack of screens of which the top one is in charge."""

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.session import Session
from dropcard_tk.view.controls.double_click import DoubleClick
from dropcard_tk.view.controls.focus import nearest_harmless
from dropcard_tk.view.controls.name_editor import NameEditor
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control
from dropcard_tk.view.drawing.painter import Painter
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.drawing.typesetter import Typesetter
from dropcard_tk.view.shell.desktops.desktop import Desktop
from dropcard_tk.view.shell.placement import Placement

if TYPE_CHECKING:
    from dropcard_tk.view.speech.narrator import Narrator

_RESIZE_SETTLES_SECONDS = 0.06
# On X11 the menu bar takes part of the smallest window, and a tiling desktop may give even less.
_SMALLEST_WIDTH, _SMALLEST_HEIGHT = 192, 120


class Window:
    def __init__(self, desktop: Desktop, session: Session) -> None:
        self.desktop = desktop
        root = desktop.root
        self.root = root
        self.clock = session.clock
        self.guard = session.guard
        self.result_hold = session.result_hold
        self.double_click = DoubleClick(session.clock)
        self.fonts = desktop.fonts
        # A canvas with the focus would wake twice a second, to blink a cursor that nobody sees.
        self.canvas = tk.Canvas(root, highlightthickness=0, borderwidth=0, insertofftime=0)
        self.painter = Painter(self.canvas)
        self.screens: list[Screen] = []
        self.pointer: tuple[int, int] | None = None
        self.pointer_has_focus = False  # whether the pointer, not a key, last moved the focus
        self.is_modal = False
        self.is_closed = False
        self.is_minimised = False
        self._repaints_put_off: bool | None = None  # within `painting_once`: whether there are any
        self.running: Screen | None = None  # the top screen, while people can see it
        self.before_painting: list[Callable[[], object]] = []
        self.after_painting: list[Callable[[], object]] = []
        self.after_language: list[Callable[[], object]] = []
        self.speech: Narrator | None = None
        self._session = session
        self._big_screen = session.big_screen
        self._typesetter = Typesetter(self.fonts)
        self._editor = NameEditor(
            self.canvas, desktop.command_letter, self.repaint, self.fonts.reorders_text
        )
        self._resize_timer = Timer(session.clock)

        desktop.set_icon()
        root.configure(background=theme.DARK)  # or it flashes grey before the canvas is drawn
        self.placement = Placement(desktop, session, self.fonts.desktop_scale)
        self._size = self.placement.ordinary.width, self.placement.ordinary.height
        self.scene = self.blank_scene()
        self.canvas.pack(fill="both", expand=True)
        self.canvas.bind("<Configure>", self._on_resize)
        for event in ("<Map>", "<Unmap>"):
            root.bind(event, self._on_shown_or_hidden)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def restack(self, screens: list[Screen]) -> None:
        if self.screens and self.pointer_has_focus:  # the pointer may move before it returns
            self.top.focus = None
            self.pointer_has_focus = False
        if self.screens and self.top is not screens[-1]:
            self.top.leave_top()
        self.screens = screens
        self._run_top_screen()
        self.repaint()

    def push(self, screen: Screen) -> None:
        """Show a screen over the others. It replaces any dialog, and any of its own kind."""
        kept = []
        for other in self.screens:
            if screen.is_root or type(other) is type(screen):
                break
            if not other.is_dialog:
                kept.append(other)
        self.restack([*kept, screen])

    def pop(self) -> None:
        if len(self.screens) > 1:
            self.restack(self.screens[:-1])

    def begin_modal(self) -> None:
        self.is_modal = True
        self._run_top_screen()

    @contextmanager
    def modal(self) -> Iterator[None]:
        """Stop the game under one of the system's dialogs, where timers would keep firing."""
        was_modal = self.is_modal
        self.begin_modal()
        try:
            yield
        finally:
            self.is_modal = was_modal
            if not was_modal and not self.is_closed:
                self.canvas.focus_force()
                self._run_top_screen()
                self.repaint()

    @contextmanager
    def painting_once(self) -> Iterator[None]:
        """Put off the block's repaints, and make one at its end if there were any."""
        self._repaints_put_off = False
        try:
            yield
        finally:
            is_needed = self._repaints_put_off
            self._repaints_put_off = None
            if is_needed:
                self.repaint()

    def menu_is_open(self) -> bool:
        return self.desktop.menu_is_open()

    def is_speaking(self) -> bool:
        return bool(self.speech and self.speech.is_speaking)

    def blank_scene(self) -> Scene:
        return Scene(self._size, self._session.settings, self._typesetter)

    def repaint(self) -> None:
        if self.is_closed or self._repaints_put_off is not None:
            self._repaints_put_off = True
            return
        self._describe_big_screen()
        for listener in self.before_painting:
            listener()
        top = self.top
        scene = self.compose()
        if top.focus and scene.find(top.focus) is None:
            # The focused control is gone. A focus set by the pointer returns to the default.
            lost = self.scene.find(top.focus)
            top.focus = None if self.pointer_has_focus else nearest_harmless(scene.controls, lost)
            scene = self.compose()
        self.scene = scene
        self.painter.paint(scene)
        self._editor.show(None if self.is_modal else scene.text_box)
        title = f"{top.caption} - Drop Card" if top.caption else "Drop Card"
        if self.root.title() != title:
            self.root.title(title)
        self.show_cursor()
        for listener in self.after_painting:
            listener()
        if self.speech:
            self.speech.notice_painting()

    def follow_language(self) -> None:
        self._typesetter.fit.cache_clear()
        for listener in self.after_language:
            listener()
        for screen in self.screens:
            screen.follow_language()
        if self.speech:
            self.speech.start_afresh()

    def show_cursor(self) -> None:
        cursor = "hand2" if self.control_under_pointer() else ""
        if self.canvas["cursor"] != cursor:
            self.canvas["cursor"] = cursor

    def compose(self) -> Scene:
        scene = self.blank_scene()
        if self.top.is_dialog:
            _compose(self.screens[-2], scene)
            scene.cover()
        scene.focus = self.top.focus or self.top.default_focus()
        _compose(self.top, scene)
        return scene

    def control_under_pointer(self) -> Control | None:
        if self.pointer is None:
            return None
        x, y = (pixels / self.scene.unit for pixels in self.pointer)
        for control in reversed(self.scene.controls):
            if control.box.contains(x, y):
                return control
        return None

    def close(self) -> None:
        self.placement.remember()
        self._resize_timer.stop()
        self.is_closed = True
        self._run_top_screen()
        self.desktop.hand_over_clipboard()
        self.root.destroy()

    def _run_top_screen(self) -> None:
        """Only the top screen runs, and only while people can see it."""
        is_stopped = self.is_modal or self.is_minimised or self.is_closed
        was_running = self.running
        self.running = None if is_stopped else self.top
        self._describe_big_screen()
        if was_running is not self.running:
            if was_running:
                was_running.suspend()
            if self.running:
                self.running.resume()

    def _describe_big_screen(self) -> None:
        subjects = [screen.subject for screen in self.screens]
        self._big_screen.follow(subjects, is_in_view=self.running is not None)

    def _on_shown_or_hidden(self, event: "tk.Event[tk.Misc]") -> None:
        is_minimised = event.type is tk.EventType.Unmap
        if event.widget is self.root and is_minimised != self.is_minimised:
            self.is_minimised = is_minimised
            self._run_top_screen()
            self.repaint()

    def _on_resize(self, event: "tk.Event[tk.Canvas]") -> None:
        size = max(event.width, _SMALLEST_WIDTH), max(event.height, _SMALLEST_HEIGHT)

        def settle() -> None:
            self._size = size
            self.placement.follow_resize()
            self.fonts.close_all()
            self.repaint()

        self._resize_timer.stop()
        if size != self._size:
            self._resize_timer.start(_RESIZE_SETTLES_SECONDS, settle)


def _compose(screen: Screen, scene: Scene) -> None:
    with scene.mirrored(scene.bounds if screen.is_mirrored else None):
        screen.compose(scene)
