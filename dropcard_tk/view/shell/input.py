"""Turns clicks and keys into presses of the top screen's controls."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping

from dropcard_tk.view.controls.focus import ARROWS, next_in_order
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.shell.held_keys import HeldKeys
from dropcard_tk.view.shell.wheel import Wheel
from dropcard_tk.view.shell.window import Window

_PRESSING_KEYS = ("Return", "space")
_MODIFIER_KEYS = ("Shift", "Control", "Alt", "Meta", "Super", "ISO_Level", "Caps", "Num", "Win")
_KEYPAD = {
    "KP_Left": "Left",
    "KP_Right": "Right",
    "KP_Up": "Up",
    "KP_Down": "Down",
    "KP_Prior": "Prior",
    "KP_Next": "Next",
    "KP_Home": "Home",
    "KP_End": "End",
    "KP_Delete": "Delete",
    "KP_Tab": "Tab",
    "KP_Enter": "Return",
    "KP_Space": "space",
}


class Input:
    def __init__(self, window: Window, shortcuts: Mapping[str, Callable[[], None]]) -> None:
        self._window = window
        self._shortcuts = shortcuts
        Wheel(window.canvas, window.clock, self._turn_page)
        self._held_keys = HeldKeys()
        self._armed: str | None = None  # the control that the mouse button went down on
        canvas = window.canvas
        root = window.root
        canvas.bind("<Motion>", self._on_motion)
        canvas.bind("<Leave>", lambda _event: self._point_at(None))
        canvas.bind("<ButtonPress-1>", self._on_mouse_down)
        canvas.bind("<ButtonRelease-1>", self._on_mouse_up)
        canvas.bind("<FocusOut>", lambda _event: self._held_keys.forget())
        root.bind("<KeyPress>", self._on_key)
        root.bind("<KeyRelease>", self._on_key_up)
        for keypad, key in _KEYPAD.items():  # so that text boxes, menus and dialogs know them too
            root.bind_all(f"<{keypad}>", f"event generate %W <{key}> -state %s -time %t")

    def _on_motion(self, event: tk.Event[tk.Canvas]) -> None:
        self._point_at((event.x, event.y))
        control = self._window.scene.find(self._armed) if self._armed else None
        if control and control.slide:
            self._slide(control.box, control.slide, event)

    def _point_at(self, pointer: tuple[int, int] | None) -> Control | None:
        """The highlight follows the pointer onto a control, and goes home when it leaves."""
        window = self._window
        window.pointer = pointer
        control = window.control_under_pointer()
        reachable = {c.key for c in window.scene.controls if c.focusable}
        key = control.key if control and control.key in reachable else None
        if (key or window.pointer_has_focus) and not window.is_modal:
            window.pointer_has_focus = key is not None
            if key != window.top.focus:
                window.top.focus = key
                window.repaint()
        window.show_cursor()
        return control

    def _slide(
        self, box: Box, slide: Callable[[float], object], event: tk.Event[tk.Canvas]
    ) -> None:
        x, y = event.x / self._window.scene.unit, event.y / self._window.scene.unit
        share = (x - box.x) / box.width if box.width > box.height else (y - box.y) / box.height
        slide(max(0.0, min(share, 1.0)))
        self._window.repaint()

    def _on_mouse_down(self, event: tk.Event[tk.Canvas]) -> None:
        window = self._window
        spot = (event.x, event.y)
        self._armed = None
        if not window.top.must_be_heard:
            self._interrupt_speech()
        control = self._point_at(spot)
        if window.is_modal or window.double_click.is_second_half(spot):
            return
        if self._may_press(control) and control:
            self._armed = control.key
            if control.slide:
                self._slide(control.box, control.slide, event)

    def _may_press(self, control: Control | None) -> bool:
        """A press during an animation only finishes it, unless the control is an interruption."""
        is_admitted = self._window.guard.admits_press()
        if control and control.role is Role.INTERRUPT:
            return True
        is_guarded = control is not None and control.role is Role.COMMIT
        return not self._window.top.skip_animation() and (is_admitted or not is_guarded)

    def _on_mouse_up(self, event: tk.Event[tk.Canvas]) -> None:
        window = self._window
        spot = (event.x, event.y)
        armed = self._armed
        self._armed = None
        control = self._point_at(spot)
        screen = window.top
        # A phone may have played while the button was down.
        is_stale = control is not None and control.role is Role.COMMIT and window.guard.wait
        if control and control.key == armed and not control.slide and not is_stale:
            self._press(control)
            if window.top is not screen:
                window.double_click.note_change(spot)

    def _on_key(self, event: tk.Event[tk.Misc]) -> str | None:
        """A key that is not ours goes on to Tk, which passes Alt+F4 and the like to the system."""
        window = self._window
        key = event.keysym
        if key.startswith(_MODIFIER_KEYS) or not window.top.must_be_heard:
            self._interrupt_speech()
        if window.is_modal or key in _KEYPAD or key.startswith(_MODIFIER_KEYS):
            return None
        chord = window.desktop.chord(event)
        if shortcut := self._shortcuts.get(chord):
            shortcut()
            return "break"
        if "+" in chord.removeprefix("Shift+"):
            return None
        is_typing = isinstance(event.widget, tk.Entry)
        if is_typing and key in ("space", "Left", "Right"):
            return None
        self._armed = None
        if key in _PRESSING_KEYS:
            focused = window.scene.find(window.scene.focus)
            if not self._held_keys.is_repeat(key, event.time) and self._may_press(focused):
                self._press_focused(focused, is_typing)
            return "break"
        if window.top.skip_animation():
            return "break" if "Tab" in key else None  # Tk would move its own focus
        return self._navigate(key, backwards=chord.startswith("Shift+"))

    def _on_key_up(self, event: tk.Event[tk.Misc]) -> None:
        self._held_keys.release(_KEYPAD.get(event.keysym, event.keysym), event.time)

    def _navigate(self, key: str, backwards: bool) -> str | None:
        screen = self._window.top
        scene = self._window.scene
        if key in ("Tab", "ISO_Left_Tab"):
            step = -1 if backwards or key != "Tab" else 1
            self._move_focus(next_in_order(scene.controls, scene.focus, step))
        elif key in ARROWS:
            self._move_focus(screen.focus_after_arrow(scene, key))
        elif key in ("Prior", "Next"):
            screen.turn_page(-1 if key == "Prior" else 1)
        elif key == "Escape":
            screen.escape()
        else:
            return None
        self._window.repaint()
        return "break"

    def _move_focus(self, key: str | None) -> None:
        self._window.top.focus = key
        self._window.pointer_has_focus = False
        self._window.top.keys_moved_focus()

    def _press_focused(self, control: Control | None, is_typing: bool) -> None:
        if is_typing:
            self._window.top.press_enter_in_text()
            self._window.repaint()
        elif control:
            self._press(control)

    def _press(self, control: Control) -> None:
        with self._window.guard.following_press():
            control.press()
        self._window.repaint()

    def _interrupt_speech(self) -> None:
        if self._window.speech:
            self._window.speech.interrupt()

    def _turn_page(self, step: int) -> None:
        if not self._window.is_modal:
            self._window.top.turn_page(step)
            self._window.repaint()
