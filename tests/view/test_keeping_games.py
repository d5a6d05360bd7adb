import errno
import os
import sys

import pytest

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.shell.system_dialogs import suggest_file_name
from tests.support import AWKWARD_NAMES, bare, random_match, setup_for, stacked, write_save
from tests.touched_files import BROKEN, HARMLESS, MATCH

FORK = stacked("5D 9C 3H 8S 6H 2C 7D 4S", "draw", "down")


def test_open_reads_touched_files_and_a_bad_one_leaves_the_table(app, choose_file, tmp_path):
    app.open(FORK)
    path, game = tmp_path / "game.json", app.session.game
    choose_file(path)
    for data, cause in BROKEN.values():
        path.write_bytes(data)
        app.press("Mod-o")
        assert cause in app.text
        assert app.scene.cut_text == []
        app.press("Return")
        assert (app.screen_name, app.session.game, app.autosaved) == ("PlayScreen", game, FORK)
    for data in HARMLESS.values():
        path.write_bytes(data)
        app.press("Mod-o")
        assert (app.screen_name, app.position) == ("PlayScreen", MATCH.position)


@pytest.mark.parametrize("answer", ["", ()])
def test_a_cancelled_dialog_does_nothing(app, choose_file, answer):
    app.open(FORK)
    choose_file(answer)
    for keys in ("Mod-o", "Mod-Shift-S"):
        app.press(keys)
    assert (app.screen_name, app.position) == ("PlayScreen", FORK.position)


def test_no_name_can_steer_a_file_name():
    assert suggest_file_name(AWKWARD_NAMES) == "Drop Card x CON exit.json"


def test_a_full_disk_is_shown_offers_save_as_and_warns_on_quit(launch, choose_file, tmp_path):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    app = launch(speed=Speed.OFF)
    app.open(FORK)
    with pytest.MonkeyPatch.context() as disk:
        disk.setattr(os, "fsync", full)
        app.click("up")
        assert "Not saved!" in app.text
        choose_file(tmp_path / "rescue.json")
        app.click("save as")
        assert "no space left on device" in app.text
        app.press("Return")
        for leaving in ("Mod-w", "Mod-o", "Mod-q"):
            app.press(leaving)
            assert "This match is not saved" in app.text
            app.click("Cancel")
        assert app.autosaved == FORK
        app.press("Mod-q")
    app.press("Return")
    assert app.window.is_closed
    assert bare(load(tmp_path / "rescue.json").match) == FORK.play(Move.UP)


def test_a_damaged_autosave_continues_from_the_copy_before_and_says_so(launch):
    app = launch()
    app.open(FORK)
    app.click("up")
    app.session.game.save_status.autosave_path.write_bytes(b"")
    again = launch()
    again.press("Return")
    assert "Your match was rescued" in again.text
    assert again.position == FORK.position


def test_saved_games_continue_export_and_delete(launch, home, choose_file, tmp_path):
    write_save(home / "games" / "old.json", FORK, played=1.7e9)
    write_save(home / "games" / "new.json", random_match(1, setup_for(("Cy", "Di"))), played=1.8e9)
    app = launch()
    app.click("saved")
    assert all(words in app.text for words in (" won", "in play", "Jan 2027", "one round"))
    assert len(app.faces) == 4
    choose_file(tmp_path / "export.json")
    app.click("export 1")
    assert load(tmp_path / "export.json").match == FORK
    for answer, files in (("Keep it", 2), ("Delete", 1)):
        app.click("delete 0")
        app.click(answer)
        assert len(list((home / "games").glob("*.json"))) == files
    app.click("continue 0")
    assert app.position == FORK.position


def test_a_replay_plays_steps_and_changes_nothing(launch, home):
    match = random_match(2, setup_for(wins=2))
    path = write_save(home / "games" / "a.json", match)
    saved = path.read_bytes()
    app = launch(speed=Speed.OFF)
    for key in ("saved", "watch 0", "play", "step last", "step forward", "step back"):
        app.click(key)
    assert (app.screen.replay.position.round_number, app.screen.replay.position.events) == (2, ())
    for key in (*["step forward"] * 3, "row"):
        app.click(key)
    assert None not in app.screen.replay.position.seen.row
    app.click("play")
    app.wait(300)
    assert (bare(app.screen.replay.position), app.clock.pending) == (match.position, 0)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [saved]


