import os

import pytest
from PIL import ImageChops

from tests.support import x11_only


@pytest.mark.parametrize("key", ["felt 1", "back 2", "four_colours 1", "large_text 1"])
def test_settings_have_a_live_preview_and_are_kept(launch, key):
    app = launch()
    app.click("settings")
    app.click("group 2")
    preview = (620, 100, 900, 600)
    before = app.screenshot().crop(preview)
    app.click(key)
    assert ImageChops.difference(before, app.screenshot().crop(preview)).getbbox()
    assert launch().session.settings == app.session.settings


@x11_only
def test_a_button_opens_the_folder_or_says_why_not(app, home, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    for key in ("settings", "folder"):
        app.click(key)
    assert f"{home}: {app.window.desktop.file_opener} is not installed" in app.screen.message
    opener = tmp_path / app.window.desktop.file_opener
    opener.write_text(f'#!/bin/sh\nprintf %s "$1" > "{tmp_path}/opened"\n')
    opener.chmod(0o755)
    os.mkfifo(tmp_path / "opened")
    for key in ("OK", "folder"):
        app.click(key)
    assert app.screen_name == "SettingsScreen"
    assert (tmp_path / "opened").read_text() == str(home)


def test_the_showing_time_says_what_it_is_for_and_keeps_its_key(app):
    for key in ("settings", "showing_seconds 0"):
        app.click(key)
    assert "Memory: how long cards stay face up" in app.text
    assert app.session.settings.showing_seconds == 1
