"""No file in the per-user folder can hang or crash the game, or cost what it held."""

import json
import os
import sys

import pytest

from dropcard_tk.storage import home as files
from dropcard_tk.storage.error_log import log_error
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.safe_files import locked
from dropcard_tk.storage.settings import Speed
from tests.support import (
    bare_setup,
    new_session,
    random_match,
    read_library,
    setup_for,
    start_from_form,
    write_save,
)

OWN_FILES = [name for constant, name in vars(files).items() if constant.endswith("_FILE")]


def make_huge(path):
    with path.open("wb") as file:
        file.truncate(2**31 if sys.platform == "linux" else 2**27)  # only there is it sparse


SPOILERS = [make_huge, os.mkdir, *([os.mkfifo] if os.name == "posix" else [])]


@pytest.mark.parametrize("name", OWN_FILES)
@pytest.mark.parametrize("spoil", SPOILERS)
def test_a_huge_file_a_folder_or_a_pipe_is_not_read(home, name, spoil):
    for seed in range(5):  # enough for the cache to be used
        write_save(home / "games" / f"{seed}.json", random_match(seed))
    spoil(home / name)
    session = new_session(home)
    start_from_form(session, setup_for())
    session.journey.begin().award(1, 3)
    assert not session.journey.unclaimed_stars.value
    log_error(home, ValueError())
    library = read_library(later := new_session(home))
    assert len(library.matches) == 5
    assert (bare_setup(later.settings.last_setup), later.journey.person.stars) == (
        setup_for(),
        {"1": 3},
    )
    assert len(PlayOrder(home).ranks()) == 1


def test_an_order_saved_as_utf_16_keeps_its_order(home):
    home.mkdir()
    (home / "order.txt").write_text("a\nb\nc", "utf-16")
    PlayOrder(home).note_play("b")
    assert PlayOrder(home).ranks() == {"a": 1, "c": 2, "b": 3}


def test_settings_damaged_while_the_game_is_open_stay_and_each_damaged_copy_is_kept(home):
    session = new_session(home)
    session.change_settings(speed=Speed.FAST)
    for volume in (10, 20):
        (home / "settings.json").write_text(f"{{{volume}")
        session.change_settings(volume=volume)
    assert new_session(home).settings == session.settings
    assert sorted(file.read_text() for file in home.glob("*.damaged-*")) == ["{10", "{20"]


def test_a_setting_that_a_lock_keeps_out_is_written_with_the_next(home):
    (session := new_session(home)).change_settings(volume=10)
    with locked(home):
        session.change_settings(speed=Speed.FAST)
    session.change_settings(volume=20)
    assert new_session(home).settings == session.settings


def test_two_windows_keep_each_others_people(home):
    one, other = new_session(home), new_session(home)
    one.matches.start(setup_for(("Ana", "Bo")))
    other.matches.start(setup_for(("Cy", "Di")))
    assert [person.name for person in new_session(home).people.known] == ["Ana", "Bo", "Cy", "Di"]


def test_a_later_releases_keys_and_values_are_kept(home):
    home.mkdir()
    later = {"version": 2, "newKey": {"Deep": ["\ud800"]}, "felt": "crimson", "Volume": 5}
    (home / "settings.json").write_text(json.dumps(later))
    new_session(home).change_settings(volume=50)
    written = json.loads((home / "settings.json").read_bytes())
    assert written.items() >= (later | {"Volume": 50}).items()


@pytest.mark.parametrize("folder", ["", "games"])
def test_what_a_killed_window_left_is_cleared_later(home, folder):
    (home / folder).mkdir(parents=True)
    old, recent = (home / folder / f".dropcard-{pid}-new.tmp" for pid in (1, 2))
    old.touch()
    recent.touch()
    os.utime(old, (1e9, 1e9))
    session = new_session(home)
    session.library().read()
    session.clock.advance(1)
    assert (old.exists(), recent.exists()) == (False, True)
