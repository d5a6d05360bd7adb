"""Chromium, as phones, and the real executables, on loopback or in network namespaces."""

import pytest
from playwright.sync_api import expect

from dropcard_tk.engine.actions import Draw
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from tests.frozen.networks import NETWORKS, far_chromium, two_machines
from tests.frozen.program import wait_until
from tests.page.browser import phone_maker
from tests.support import stacked, write_save, write_settings

ON_LOOPBACK = "--phones", "127.0.0.1:0"
MARKUP = "<b>Bo</b> &amp;"
# Where the host's buttons are.
ONE_ROUND, PHONES_IN_SET_UP, PHONES_IN_MENU = (224, 744), (1100, 54), (800, 474)
STOP, NEXT_NETWORK = (810, 730), (970, 730)


@pytest.fixture
def new_phone():
    with phone_maker() as new_phone:
        yield new_phone


def open_phones_from_the_table(desktop):
    desktop.keys("Escape")
    desktop.expect_screen("Menu")
    desktop.click(*PHONES_IN_MENU)
    return wait_until(desktop.scan, "a QR code")


def test_three_phones_play_from_set_up_to_the_rematch_through_every_mishap(linux, new_phone):
    write_settings(linux.data, speed=Speed.FAST)
    linux.start(*ON_LOOPBACK, "--seed", "2")
    linux.keys("Return")
    linux.expect_screen("New match")
    linux.click(*ONE_ROUND)
    linux.click(*PHONES_IN_SET_UP)
    link = wait_until(linux.scan, "a QR code")
    ana, bo = new_phone().join(link, "Ana"), new_phone((320, 568)).join(link, MARKUP)
    cy = new_phone((667, 375)).join(link, "Cy")
    ana.says(MARKUP, "#players")
    ana.tap("character", "owl")
    bo.tap("press", "start")
    linux.expect_screen("Table")

    cy.tap("mark", "7H")
    cy.says("On your turn you will choose")
    ana.lose_next_answer("/api/act")
    ana.tap("action", "choose AS")
    bo.page.reload()
    bo.tap("action", "choose 2S")
    wait_until(lambda: len(linux.match().record[-1]) >= 3, "the marked card")
    assert [str(card) for card in linux.match().round.seen.lost] == ["AS", "2S", "7H"]
    cy.context.set_offline(True)
    spare = new_phone()
    spare.page.goto(link)
    spare.tap("name", "Cy")
    spare.press("#is-me")
    spare.says("Cy", "#me")
    cy.context.set_offline(False)
    cy.says("Another phone has taken your seat")

    def has_moved_on_from(match):
        for phone in (ana, bo, spare):
            phone.play_if_asked()
        return linux.match() != match

    while (match := linux.match()).winner is None:
        wait_until(lambda: has_moved_on_from(match), "a phone to play")
    assert match.setup.names == ("Ana", MARKUP, "Cy")
    assert load(linux.autosave()).match.setup.players[0].character == "owl"
    bo.says(match.setup.names[match.winner], "#words")
    ana.tap("press", "rematch")
    expect(bo["#seat"]).to_have_class("choose")
    open_phones_from_the_table(linux)
    for phone in (ana, bo, spare):
        phone.wait_until_polling()
    linux.click(*STOP)
    for phone in (ana, bo, spare):
        phone.says("The host has stopped")
    linux.quit()


@pytest.mark.namespaces
def test_hosting_starts_from_the_button_stops_starts_again_and_changes_network(linux):
    with two_machines() as (on_host, on_phones):
        chromium = far_chromium(linux.folder, on_phones)
        linux.runner = on_host
        linux.start(write_save(linux.folder / "a.json", stacked("5D")), title="Table.*")
        with phone_maker(chromium) as new_phone:
            first = open_phones_from_the_table(linux)
            assert first.startswith(f"http://{NETWORKS[0]}.1:")
            ana = new_phone().sit(first, "Ana")
            assert not ana.page.evaluate("isSecureContext"), "loopback would hide what HTTP lacks"
            ana.wait_until_polling()
            linux.click(*STOP)
            ana.says("The host has stopped")

            second = open_phones_from_the_table(linux)
            assert second != first
            ana.sit(second, "Ana")
            ana.wait_until_polling()
            linux.click(*NEXT_NETWORK)
            ana.says("The host has stopped")
            third = linux.scan()
            assert third.startswith(f"http://{NETWORKS[1]}.1:")
            ana.sit(third, "Ana")
            linux.keys("Escape")
            ana.tap("action", "draw")
            expect(ana.offer("action", "down")).to_be_visible()
        linux.quit()


def test_a_double_tap_plays_once_and_a_killed_host_is_rejoined(desktop, new_phone):
    ana, match = new_phone(), stacked("5D 9C 3H 8S 6H 2C 7D 4H")

    def host_and_join(save):
        desktop.start(*ON_LOOPBACK, desktop.spell(save), title="Table.*")
        ana.sit(open_phones_from_the_table(desktop), "Ana")
        desktop.keys("Return")

    host_and_join(write_save(desktop.folder / "a.json", match))
    spot = ana.spot(ana.offer("action", "draw"))
    for _tap in range(2):
        ana.touch(spot)
    expect(ana.offer("action", "down")).to_be_visible()
    assert desktop.match() == match.play(Draw.TOP)
    if desktop.runner:  # Wine's child is out of a signal's reach
        desktop.quit()
    else:
        desktop.stop()
    ana.says("new code")
    host_and_join(desktop.autosave())
    ana.tap("action", "down")
    wait_until(lambda: desktop.match() != match.play(Draw.TOP), "the move")
    desktop.quit()


def test_a_phone_that_joins_before_continue_waits_and_then_has_its_seat(linux):
    write_save(linux.data / "games" / "m.json", stacked("5D"))
    linux.start("--phones", "127.0.0.1:0")
    link = linux.read_link()
    with phone_maker() as new_phone:
        ana, _bo = (new_phone().join(link, name) for name in ("Ana", "Bo"))
        ana.says("The host is on another screen")
        assert ana["[data-press=start]"].count() == 0
        linux.keys("Return")
        ana.tap("action", "draw")
        wait_until(lambda: linux.match().round.seen.burnt, "the draw")
    linux.quit()