def test_a_replay_of_an_unfinished_round_shows_no_hidden_card(launch, home):
    write_save(
        home / "games" / "a.json", stacked("3D 9C 8C 4H", "draw", "down", rules=Rules.MEMORY)
    )
    app = launch(speed=Speed.FAST)
    for key in ("saved", "watch 0", "row"):
        app.click(key)
    assert "The row stays hidden" in app.text
    drawn = ""
    while app.screen.replay.is_playing:
        app.wait(0.05)
        if app.screen.replay.position.seen.row and not (
            app.screen.playback and app.screen.replay.step == 3
        ):
            drawn += repr([sprite.picture for sprite in app.window.compose().moving])
    assert ("4H" in drawn, "9C" in drawn, "8C" in drawn) == (True, False, False)


def test_the_scoreboard(launch, home):
    for number, top in enumerate(("2S", "2S", "AS")):
        match = stacked(top, "draw")
        write_save(
            home / "games" / f"{number}.json", match, match_id=str(number), played=1e9 + number
        )
    app = launch()
    app.click("scores")
    assert all(
        words in app.text for words in ("2 of 3", "Rounds won: 2", "would give: 1.5", "2 – 1")
    )
    app.click("player 1")
    assert "1 – 2" in app.text
    app.click("rules 1")
    assert "Finish a round" in app.text


def test_the_scrubber_follows_a_drag_and_the_keys_and_nobody_is_told_to_play(launch, home):
    write_save(home / "games" / "a.json", random_match(2, setup_for(wins=2)))
    app = launch()
    for key in ("saved", "watch 0", "scrubber"):
        app.click(key)
    replay, canvas, (x, y) = app.screen.replay, app.window.canvas, app.spot("scrubber")
    assert (abs(replay.step - replay.last_step / 2) <= 1, replay.is_playing) == (True, False)
    canvas.event_generate("<ButtonPress-1>", x=x, y=y)
    for across, step in ((899, replay.last_step), (0, 0)):
        app.point_at(across, y)
        assert replay.step == step
    app.point_at(x, y)
    canvas.event_generate("<ButtonRelease-1>", x=x, y=y)
    middle = replay.step
    for count in range(1, 6):
        app.tap("Right")
        assert (replay.step, "your" in app.text.lower()) == (middle + count, False)


def test_deleting_the_match_on_the_table_shows_a_current_scoreboard_and_then_the_title(app):
    app.open(stacked("2S", "draw"))
    app.tap("Mod-b")
    assert "1 of 1" in app.text
    app.press("Mod-g")
    for key in ("delete 0", "Delete"):
        app.click(key)
    app.press("Escape")
    assert (app.screen_name, "1 of 1" in app.text) == ("ScoreboardScreen", False)
    app.press("Escape")
    assert (app.screen_name, "Continue" in app.text) == ("TitleScreen", False)


def test_coming_back_to_the_window_writes_a_lost_autosave_again(app):
    app.open(FORK)
    app.session.game.save_status.autosave_path.unlink()
    app.window.canvas.event_generate("<FocusIn>")
    assert app.autosaved == FORK


def test_an_unexpected_exception_is_logged_and_told_once(app, home, monkeypatch):
    dialogs = []
    app.open(FORK)
    app.root.report_callback_exception = app.crash_handler
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr("tkinter.messagebox.showerror", lambda *a, **k: dialogs.append(k["detail"]))
    with monkeypatch.context() as fault:
        fault.setattr(type(app.screen), "tell", lambda *_: 1 / 0)
        app.click("up")
        app.screen.table.finish_telling()
        app.press("Return")
    assert dialogs == [f"The details are in {home / 'errors.log'}"]
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 2
    assert app.autosaved.continues(FORK.play(Move.UP))
    assert app.autosaved.position == app.position
