"""Everything can be read and reached, on any phone and at any size of text."""

import pytest
from playwright.sync_api import expect

from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from tests.page.browser import SETTLED_MS
from tests.support import FORK, NAMES, setup_for, stacked

PLAYERS = ("Christopher A", "Christopher B", "Wolfeschlegel", *NAMES[:7])
TABLE = {"lost": "9D 7H 2S AS 5S 6S 7S 9S 10S AH", "names": PLAYERS, "wins": 2}
# Each match, and something that is on the page once the phone shows it.
MOMENTS = {
    "choosing": (new_match(setup_for(PLAYERS)), "[data-action='choose AS']"),
    "drawing": (stacked("3C", rules=Rules.MEMORY, **TABLE), "[data-action^=draw]"),
    "counting": (stacked("10C 2C 3C 4C 5C 6C 7C 8C 9C 2H 9H", "draw", "down", **TABLE), ".count"),
    "picking": (stacked("JR", "draw", rules=Rules.MEMORY, **TABLE), "[data-action^=pick]"),
    "hunting": (stacked("3C 7H 2S 2C", "draw", "down", rules=Rules.HUNT, **TABLE), ".reached"),
    "picking in Hunt": (
        stacked("3C 7H 2S JR", "draw", "down", rules=Rules.HUNT, **TABLE),
        "button.open",
    ),
    "a result": (stacked("7H", "draw", **TABLE), "[data-press=next]"),
}
_FAULTS = """() => {
  const page = document.documentElement, faults = [], boxes = [];
  if (page.scrollWidth > page.clientWidth) faults.push("the page is wider than the phone");
  const seen = (element) => element.checkVisibility() && !element.closest(".spoken");
  for (const control of [...document.querySelectorAll("button, input, summary")].filter(seen)) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementsFromPoint(x + width / 2, y + height / 2).find(seen);
    if (!control.contains(hit)) faults.push(`out of reach: ${control.outerHTML}`);
    if (width < 36 || height < 44) faults.push(`too small: ${control.outerHTML}`);
  }
  scrollTo(0, page.scrollHeight);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!text.data.trim() || !seen(text.parentElement)) continue;
    const range = document.createRange();
    range.selectNode(text);
    const holder = (text.parentElement.closest("button") ?? page).getBoundingClientRect();
    for (const box of range.getClientRects()) {
      const isCut = box.left < holder.left - 1 || box.right > holder.right + 1;
      if (isCut) faults.push(`cut: ${text.data}`);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const isUnder = (b) => b.left < x && x < b.right && b.top < y && y < b.bottom;
      if (boxes.some(isUnder)) faults.push(`over other words: ${text.data}`);
      boxes.push(box);
    }
    for (const word of text.data.matchAll(/Christopher|Wolfeschlegel/g)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`broken in mid-word: ${text.data}`);
    }
  }
  return faults;
}"""


@pytest.mark.parametrize("font", [16, 32])
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (667, 375)], ids=str)
def test_every_view_can_be_read_and_reached(party, new_phone, size, font):
    phone, faults = new_phone(size, font, "de"), {}
    phone.page.emulate_media(reduced_motion="reduce")
    phone.page.goto(party.link)
    phone["#name"].wait_for()
    assert phone.page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{font}px"
    faults["the door"] = phone.page.evaluate(_FAULTS)
    phone.join(party.link, PLAYERS[0])
    faults["the lobby"] = phone.page.evaluate(_FAULTS)
    for moment, (match, sign) in MOMENTS.items():
        party.open(match)
        phone[sign].first.wait_for()
        for button in phone["#buttons button"].all():
            expect(button).to_be_in_viewport(ratio=1)
        faults[moment] = phone.page.evaluate(_FAULTS)
    phone.press("summary")
    faults["the players"] = phone.page.evaluate(_FAULTS)
    assert {moment: found for moment, found in faults.items() if found} == {}
    phone.says("Christopher B", "#players")


