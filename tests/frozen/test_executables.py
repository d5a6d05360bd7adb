"""Trimming breaks things late, so these reach every screen of the real executables."""

import json
import shutil
import subprocess
import time

import pytest

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from tests.frozen.program import wait_until
from tests.support import (
    FIXTURES,
    bare,
    copy_fixture,
    random_match,
    stacked,
    write_save,
    write_settings,
)

NAMES = ("سارا", "שרה", "李明", "Zoë", "Mia🦄")
FORK = stacked(
    "5D 9C 3H 8S 6H 2C 7D 4H",
    "draw",
    "down",
    lost="AS 2S 3S 4S JR",
    names=NAMES,
    rules=Rules.MEMORY,
)


def press_enter_until(desktop, done):
    wait_until(lambda: done(desktop.match()) or desktop.keys("Return"), "the match to move on")


def test_play_quit_move_continue_and_finish(desktop):
    write_settings(desktop.data, speed=Speed.FAST, volume=55)
    desktop.start("--seed", "2")
    desktop.keep_picture("Title")
    desktop.keys("Return")
    desktop.expect_screen("New match")
    desktop.click(350, 411)
    desktop.type("Ana")
    desktop.click(224, 744)  # one round
    desktop.click(1119, 744)  # Start
    desktop.expect_screen("Table")
    desktop.click(158, 284)
    press_enter_until(desktop, lambda match: match.round.seen.phase is Phase.MOVE)
    desktop.quit()
    before = desktop.match()
    assert before.setup.names == ("Ana", "Player 2")
    assert str(before.record[0][0]) == "choose AS"
    assert before.winner is None

    desktop.move_executable()
    desktop.start()
    desktop.keys("Return")
    desktop.expect("Table - Drop Card")
    assert desktop.match() == before
    while (last := desktop.match()).winner is None:
        press_enter_until(desktop, last.__ne__)
    desktop.expect("Results - Drop Card")
    desktop.wait_until_still()
    desktop.keep_picture("Winner")
    desktop.quit()
    assert desktop.match().winner is not None
    assert desktop.match().continues(before)


def test_every_screen_and_dialog(desktop):
    write_save(desktop.data / "games" / "done.json", random_match(1))
    desktop.start(desktop.spell(write_save(desktop.folder / "dropped.json", FORK)), title="Table.*")
    desktop.keep_picture("Scripts")
    for x, y, caption in ((35, 35, "Menu"), (1245, 93, "So far")):
        desktop.click(x, y)
        desktop.expect_screen(caption)
        desktop.keys("Escape")
    for key, caption in (
        ("F1", "How to play"),
        ("shift+F1", "About"),
        ("ctrl+comma", "Settings"),
        ("ctrl+b", "Scoreboard"),
        ("ctrl+n", "New match"),
    ):
        desktop.keys(key)
        desktop.expect_screen(caption)
        if caption == "New match":
            desktop.click(350, 270)
            desktop.expect_screen("Who will you be.")
            desktop.keys("Escape")
        desktop.keys("Next", "Escape")
    desktop.keys("ctrl+g")
    desktop.expect_screen("Saved matches")
    desktop.click(1186, 282)
    desktop.expect_screen("Delete this match.")
    desktop.keys("Escape")
    desktop.click(970, 282)
    desktop.expect_screen("Replay")
    desktop.keys("Escape", "Escape")

    desktop.expect("Table - Drop Card")
    desktop.click(850, 744)
    wait_until(lambda: desktop.match() == FORK.play(Move.UP), "the move")
    exported = desktop.executable.parent.parent / "exported.json"
    for keys, title in (("ctrl+shift+s", "Save this"), ("ctrl+o", "Open a")):
        desktop.keys(keys)
        desktop.expect(f"{title} Drop Card match")
        desktop.keep_picture(title)
        desktop.keys("End", "shift+Home")
        desktop.type(exported.name)
        desktop.keys("Return")
        wait_until(exported.exists, "the export")
        time.sleep(1)
        desktop.expect("Table - Drop Card")
    press_enter_until(desktop, FORK.play(Move.UP).__ne__)
    desktop.wait_until_still()
    desktop.click(140, 326)
    desktop.expect_screen("Burnt cards")
    desktop.keys("ctrl+u")
    desktop.expect_screen("Who is playing.")
    desktop.keys("Return")
    desktop.expect_screen("Play alone")
    desktop.keys("Return")
    desktop.expect_screen("Puzzle")
    people = desktop.data / "people.json"
    wait_until(lambda: desktop.keys("Return") or b'"stars": {' in people.read_bytes(), "stars")
    desktop.quit()
    assert bare(load(exported).match) == FORK.play(Move.UP)


