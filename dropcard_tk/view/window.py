"""The one window: a canvas, and a stack of screens of which the top one is in charge."""

import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.controller.session import Session
from dropcard_tk.view.desktops.desktop import Desktop
from dropcard_tk.view.fonts import Fonts
from dropcard_tk.view.painter import Painter
from dropcard_tk.view.placement import SMALLEST_WINDOW, Placement
from dropcard_tk.view.scene import Control, Scene
from dropcard_tk.view.screen import Screen
from dropcard_tk.view.typesetter import Typesetter

_RESIZE_SETTLES_SECONDS = 0.06


class Window:
    def __init__(self, desktop: Desktop, session: Session, clock: Clock) -> None:
        self.desktop = desktop
        self.root = root = desktop.root
        self.clock = clock
        self.fonts = Fonts(root)
        self.canvas = tk.Canvas(root, highlightthickness=0, borderwidth=0)
        self.painter = Painter(self.canvas)
        self.screens: list[Screen] = []
        self.pointer: tuple[int, int] | None = None
        self.is_held = False
        self.is_closed = False
        self._session = session
        self._typesetter = Typesetter(self.fonts)
        self._resize_timer = Timer(clock)

        desktop.set_icon()
        self.placement = Placement(desktop, session, self.fonts.desktop_scale)
        self._size = self.placement.ordinary.width, self.placement.ordinary.height
        self.scene = self.blank_scene()
        self.canvas.pack(fill="both", expand=True)
        self.canvas.bind("<Configure>", self._on_resize)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def replace_all(self, screen: Screen) -> None:
        self._restack([screen])

    def push(self, screen: Screen) -> None:
        """Show a screen over the others. It takes the place of a dialog, or of its own kind."""
        kinds = [type(other) for other in self.screens]
        kept = self.screens[: kinds.index(type(screen))] if type(screen) in kinds else self.screens
        self._restack([*(other for other in kept if not other.is_dialog), screen])

    def pop(self) -> None:
        if len(self.screens) > 1:
            self._restack(self.screens[:-1])

    @contextmanager
    def held(self) -> Iterator[None]:
        """Stop the game under one of the system's dialogs, where timers would keep firing."""
        self.top.suspend()
        was_held, self.is_held = self.is_held, True
        try:
            yield
        finally:
            self.is_held = was_held
            if not was_held and not self.is_closed:
                self.canvas.focus_force()
                self.top.resume()
                self.repaint()

    def blank_scene(self) -> Scene:
        return Scene(self._size, self._session.settings, self._typesetter)

    def repaint(self) -> None:
        if self.is_closed:
            return
        top, scene = self.top, self.compose(self.scene.hover)
        if top.focus and all(control.key != top.focus for control in scene.controls):
            top.focus = None
        under_pointer = self.control_under_pointer(scene)
        hover = under_pointer.key if under_pointer else None
        if (hover, top.focus or top.default_focus()) != (scene.hover, scene.focus):
            scene = self.compose(hover)
        self.scene = scene
        self.painter.paint(scene)
        if self.root.title() != (title := " - ".join(filter(None, [top.caption, "Drop Card"]))):
            self.root.title(title)
        if self.canvas["cursor"] != (cursor := "hand2" if hover else ""):
            self.canvas["cursor"] = cursor

    def control_under_pointer(self, scene: Scene) -> Control | None:
        if self.pointer is None:
            return None
        x, y = (pixels / scene.unit for pixels in self.pointer)
        return next((c for c in reversed(scene.controls) if c.box.contains(x, y)), None)

    def close(self) -> None:
        self.placement.remember()
        self.top.suspend()
        self._resize_timer.stop()
        self.is_closed = True
        self.root.destroy()

    def _restack(self, screens: list[Screen]) -> None:
        if self.screens:
            self.top.suspend()
        self.screens = screens
        self.top.resume()
        self.repaint()

    def compose(self, hover: str | None) -> Scene:
        scene = self.blank_scene()
        if self.top.is_dialog:
            self.screens[-2].compose(scene)
            scene.cover()
        scene.hover, scene.focus = hover, self.top.focus or self.top.default_focus()
        self.top.compose(scene)
        return scene

    def _on_resize(self, event: "tk.Event[tk.Canvas]") -> None:
        # A tiling window manager may ignore the minimum size.
        size = max(event.width, SMALLEST_WINDOW[0]), max(event.height, SMALLEST_WINDOW[1])

        def settle() -> None:
            self._size = size
            self.placement.follow_resize()
            self.fonts.close_all()
            self.repaint()

        self._resize_timer.stop()
        if size != self._size:
            self._resize_timer.start(_RESIZE_SETTLES_SECONDS, settle)