def is_in_view(phone, selector):
    """Whether its start and its middle can be seen, with no button lying over them."""
    return phone[selector].first.evaluate("""element => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const isSeen = (down) => element.contains(document.elementFromPoint(x + width / 2, y + down));
      return isSeen(8) && isSeen(height / 2);
    }""")


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_with_large_text_the_news_and_the_cards_come_into_view(party, new_phone, size):
    party.open(stacked("5D"))
    phone, hidden = new_phone(size, 32).sit(party.link, "Ana"), []
    found = stacked("AS 2C", "draw", "down", "down", lost="AS 2S 3S", rules=Rules.HIDE)
    for match, words, wanted in (
        (new_match(setup_for()), "choose your card", "#cards button"),
        (FORK, "which way", "#words"),
        (stacked("JR", "draw"), "pick any card", "#cards button"),
        (found, "You have been found, but", "#notes p"),
    ):
        phone.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
        party.open(match)
        phone.says(words)
        phone.page.wait_for_timeout(2 * SETTLED_MS)
        hidden += [(words, part) for part in {"#words", wanted} if not is_in_view(phone, part)]
    assert hidden == []


def test_every_main_button_has_a_picture(party, new_phone):
    party.open(stacked("5D"))
    phone = new_phone().sit(party.link, "Ana")
    for match, key in (
        (stacked("5D"), "Draw"),
        (new_match(setup_for()), "Choose"),
        (stacked("2S", "draw", wins=2), "Next"),
    ):
        party.open(match)
        picture = phone["#buttons .gold"].filter(has_text=key).locator("img")
        expect(picture).to_have_js_property("naturalWidth", 128)


def test_the_check_itself_sees_a_fault(party, new_phone):
    phone = new_phone().join(party.link, "Ana")
    phone["#leave"].evaluate("button => { button.style.minWidth = '200vw'; }")
    assert "the page is wider than the phone" in phone.page.evaluate(_FAULTS)


def test_the_name_box_is_in_sight_however_many_people_are_known(party, new_phone):
    with party.at_the_big_screen() as room:
        for name in NAMES:
            room.session.people.add(name)
    phone = new_phone((390, 720))
    phone.page.goto(party.link)
    expect(phone["[data-name]"]).to_have_count(len(NAMES))
    for control in ("#name", "#use-name"):
        expect(phone[control]).to_be_in_viewport(ratio=1)


def test_no_card_shows_through_the_buttons_and_the_reactions_are_in_sight(party, new_phone):
    party.open(MOMENTS["choosing"][0])
    phone = new_phone((320, 568)).sit(party.link, PLAYERS[0])
    phone.offer("press", "random").wait_for()
    expect(phone.offer("reaction", "delighted")).to_be_in_viewport(ratio=1)
    phone.page.wait_for_timeout(SETTLED_MS)
    over_cards = phone["#buttons"].screenshot()
    phone["#cards"].evaluate("cards => { cards.style.visibility = 'hidden'; }")
    assert phone["#buttons"].screenshot() == over_cards


@pytest.mark.parametrize("is_in_lobby", [True, False])
def test_on_its_side_a_phone_lists_ten_players_across_its_width(party, new_phone, is_in_lobby):
    with party.at_the_big_screen() as room:
        room.session.setup_form.load(setup_for(PLAYERS))
    phone = new_phone((667, 375)).sit(party.link, PLAYERS[0])
    if not is_in_lobby:
        party.open(MOMENTS["drawing"][0])
        phone.press("summary")
    expect(phone["#players li"]).to_have_count(10)
    phone.page.wait_for_timeout(100)
    boxes = [row.bounding_box() for row in phone["#players li"].all()]
    assert len({box["x"] for box in boxes}) > 1
    assert max(box["x"] + box["width"] for box in boxes) - min(box["x"] for box in boxes) > 600


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_usual_phone_needs_no_scrolling(party, new_phone, moment):
    match, sign = MOMENTS[moment]
    party.open(match)
    phone = new_phone((390, 720)).sit(party.link, PLAYERS[0])
    phone[sign].first.wait_for()
    assert phone.page.evaluate("document.documentElement.scrollHeight") == 720


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_direction_button_has_only_its_arrow_and_number(party, new_phone, language):
    party.open(FORK)
    phone = new_phone(language=language).sit(party.link, "Ana")
    up, down = (phone.offer("action", way) for way in ("up", "down"))
    assert up.bounding_box()["x"] < down.bounding_box()["x"]
    for button in (up, down):
        expect(button).to_have_text("2")
    expect(up).to_have_accessible_name({"en": "Up 2", "ar": "2 لأعلى"}[language])
