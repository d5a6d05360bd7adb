"""A real browser, playing as a person with a phone would."""

import shutil
from contextlib import contextmanager, suppress

from playwright.sync_api import TimeoutError as NotThere
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@contextmanager
def phone_maker(chromium="chromium"):
    """Gives a function that makes phones. An error in any of their scripts fails the test."""
    phones, browsers = [], {}
    with sync_playwright() as playwright:

        def new_phone(size=(390, 720), font=16, language="en-US"):
            if font not in browsers:
                browsers[font] = playwright.chromium.launch(
                    executable_path=shutil.which(chromium),
                    args=[f"--blink-settings=defaultFontSize={font}"],
                )
            viewport = dict(zip(("width", "height"), size, strict=True))
            context = browsers[font].new_context(
                viewport=viewport, has_touch=True, is_mobile=True, locale=language
            )
            phones.append(Phone(context))
            return phones[-1]

        yield new_phone
        for browser in browsers.values():
            browser.close()
    assert [error for phone in phones for error in phone.errors] == []


class Phone:
    def __init__(self, context):
        self.context, self.errors = context, []
        context.on("weberror", lambda event: self.errors.append(event.error))
        self.page = context.new_page()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def type_name(self, name):
        self["#name"].fill(name)
        self["#join button"].click()

    def join(self, link, name):
        """In set-up, by typing a name."""
        self.page.goto(link)
        self.type_name(name)
        self["#seat"].wait_for()
        return self

    def sit(self, link, name):
        """By tapping a name in the list."""
        self.page.goto(link)
        self.tap("name", name)
        self["#seat"].wait_for()
        return self

    def offer(self, kind, value):
        return self[f'[data-{kind}="{value}"]:enabled'].first

    def tap(self, kind, value):
        self.offer(kind, value).click()

    def says(self, words, where="body"):
        expect(self[where]).to_contain_text(words, use_inner_text=True)

    def lose_next_answer(self, path):
        """The host gets the request, and the phone hears nothing."""

        def lose(route):
            route.fetch()
            route.abort()

        self.page.route(f"**{path}", lose, times=1)

    def play_if_asked(self):
        """Makes the first move on offer, or presses what goes on with the match."""
        with suppress(NotThere):  # another phone was quicker
            button = self[":is([data-action], [data-press=shuffle], [data-press=next]):enabled"]
            if button.count():
                button.first.click(timeout=2000)
