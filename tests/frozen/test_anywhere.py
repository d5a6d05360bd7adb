"""What can be tried without xdotool, and so on Windows and macOS too."""

import json
import time
from functools import partial

import pytest

from dropcard_tk import __version__
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from tests.frozen.program import wait_until
from tests.phones.client import Client
from tests.support import FORK, played, stacked, write_save, write_settings


def test_the_console_commands(program):
    assert program.run("--version").stdout.decode().strip() == f"Drop Card {__version__}"
    assert b"--simulate" in program.run("--help").stdout
    assert sum(json.loads(program.run("--simulate", "20", "--json").stdout)["wins"]) == 20
    assert json.loads(program.run("--puzzle", "2027-01-31", "--json").stdout)["turns"] in (2, 3)
    save = program.spell(write_save(program.folder / "a.json", FORK))
    result = program.run("--replay", save, "absent.json")
    assert result.returncode == 1
    assert b"Down 5: the 2 of clubs." in result.stdout
    assert result.stderr.startswith(b"Cannot open absent.json")


@pytest.mark.parametrize("rules", Rules, ids=lambda rules: rules.name)
def test_a_phone_plays_a_match_to_its_end(program, rules):
    actions = "draw", "down"
    match = stacked("2D 9C AS", lost="AS 2S", rules=rules)
    write_settings(program.data, speed=Speed.FAST)
    save = write_save(program.folder / "a.json", match)
    program.spawn(program.command("--phones", "127.0.0.1:0", program.spell(save)))
    phone = Client(program.read_link(), lambda: time.sleep(0.01))
    assert b"<!doctype html>" in phone.request("GET", "/")[1]
    assert phone.join("Ana")[0] == 200

    def is_played(action):
        time.sleep(0.5)  # the host refuses hasty taps
        return phone.act(action)[0] == 200

    for action in actions:
        wait_until(partial(is_played, action), action)
    assert program.match() == played(match, *actions)
    assert program.match().winner == (1 if rules.last_hidden_wins else 0)
    program.assert_no_error_was_logged()
