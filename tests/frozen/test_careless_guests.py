"""Four phones that double-tap, sleep and reload, across a network that is no secure context."""

import re
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import TimeoutError as NotThere
from playwright.sync_api import expect

from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.settings import Speed
from tests.frozen.networks import NETWORKS, far_chromium, two_machines
from tests.frozen.program import wait_until
from tests.frozen.test_phones import ONE_ROUND
from tests.page.browser import phone_maker
from tests.support import write_settings

SIZES = {"Ana": (390, 720), "Bo": (320, 568), "Cy": (667, 375), "Di": (360, 640)}
# The next tap is repeated on the same spot. The page times that, so that it is never late.
_DOUBLE_THE_NEXT_TAP = """(gap) => addEventListener("click", (first) => {
  const [at, since] = [{ clientX: first.clientX, clientY: first.clientY }, performance.now()];
  setTimeout(() => {
    const under = document.elementFromPoint(at.clientX, at.clientY);
    if (performance.now() - since > 450) return;
    under.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    under.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, ...at }));
  }, gap);
}, { once: true })"""


class Guest:
    def __init__(self, name, phone, chance):
        self.name, self.phone, self._chance = name, phone, chance
        self.meant = {name}

    def double_tap(self, kind, value):
        self.meant.add(value)
        self.phone.page.evaluate(_DOUBLE_THE_NEXT_TAP, self._chance.randint(100, 430))
        self.phone.press(self.phone.offer(kind, value), timeout=3000)
        self.phone.page.wait_for_timeout(500)
        sent = {
            body.get(key)
            for _path, body in self.phone.posts
            for key in ("name", "action", "press", "card", "character", "reaction")
        }
        assert sent - {None} <= self.meant
        self.phone.posts.clear()
        self.meant.clear()
        assert self.phone["#alert"].inner_text() == ""

    def play_if_asked(self):
        offered = self.phone["[data-action]:enabled"].evaluate_all(
            "all => all.map(b => b.dataset.action)"
        )
        if offered:
            with suppress(NotThere):  # The game has played it, as it does a forced count.
                self.double_tap("action", self._chance.choice(offered))

    def drift_off(self):
        mishap = self._chance.choice(("sleep", "reload"))
        if mishap == "reload":
            self.phone.page.reload()
        else:
            self.phone.sleep()
            self.phone.page.wait_for_timeout(300)
            self.phone.wake()
        self.phone.says(self.name, "#me")


def play_to_the_end(linux, guests, chance):
    def has_moved_on_from(match):
        for guest in guests:
            guest.play_if_asked()
        return linux.match() != match

    while (match := linux.match()).winner is None:
        seen = match.round.seen
        if chance.random() < 0.4:
            chance.choice(guests).drift_off()
        if seen.phase in (Phase.CHOOSE, Phase.DRAW):  # The game waits, so every phone catches up.
            mover = match.setup.names[seen.seat]
            for guest in guests:
                guest.phone.says(mover, "#words")
                is_theirs = re.compile("Your turn" if guest.name == mover else "^(?!.*Your turn)")
                expect(guest.phone["#me"]).to_have_text(is_theirs)
        wait_until(lambda: has_moved_on_from(match), "a phone to play")
    for guest in guests:
        guest.phone.says(f"{match.setup.names[match.winner]} wins", "#words")


@pytest.mark.namespaces
def test_a_match_and_its_rematch_have_no_unmeant_action_and_no_untrue_sentence(linux):
    chance = Random(1)
    write_settings(linux.data, speed=Speed.FAST)
    with two_machines() as (on_host, on_phones):
        linux.runner = on_host
        linux.start("--phones", f"{NETWORKS[0]}.1:0", "--seed", "2")
        link = linux.read_link()
        linux.keys("Return")
        linux.expect_screen("New match")
        linux.click(*ONE_ROUND)
        with phone_maker(far_chromium(linux.folder, on_phones)) as new_phone:
            guests = [
                Guest(name, new_phone(size).join(link, name), chance)
                for name, size in SIZES.items()
            ]
            assert not guests[0].phone.page.evaluate("isSecureContext")
            for key in ("start", "rematch"):
                guest = chance.choice(guests)
                guest.phone.offer("press", key).wait_for()
                guest.double_tap("press", key)
                assert not any(linux.match().round.seen.lost)
                play_to_the_end(linux, guests, chance)
        linux.quit()
