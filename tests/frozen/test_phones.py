"""Chromium, as two phones, and the real executables. All traffic stays on loopback."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from dropcard_tk.engine.actions import Draw
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Settings, Speed, save_settings
from tests.frozen.browser import Phone, scan
from tests.frozen.desktop import wait_until
from tests.support import stacked, write_save

ON_LOOPBACK = "--phones", "127.0.0.1:0"
MARKUP = "<b>Bo</b> &amp;"


@pytest.fixture
def phones():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        narrow = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
        phones = Phone(browser, **playwright.devices["Pixel 7"]), Phone(browser, **narrow)
        yield phones
        browser.close()
    assert [phone.errors for phone in phones] == [[], []]


def test_phones_scan_the_code_and_play_a_match_and_its_rematch(linux, phones):
    ana, bo = phones
    save_settings(linux.data / "settings.json", Settings(speed=Speed.FAST))
    linux.start(*ON_LOOPBACK, "--seed", "2")
    linux.keys("Return")
    linux.expect_screen("New game")
    linux.click(84, 703)  # one round
    linux.click(1100, 54)
    link = wait_until(lambda: scan(linux), "a QR code")
    ana.join(link, "Ana")
    bo.join(link, MARKUP)
    expect(ana.page.locator("#others bdi")).to_have_text(MARKUP)
    ana.offers('[data-character="owl"]').click()
    bo.press("start")
    linux.expect_screen("Table")

    def play_until_it_changes(match):
        def has_changed():
            for phone in phones:
                phone.play_if_asked()
                assert phone.fits
            return linux.match() != match

        wait_until(has_changed, "a phone to play")

    while (match := linux.match()).winner is None:
        if len(match.record[-1]) == 4:
            bo.page.reload()
        play_until_it_changes(match)
    assert match.setup.names == ("Ana", MARKUP)
    assert load(linux.autosave()).match.setup.players[0].character == "owl"
    expect(bo.page.locator("#words")).to_contain_text(match.setup.names[match.winner], timeout=30e3)
    ana.press("rematch")
    expect(bo.offers('[data-action="choose AS"]')).to_be_visible(timeout=30e3)
    linux.quit()
    expect(bo.page.get_by_role("alert")).to_contain_text("new code")


def test_a_double_tap_plays_once_and_a_killed_host_is_rejoined_by_name(desktop, phones):
    ana, _bo = phones
    match = stacked("5D 9C 3H 8S 6H 2C 7D 4H")

    def host_and_join(save):
        desktop.start(*ON_LOOPBACK, desktop.spell(save), title="Table.*")
        desktop.keys("Escape")
        desktop.expect_screen("Menu")
        desktop.click(800, 474)
        ana.join(wait_until(lambda: scan(desktop), "a QR code"), "ana")
        desktop.keys("Return")

    host_and_join(write_save(desktop.folder / "a.json", match))
    ana.offers('[data-action="draw"]').dblclick()
    expect(ana.offers('[data-action="down"]')).to_be_visible(timeout=30e3)
    assert desktop.match() == match.play(Draw.TOP)
    if desktop.runner:  # Wine's child is out of a signal's reach
        desktop.quit()
    else:
        desktop.stop()
    expect(ana.page.get_by_role("alert")).to_contain_text("new code", timeout=30e3)
    host_and_join(desktop.autosave())
    ana.offers('[data-action="down"]').click()
    wait_until(lambda: desktop.match() != match.play(Draw.TOP), "the move")
    desktop.quit()
