"""No tap does what was not meant."""

import pytest
from playwright.sync_api import expect

from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.engine.match import new_match
from tests.page.browser import SETTLED_MS
from tests.support import played, setup_for, stacked

CHOOSING = new_match(setup_for())
# Inside the page, so that a slow machine cannot make the second tap late. It lands on each control
# that is new since the first, just as a finger might.
_TAP_WHAT_APPEARS = """([selector, delay]) => { window.lateTaps = new Promise((resolve) => {
  new MutationObserver((_changes, observer) => {
    const controls = [...document.querySelectorAll(selector)];
    if (!controls.length) return;
    observer.disconnect();
    const due = performance.now() + delay;
    while (performance.now() < due);
    controls[0].dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    for (const control of controls) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, ...at }));
    }
    resolve(controls.length);
  }).observe(document.body, { childList: true, subtree: true });
}); }"""


def tap_the_cards_as_they_appear(phone, delay, selector="#cards button:enabled"):
    phone.page.evaluate(_TAP_WHAT_APPEARS, [selector, delay])


def sent_after_the_late_taps(phone):
    assert phone.page.evaluate("lateTaps") > 0
    phone.page.wait_for_timeout(SETTLED_MS)
    return [body.get("press", path) for path, body in phone.posts if path != "/api/join"]


@pytest.mark.parametrize("delay", [0, 200, 400])
@pytest.mark.parametrize("key", ["change card", "take back", "rematch"])
def test_a_second_tap_takes_no_card_that_has_just_appeared(party, new_phone, key, delay):
    matches = {
        "change card": stacked("2S", "draw", wins=2),
        "take back": played(CHOOSING, "choose AS"),
        "rematch": stacked("2S", "draw"),
    }
    party.open(matches[key])
    ana = new_phone().sit(party.link, "Ana")
    if key == "rematch":
        with party.at_the_big_screen() as room:
            room.show(Subject.PODIUM)
    ana.offer("press", key).wait_for()
    tap_the_cards_as_they_appear(ana, delay)
    ana.tap("press", key)
    assert sent_after_the_late_taps(ana) == [key]


def test_a_tap_that_was_on_its_way_at_the_hosts_enter_takes_no_card(party, new_phone):
    party.open(stacked("2S", "draw", wins=2))
    bo = new_phone().sit(party.link, "Bo")
    bo.offer("press", "next").wait_for()
    tap_the_cards_as_they_appear(bo, 300)
    with party.at_the_big_screen() as room:
        room.table.change_cards(room.table.revision)
    assert sent_after_the_late_taps(bo) == []


def test_the_same_tap_is_taken_once_the_card_has_settled(party, new_phone):
    party.open(stacked("2S", "draw", wins=2))
    bo = new_phone().sit(party.link, "Bo")
    tap_the_cards_as_they_appear(bo, SETTLED_MS, "[data-mark='7H']")
    with party.at_the_big_screen() as room:
        room.table.change_cards(room.table.revision)
    assert sent_after_the_late_taps(bo) == ["/api/mark"]


@pytest.mark.parametrize("delay", [0, 200, 400])
def test_a_double_tap_marks_a_card_and_a_later_tap_clears_it(party, new_phone, delay):
    party.open(CHOOSING)
    bo = new_phone().sit(party.link, "Bo")
    spot = bo.spot(bo.offer("mark", "7H"))
    tap_the_cards_as_they_appear(bo, delay, "#cards [aria-pressed]")
    bo.touch(spot)
    bo.says("On your turn you will choose the 7 of hearts")
    assert sent_after_the_late_taps(bo) == ["/api/mark"]
    bo.touch(spot)
    bo.says("You can mark your card now")


def test_a_second_tap_before_the_hosts_answer_sends_nothing(party, new_phone):
    party.open(CHOOSING)
    bo = new_phone().sit(party.link, "Bo")
    spot = bo.spot(bo.offer("mark", "7H"))
    bo.page.route("**/api/mark", lambda _route: None)
    bo.touch(spot)
    expect(bo["body"]).to_have_attribute("aria-busy", "true")
    bo.touch(spot)
    bo.page.wait_for_timeout(SETTLED_MS)
    assert [path for path, _body in bo.posts] == ["/api/join", "/api/mark"]


def test_the_scroll_arrow_stays_covers_no_card_and_picks_none(party, new_phone):
    party.open(CHOOSING)
    ana = new_phone((320, 568)).sit(party.link, "Ana")
    ana.offer("press", "random").wait_for()
    spot = ana.spot("#more")
    for _tap in range(4):
        ana.touch(spot)
        ana.page.wait_for_timeout(300)
    expect(ana["#more"]).to_be_disabled()
    last_card = ana["#cards button"].last.bounding_box()
    assert last_card["y"] + last_card["height"] <= ana["#more"].bounding_box()["y"]
    assert [path for path, _body in ana.posts] == ["/api/join"]


def test_repeating_a_tap_that_was_played_shows_no_error(party, new_phone):
    party.open(stacked("5D"))
    ana = new_phone().sit(party.link, "Ana")
    draw = ana.offer("action", "draw")
    draw.wait_for()
    # The phone hears no news, so its button stays.
    ana.page.route("**/api/state*", lambda _route: None)
    ana.page.evaluate("dispatchEvent(new Event('online'))")
    ana.press(draw)
    expect(ana["body"]).not_to_have_attribute("aria-busy", "true")
    with ana.page.expect_response("**/api/act") as answer:
        ana.press(draw)
    assert answer.value.status == 409
    expect(ana["body"]).not_to_have_attribute("aria-busy", "true")
    expect(ana["#alert"]).to_be_empty()


def test_a_key_presses_a_button_however_new_it_is(party, new_phone):
    party.open(stacked("5D"))
    ana = new_phone().sit(party.link, "Ana")
    ana.offer("action", "draw").press("Enter")
    ana.offer("action", "down").wait_for()
