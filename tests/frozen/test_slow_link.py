"""Five phones on a slow link, all of which change their cards after every round."""

from contextlib import suppress
from random import Random

from playwright.sync_api import TimeoutError as NotThere

from dropcard_tk.engine.cards import DECK
from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text.names import card_name
from tests.frozen.program import wait_until
from tests.page.browser import phone_maker
from tests.support import NAMES, stacked, write_save, write_settings

_SLOW_LINK = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}


def play_round(linux, phones):
    def is_over():
        seen = linux.match().round.seen
        with suppress(NotThere):
            phones[seen.seat].play_if_asked()
        return seen.winner is not None

    while not is_over():
        phones[0].page.wait_for_timeout(200)


def test_each_gets_the_card_that_it_meant(linux, tmp_path):
    chance = Random(1)
    write_settings(linux.data, speed=Speed.FAST, sound=False)
    match = stacked("2S", lost="AS 2S 3S 4S 5S", wins=4)
    linux.start(
        str(write_save(tmp_path / "m.json", match, seed="1")),
        "--phones",
        "127.0.0.1:0",
        title="Table.*",
    )
    link = linux.read_link()
    with phone_maker() as new_phone:
        phones = [new_phone().sit(link, name) for name in NAMES[:5]]
        for phone in phones:
            network = phone.context.new_cdp_session(phone.page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", _SLOW_LINK)
        for _change in range(2):
            play_round(linux, phones)
            free = [card for card in DECK if card not in linux.match().round.seen.lost]
            cards = chance.sample(free, 10)
            for phone in phones:
                phone.tap("press", "change card")
            for phone, first, meant in zip(phones, cards[:5], cards[5:], strict=True):
                phone.tap("mark", first)
                phone.tap("mark", meant)
            for phone, meant in zip(phones, cards[5:], strict=True):
                phone.says(card_name(meant), "#notes")
            phones[0].tap("press", "next")
            wait_until(lambda: linux.match().round.seen.phase is Phase.DRAW, "the deal")
            assert linux.match().round.seen.lost == tuple(cards[5:])
        play_round(linux, phones)
        assert sum(linux.match().wins) == 3
    linux.quit()
