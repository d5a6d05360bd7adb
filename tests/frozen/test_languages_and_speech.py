"""The catalogues, the shaping and the ways to a voice are in the executables."""

import pytest

from dropcard_tk.storage.settings import SettingsFile
from dropcard_tk.text import _, in_language
from dropcard_tk.text.languages import LANGUAGES
from tests.frozen.program import wait_until
from tests.support import stacked, write_save

MATCH = stacked("5D 9C 3H 8S 6H 2C", "draw", "down", names=("Mia (2)", "سارا"))


@pytest.mark.parametrize("code", ["fa", "zh_CN"])
def test_another_script_and_back_to_english(desktop, code):
    save = desktop.spell(write_save(desktop.folder / "a.json", MATCH))
    with in_language(LANGUAGES[code]):
        desktop.start("--language", code, save, title=f"{_('Table')} - Drop Card")
        desktop.keep_picture("Table")
        for keys, caption in (
            ("F1", "How to play"),
            ("ctrl+n", "New match"),
            ("ctrl+l", "Language"),
        ):
            desktop.keys(keys)
            desktop.expect_screen(_(caption))
    desktop.click(640, 360)
    desktop.expect_screen("New match")
    desktop.quit()
    assert SettingsFile(desktop.data).read().language == "en"


def test_linux_speaks_through_speech_dispatcher_with_a_clean_environment(linux, folder):
    program, said = folder / "bin" / "spd-say", folder / "home" / "said"
    program.write_text('#!/bin/sh\necho "$* [$LD_LIBRARY_PATH]" >> "$HOME/said"\n')
    program.chmod(0o755)
    linux.start("--speak", str(write_save(folder / "a.json", MATCH)), title="Table.*")
    linux.keys("F4")
    wait_until(lambda: "-- Mia (2) must count 2. []" in said.read_text("utf-8"), "speech")
    linux.quit()


@pytest.mark.wine
def test_windows_with_no_voice_says_so_and_plays_on(windows):
    windows.start()
    windows.keys("F2")
    windows.expect_screen("The game cannot speak")
    windows.keys("Return")
    windows.expect("Drop Card")
    windows.quit()
