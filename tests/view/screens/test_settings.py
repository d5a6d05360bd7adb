import os

import pytest
from PIL import ImageChops

from tests.support import copy_fixture, scores, x11_only
from tests.view.speech.listener import Listener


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


def test_keys_alone_bring_in_a_folder_and_speech_says_who_joins_whom(
    launch, tmp_path, ear, monkeypatch
):
    copy_fixture("2.2", tmp_path / "other")
    monkeypatch.setattr("tkinter.filedialog.askdirectory", lambda **_: str(tmp_path / "other"))
    app = launch(speak=True)
    app.session.people.add("Lily")
    player = Listener(app, ear)
    player.press("Mod-comma")
    assert "Lilly joins Lily." in player.choose("Bring in another folder")
    assert "The folder is brought in" in player.choose("Bring them in")
    assert scores(app.session) == {"Lilly": (2, 2), "Mum": (1, 2), "Bo": (0, 2)}
