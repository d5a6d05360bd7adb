"""Drives the real window with Tk's own events, on a fake clock."""

import sys
import tkinter as tk
from itertools import groupby

import pytest
from PIL import ImageGrab

from dropcard_tk.app import open_window
from dropcard_tk.controller.session import Session
from dropcard_tk.robots.shuffler import shuffle
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Rectangle
from dropcard_tk.text.names import without_isolates
from dropcard_tk.view.shell.desktops import NATIVE_DESKTOP
from tests.phones.client import Client
from tests.support import FakeClock, bare, write_save


class Driver:
    def __init__(self, home, size=(900, 600), desktop=NATIVE_DESKTOP, **settings):
        self.home = home
        self.clock = FakeClock()
        self.errors = []
        self.sounds = []
        self.stacked_deal = None
        self.session = Session(home, self.clock, seed=1, shuffler=self._deal)
        if size:  # so that it is painted once, not twice
            settings["window"] = Rectangle(0, 0, *size)
        self.session.change_settings(**{"language": "en", **settings})
        self.root = tk.Tk()
        self.navigator = open_window(desktop(self.root), self.session)
        self.window = self.navigator.window
        self.crash_handler = self.root.report_callback_exception
        self.root.report_callback_exception = lambda _kind, error, _: self.errors.append(error)
        self.navigator.play_sounds = lambda *names: self.sounds.extend(names)
        self.root.update()
        if size:
            self.root.geometry("+0+0")
            self.resize(*size)
        self.window.canvas.focus_force()
        self.update()

    def close(self):
        if not self.window.is_closed:
            self.navigator.close()
        self._raise_errors()

    @property
    def screen(self):
        return self.window.top

    @property
    def screen_name(self):
        return type(self.screen).__name__

    @property
    def is_animating(self):
        return getattr(self.screen, "is_animating", False)

    @property
    def scene(self):
        return self.window.scene

    @property
    def text(self):
        """All the words that are really on the canvas, without their shadows."""
        canvas = self.window.canvas
        items = (item for item in canvas.find_all() if canvas.type(item) == "text")
        return " ".join(words for words, _ in groupby(canvas.itemcget(i, "text") for i in items))

    @property
    def position(self):
        return bare(self.session.matches.current.position)

    @property
    def autosaved(self):
        return bare(load(self.session.matches.current.saver.autosave_path).match)

    @property
    def faces(self):
        """The characters drawn at rest, from left to right, each with its mood."""
        sprites = sorted(self.scene.dialog_sprites or self.scene.static, key=lambda s: s.x)
        portraits = [s.picture for s in sprites if s.picture.draw.__name__ == "_on_disc"]
        return [
            (face.arguments[0].character, face.arguments[1]) for _draw, (face, _disc) in portraits
        ]

    def update(self):
        if not self.window.is_closed:
            self.root.update()
        self._raise_errors()

    def wait(self, seconds):
        self.clock.advance(seconds)
        self.update()

    def wait_as_a_person(self):
        """Take a moment before a press, and wait for a result's button to fill."""
        self.wait(0.55)
        if wait := self.session.guard.wait if self.session.result_hold.progress < 1 else 0:
            self.clock.stall(wait + 0.01)

    def finish_animation(self):
        while self.is_animating:
            self.clock.stall(0.5)
        self.update()

    @property
    def _whole_screen(self):
        return self.root.winfo_screenwidth(), self.root.winfo_screenheight()

    def resize(self, width, height):
        """As on a real desktop, the window grows no larger than the screen."""
        width, height = map(min, (width, height), self._whole_screen)
        # Windows refuses full screen under a smaller limit, and Tk's own is a little smaller.
        self.root.maxsize(*self._whole_screen)
        self.root.geometry(f"{width}x{height}")
        for _ in range(200):  # the X server answers in its own time
            self.update()
            if (self.window.canvas.winfo_width(), self.window.canvas.winfo_height()) == (
                width,
                height,
            ):
                break
            self.root.after(5)
        self.wait(0.07)

    def open(self, match):
        self.navigator.documents.open_path(write_save(self.home / "opened.json", match))
        self.wait(0.6)

    def wait_for_podium(self):
        for _tenth in range(300):
            if self.screen_name == "PodiumScreen":
                return
            self.wait(0.1)
        raise AssertionError("The podium did not come.")

    def edit_person(self, choice):
        self.click("edit")
        self.click(choice)

    def phone(self, name, languages=""):
        """A phone that has joined over HTTP. The window must be hosting."""

        def keep_going():
            self.root.after(5, self.root.quit)
            self.root.mainloop()

        phone = Client(self.navigator.phones.server.link, keep_going, languages)
        assert phone.join(name)[0] == 200
        self.wait(1)
        return phone

    def spot(self, key):
        """A pixel at which the mouse reaches that control."""
        control = next(control for control in self.scene.controls if control.key == key)
        return tuple(round(units * self.scene.unit) for units in control.box.centre)

    def point_at(self, x, y):
        self.window.canvas.event_generate("<Motion>", x=x, y=y)
        self.update()

    def click_at(self, x, y):
        for event in ("<ButtonPress-1>", "<ButtonRelease-1>"):
            self.window.canvas.event_generate(event, x=x, y=y)
        self.update()

    def click(self, key):
        self.wait_as_a_person()
        self.click_at(*self.spot(key))

    def click_label(self, label):
        self.click(next(c.key for c in self.scene.controls if without_isolates(c.label) == label))

    def send(self, event, **details):
        if not self.window.is_closed:
            focused = self.root.focus_get() or self.window.canvas
            focused.event_generate(event, time=round(self.clock.now() * 1000), **details)
        self.update()

    def tap(self, keys):
        """`Mod` stands for this desktop's Control or Command."""
        command = {"Ctrl": "Control", "Cmd": "Command"}[self.window.desktop.command_key]
        *modifiers, key = keys.replace("Mod-", f"{command}-").split("-")
        for action in ("KeyPress", "KeyRelease"):
            self.send(f"<{'-'.join([*modifiers, action, key])}>")

    def press(self, keys):
        self.wait_as_a_person()
        self.tap(keys)

    def type(self, text):
        """Replace the name that is being edited."""
        entry = self.root.focus_get()
        entry.delete(0, "end")
        entry.insert(0, text)
        self.update()

    def screenshot(self):
        if sys.platform == "darwin":
            pytest.skip("macOS lets no program read the screen without asking")
        self.update()
        canvas = self.window.canvas
        canvas.winfo_pointerxy()  # a round trip, so that the server has drawn everything
        x, y = canvas.winfo_rootx(), canvas.winfo_rooty()
        box = x, y, x + canvas.winfo_width(), y + canvas.winfo_height()
        return ImageGrab.grab(box).convert("RGB")

    def _deal(self, *position):
        return self.stacked_deal or shuffle(*position)

    def _raise_errors(self):
        if self.errors:
            raise self.errors.pop()
