"""A real browser, playing as a person with a phone would."""

import shutil
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from playwright.sync_api import TimeoutError as NotThere
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)
SETTLED_MS = 600
# The page's guard stops a tap before it gets this far.
_COUNT_TAPS = "window.taps = 0; addEventListener('click', () => { window.taps += 1; })"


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
        self.page.add_init_script(_COUNT_TAPS)
        self.posts = []  # the path and body of each request that changes something
        self._traffic = 0  # how many requests have begun or ended
        self._is_polling = False
        self.page.on("request", self._note_request)
        for event in ("request", "requestfinished"):
            self.page.on(event, self._note_traffic)

    def _note_traffic(self, _request):
        self._traffic += 1

    def _note_request(self, request):
        path = urlsplit(request.url).path
        if path == "/api/state":
            self._is_polling = "after=" in request.url
        if request.method == "POST" and path != "/api/seats":
            self.posts.append((path, request.post_data_json))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def press(self, control, timeout=30_000):
        """Tap it as a person would: again, if it was too new to take the tap."""
        control = self[control] if isinstance(control, str) else control
        control.wait_for(timeout=timeout)  # A new code reloads the page, and so restarts the count.
        before = self.page.evaluate("taps")
        for _try in range(50):
            control.tap(timeout=timeout)
            self.page.wait_for_timeout(30)  # The click follows the touch.
            if self.page.evaluate("taps") != before:
                return
            self.page.wait_for_timeout(170)
        raise AssertionError(f"{control} never took a tap")

    def spot(self, control):
        """Its middle, once it has been there for long enough to take a tap."""
        control = self[control] if isinstance(control, str) else control
        control.scroll_into_view_if_needed()
        self.page.wait_for_timeout(SETTLED_MS)
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, spot):
        """One tap there, whatever lies under it."""
        self.page.touchscreen.tap(*spot)

    def wait_until_polling(self):
        """Wait for its poll to reach the host. Only an open poll can be told of a stop."""
        for _try in range(30):
            before = self._traffic
            self.page.wait_for_timeout(1000)
            if self._is_polling and self._traffic == before:
                return
        raise AssertionError("The phone never settled into a poll.")

    def sleep(self):
        """As when the phone locks: the page is hidden, and the network goes."""
        self._set_hidden(True)
        self.context.set_offline(True)

    def wake(self):
        self.context.set_offline(False)
        self._set_hidden(False)

    def _set_hidden(self, is_hidden):
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def type_code(self, code):
        self["#code"].fill(code)
        self.press("#use-code")

    def type_name(self, name):
        self["#name"].fill(name)
        self.press("#use-name")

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
        self.press(self.offer(kind, value))

    def says(self, words, where="body"):
        expect(self[where]).to_contain_text(words, use_inner_text=True)

    def does_not_say(self, words):
        expect(self["body"]).not_to_contain_text(words, use_inner_text=True)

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
                self.press(button.first, timeout=2000)