@pytest.mark.wine
def test_a_save_made_on_either_system_opens_on_the_other(linux, folder, request):
    linux.start(str(write_save(folder / "start.json", FORK)), title="Table.*")
    linux.quit()
    linux.executable.parent.rename(folder / "linux")
    linux.executable = folder / "linux" / linux.executable.name
    windows = request.getfixturevalue("windows")
    windows.start(windows.spell(linux.autosave()), title="Table.*")
    windows.keys("Return")
    windows.quit()
    told = json.loads(linux.run("--json", "--replay", windows.autosave()).stdout)
    assert told["players"] == list(NAMES)
    assert told["burnt"] == ["5D", "2C", "4H"]


@pytest.mark.wine
def test_with_no_console_windows_shows_a_dialog(windows):
    windows.spawn(["wine", "start", "/unix", str(windows.executable), "--help"])
    windows.expect("Drop Card message")
    windows.keep_picture("Help")
    assert len(windows.picture().getcolors(1_000_000)) > 2


def test_cleaners_are_kept_off_the_unpacked_files_and_their_loss_is_explained(linux, folder):
    linux.start(str(write_save(folder / "a.json", FORK)), title="Table.*")
    (unpacked,) = (folder / "tmp").glob("_MEI*")
    assert subprocess.run(["flock", "--nonblock", unpacked, "true"]).returncode == 1
    shutil.rmtree(unpacked)
    linux.keys("Return")
    linux.expect_screen("Files are missing")
    linux.keys("Return")
    linux.expect_screen("Files are missing")
    linux.keys("Tab", "Return")
    assert linux.wait_for_exit() == 0
    assert linux.match() == FORK.play(Move.DOWN)


def test_it_starts_in_the_c_locale_from_a_folder_that_is_not_ascii(linux):
    linux.env["LC_ALL"] = "C"
    linux.start()
    linux.keys("Return")
    linux.expect_screen("New match")
    linux.quit()


def test_another_computers_folder_is_brought_in_through_the_real_chooser(linux, tmp_path):
    copy_fixture("2.1", linux.data)
    copy_fixture("2.2", tmp_path / "other")
    linux.start()
    linux.keys("ctrl+comma")
    linux.expect_screen("Settings")
    linux.keys("shift+Tab", "Return")
    linux.expect("Bring in another folder")
    linux.type(str(tmp_path / "other"))
    linux.keys("Return", "Return")  # The first goes into the folder, and the second chooses it.
    linux.expect_screen("Bring in another folder")
    linux.keys("Tab", "Return")
    linux.expect_screen("The folder is brought in")
    linux.quit()
    people = json.loads(linux.run("--scoreboard", "--json").stdout)["people"]
    stars = {person["name"]: person["stars"] for person in people}
    assert stars == {"Ana": 54, "Lilly": 12, "Grandpa": 2, "Bo": 0, "Mum": 0, "Zoë": 0}


def test_a_folder_from_2_2_opens_and_its_people_play_again(desktop):
    shutil.copytree(FIXTURES / "folder-2.2", desktop.data)
    games = desktop.data / "games"

    def saves():
        return {path: path.read_bytes() for path in games.glob("*.json")}

    before = saves()
    people = (desktop.data / "people.json").read_bytes()
    desktop.start()
    desktop.keys("Return")
    desktop.expect(".* - Drop Card")
    wait_until(lambda: desktop.keys("Return") or saves() != before, "a new match")
    desktop.keep_picture("From 2.2")
    desktop.quit()
    (new,) = saves().keys() - before.keys()
    assert saves().items() > before.items()
    known = {person["id"] for person in json.loads(people)["people"]}
    assert {
        player.person_id for player in load(new).match.setup.players if not player.is_robot
    } <= known
