"""A real browser, playing as a person with a phone would."""

import subprocess
from contextlib import suppress

from playwright.sync_api import TimeoutError as NotThere


def scan(desktop):
    """The link in the QR code on the screen, if there is one."""
    desktop.keep_picture("code")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", desktop.folder / "code.png"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


class Phone:
    def __init__(self, browser, **device):
        self.context = browser.new_context(**device)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", self.errors.append)

    def join(self, link, name):
        self.page.goto(link)
        self.page.locator("#name").fill(name)
        self.page.locator("#join button").click()
        self.page.locator("#seat").wait_for()

    def offers(self, selector):
        return self.page.locator(f"#hand {selector}:enabled")

    def press(self, key):
        self.offers(f'[data-press="{key}"]').click()

    def play_if_asked(self):
        """Makes the first move on offer, or presses what goes on with the match."""
        with suppress(NotThere):  # another phone was quicker
            button = self.offers(":is([data-action], [data-press=shuffle], [data-press=next])")
            if button.count():
                button.first.click(timeout=2000)

    @property
    def fits(self):
        return self.page.evaluate(
            "({scrollWidth: w, scrollHeight: h} = document.documentElement,"
            " w <= innerWidth && h <= innerHeight)"
        )
