"""Runs a built executable as a player would, with xdotool's keys and clicks."""

import re
import subprocess
import time

from PIL import ImageChops, ImageGrab

from tests.frozen.program import TIMEOUT_SECONDS, Program, wait_until


class Desktop(Program):
    def start(self, *arguments, title="Drop Card"):
        self.spawn(self.command(*arguments))
        self.expect(title)

    def quit(self):
        self.keys("ctrl+q")
        output, _ = self.process.communicate(timeout=TIMEOUT_SECONDS)
        # Wine itself complains of a machine with no sound card, and --phones prints its link.
        expected = b"ALSA lib", b"http://127.0.0.1:"
        said = [line for line in output.splitlines() if not line.startswith(expected)]
        assert (self.process.returncode, said) == (0, []), output
        self.assert_no_error_was_logged()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        env = {**self.env, "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60).stdout

    def expect(self, title):
        """Wait for a window with this title, and give it the keyboard."""

        def find():  # xdotool's own search reads only Latin titles
            windows = self.xdotool("search", "--onlyvisible", "--name", "").split()
            titles = {window: self.xdotool("getwindowname", window).strip() for window in windows}
            return next((window for window in titles if re.fullmatch(title, titles[window])), None)

        self.window = wait_until(find, f"{title!r}")
        self.xdotool("windowfocus", self.window)
        time.sleep(0.7)

    def expect_screen(self, caption):
        self.expect(f"{caption} - Drop Card")
        self.keep_picture(caption)

    def keys(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            time.sleep(0.3)

    def type(self, text):
        self.xdotool("type", "--delay", 40, text)

    def click(self, x, y):
        """At a point of the 1280 by 800 canvas, which ends at the window's bottom edge."""
        geometry = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        height = int(dict(line.split("=") for line in geometry)["HEIGHT"])
        self.xdotool("mousemove", "--window", self.window, x, height - 800 + y, "click", 1)
        time.sleep(0.6)

    def picture(self):
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def wait_until_still(self):
        def is_resting():
            before = self.picture()
            time.sleep(0.5)
            return ImageChops.difference(before, self.picture()).getbbox() is None

        wait_until(is_resting, "the table to rest")

    def scan(self):
        """The link in the QR code on the screen, if there is one."""
        self.keep_picture("code")
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", self.folder / "code.png"]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def keep_picture(self, name):
        self.picture().save(self.folder / f"{name}.png", compress_level=1)
