"""Between rounds everyone acts at once. Every wish is played, or its guest is told why not."""

from playwright.sync_api import expect

from dropcard_tk.storage.settings import Speed
from tests.support import NAMES, stacked

CARDS_OF_FIVE = "AS 2S 3S 4S 5S"


def between_rounds(party, new_phone, seats=2):
    """Bo has won the first round, and will choose first in the second."""
    party.open(stacked("2S", "draw", lost=" ".join(CARDS_OF_FIVE.split()[:seats]), wins=3))
    return [new_phone().sit(party.link, name) for name in NAMES[:seats]]


def lost_cards(party):
    with party.at_the_big_screen() as room:
        return room.table.position.seen.lost


def view(party):
    with party.at_the_big_screen() as room:
        return room.table.view


def hold_back(phone, path):
    """Its requests there stay on their way, until the returned call lets them all go."""
    held = []
    phone.page.route(f"**{path}", lambda route: held.append(route), times=1)

    def release():
        while not held:
            phone.page.wait_for_timeout(20)
        held.pop().continue_()

    return release


def test_a_kept_card_is_shown_as_its_keepers_and_choose_for_me_leaves_it(party, new_phone):
    ana, bo = between_rounds(party, new_phone)
    bo.tap("press", "change card")
    ana.tap("press", "next")
    bo.offer("press", "random").wait_for()
    assert view(party).holders == {"AS": 0}
    expect(bo['[data-action="choose AS"]']).to_be_disabled()
    bo.tap("press", "random")
    bo.says("draw the top card")
    assert lost_cards(party)[0] == "AS"


def test_four_phones_that_ask_to_change_from_one_revision_all_get_the_cards(party, new_phone):
    phones = between_rounds(party, new_phone, seats=4)
    releases = [hold_back(phone, "/api/table") for phone in phones]
    for phone in phones:
        phone.tap("press", "change card")
    for release in releases:
        release()
    for phone in phones:
        phone.offer("mark", "7H").wait_for()
    assert view(party).changing == [0, 1, 2, 3]


def test_a_changed_card_can_be_taken_back(party, new_phone):
    ana, bo = between_rounds(party, new_phone)
    bo.tap("press", "change card")
    ana.tap("press", "next")
    bo.tap("action", "choose 7H")
    bo.tap("press", "take back")
    bo.tap("action", "choose 8H")
    bo.says("draw the top card")
    assert lost_cards(party) == ("AS", "8H")


def test_on_a_slow_link_the_second_mark_counts(party, new_phone):
    ana, _bo = between_rounds(party, new_phone)
    ana.tap("press", "change card")
    release = hold_back(ana, "/api/mark")
    ana.tap("mark", "7H")
    ana.tap("mark", "8H")
    release()
    ana.says("you will choose the 8 of hearts")


def test_whoever_marks_a_card_second_is_told_in_view(party, new_phone):
    ana, bo = between_rounds(party, new_phone)
    for phone in (ana, bo):
        phone.tap("press", "change card")
    bo.page.set_viewport_size({"width": 320, "height": 400})
    release = hold_back(bo, "/api/mark")
    bo.tap("mark", "10C")
    ana.tap("mark", "10C")
    ana.says("you will choose the 10 of clubs")
    release()
    bo.says("The 10 of clubs was taken first", "#alert")
    expect(bo["#alert"]).to_be_in_viewport(ratio=1)


def test_a_wish_that_comes_after_next_round_is_answered(party, new_phone):
    ana, bo = between_rounds(party, new_phone)
    release = hold_back(ana, "/api/table")
    ana.tap("press", "change card")
    bo.tap("press", "next")
    bo.says("draw the top card")
    release()
    ana.says("Too late: your card in this round is the ace of spades.", "#alert")


def test_a_mark_holds_while_the_host_goes_to_the_title_and_continues(party, new_phone):
    ana, bo = between_rounds(party, new_phone)
    ana.tap("press", "change card")
    ana.tap("mark", "7H")
    ana.says("you will choose the 7 of hearts")
    with party.at_the_big_screen() as room:
        room.documents.leave_table()
        room.documents.continue_last(room.session.library())
    bo.tap("press", "next")
    bo.says("draw the top card")
    assert lost_cards(party) == ("7H", "2S")


def test_nothing_is_said_of_a_next_turn_once_the_winning_card_is_up(party, new_phone):
    party.open(stacked("2S", wins=2))
    ana, bo = (new_phone().sit(party.link, name) for name in NAMES[:2])
    bo.says("Then it is your turn")
    with party.at_the_big_screen() as room:
        room.session.change_settings(speed=Speed.RELAXED)
    bo.page.evaluate("""() => {
      window.said = new Set();
      const note = () => said.add(document.getElementById("sentences").innerText);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    ana.tap("action", "draw")
    bo.says("Bo wins the round")
    after_the_card = [words for words in bo.page.evaluate("[...said]") if "2 of spades" in words]
    assert len(after_the_card) >= 3
    assert [words for words in after_the_card if "your turn" in words] == []
