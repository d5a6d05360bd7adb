"""Saves that tell the truth."""

import os
import shutil
import time

import pytest

from dropcard_tk.engine.actions import Choose, Draw, Move
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.savegame import load
from tests.support import (
    FORK,
    FakeRoutes,
    bare,
    new_session,
    read_scoreboard,
    setup_for,
    stacked,
    write_save,
)


class App:
    def __init__(self, home):
        self.session, self.routes = new_session(home), FakeRoutes()
        self.documents = self.session.documents(self.routes)
        self.library = self.session.library()

    @property
    def saver(self):
        return self.session.matches.current.saver

    def play(self, action):
        live = self.session.matches.current
        live.act(live.position.seen.seat, live.revision, action)

    def play_out(self):
        live = self.session.matches.current
        while live.position.seen.phase is not Phase.OVER:
            live.act_by_itself()

    def continued(self):
        self.documents.continue_last(self.library)
        return self.session.matches.current and bare(self.session.matches.current.position)

    def scores(self):
        self.library.read()
        return [
            standing for standing in read_scoreboard(self.session).standings if standing.matches
        ]


@pytest.fixture
def app(home, tmp_path):
    app = App(home)
    app.documents.open_path(write_save(tmp_path / "m.json", FORK))
    app.play(Move.UP)
    return app


@pytest.mark.parametrize(
    ("touch", "says"),
    [
        (lambda path: write_save(path, stacked("7H")), "has been changed"),
        (lambda path: path.write_text("my notes"), "has been changed"),
        (lambda path: path.chmod(0o444), "is read-only"),
    ],
)
def test_save_asks_before_replacing_a_changed_or_read_only_file(app, touch, says):
    touch(path := app.saver.file)
    theirs = path.read_bytes()
    for answer in ("Cancel", "Replace"):
        app.documents.save()
        assert says in app.routes.question
        assert path.read_bytes() == theirs
        app.routes.answer(answer)
    assert bare(load(path).match) == FORK.play(Move.UP)
    app.documents.save()
    assert app.routes.question is None


def test_it_stops_saying_saved_in_a_file_that_has_gone(app):
    app.documents.save()
    assert app.saver.is_in_file
    app.saver.file.unlink()
    app.session.documents(FakeRoutes()).check_files()
    assert not app.saver.is_in_file


@pytest.mark.parametrize("leave", ["quit", "leave_table"])
@pytest.mark.parametrize("harm", ["folder", "file", "contents"])
def test_a_match_that_has_gone_from_disk_is_written_again(app, home, leave, harm):
    path = app.saver.autosave_path
    {
        "folder": lambda: shutil.rmtree(home),
        "file": path.unlink,
        "contents": lambda: write_save(path, stacked("2S", "draw", names=("Cy", "Di"))),
    }[harm]()
    getattr(app.documents, leave)()
    assert App(home).continued() == FORK.play(Move.UP).position


def test_or_else_leaving_warns(app, home):
    shutil.rmtree(home)
    home.write_text("a file in the folder's way")
    app.documents.quit()
    assert "not saved" in app.routes.question
    assert "close" not in app.routes.went_to


def test_leaving_makes_no_stale_copy_when_another_window_has_played_on(app, home):
    other = App(home)
    other.continued()
    other.play(Draw.TOP)
    app.documents.quit()
    assert len(list((home / "games").glob("*.json"))) == 1


def test_deleting_the_match_on_the_table_clears_the_table(app, home):
    app.library.read()
    app.documents.delete(app.library, app.library.entries[0])
    app.routes.answer("Delete")
    assert app.session.matches.current is None
    assert app.routes.went_to[-1] == "clear_table"
    app.documents.quit()
    assert list((home / "games").glob("*.json*")) == []


@pytest.mark.parametrize(
    "target",
    [
        *("settings.json", "games/../settings.json", "games/other.json", "order.txt"),
        *("progress.json.bak", "people.json.bak", "people.json.damaged-1"),
    ],
)
@pytest.mark.parametrize("command", ["save_as", "export"])
def test_the_games_own_files_cannot_be_saved_over(app, home, target, command):
    app.session.change_settings(sound=False)
    write_save(home / "games" / "other.json", stacked("7H"))
    app.routes.file = home / target
    app.library.read()
    app.routes.file.touch()
    before = app.routes.file.read_bytes()
    arguments = (app.library, app.library.entries[0]) if command == "export" else ()
    getattr(app.documents, command)(*arguments)
    assert "where Drop Card keeps" in app.routes.question
    assert app.routes.file.read_bytes() == before


@pytest.mark.parametrize("name", ["0 (conflicted copy).json", "z.sync-conflict.json"])
def test_an_older_conflict_copy_is_never_continued(app, home, name):
    copy = home / "games" / name
    older = load(app.saver.autosave_path)._replace(match=FORK, played=time.time() + 1e6)
    write_save(copy, **older._asdict())
    os.utime(copy, (time.time() + 1e6,) * 2)
    assert App(home).continued() == FORK.play(Move.UP).position
    app.play_out()
    assert App(home).continued() is None


def test_continue_and_the_list_follow_play_when_the_clock_is_set_back(app, home, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)
    later = App(home)
    later.documents.start(setup_for(("Cy", "Di")))
    later.play(Choose(CARDS["7H"]))
    os.utime(later.saver.autosave_path, (1e9, 1e9))
    again = App(home)
    assert again.continued().setup.names == again.library.entries[0].names == ("Cy", "Di")
    app.play(Draw.TOP)
    assert App(home).continued().setup.names == ("Ana", "Bo")


@pytest.mark.parametrize(("answer", "files_left"), [("This one", 1), ("Delete all", 0)])
def test_deleting_a_match_that_has_two_files_does_what_it_says(app, home, answer, files_left):
    app.play_out()
    shutil.copy(app.saver.autosave_path, home / "games" / "copy.json")
    assert app.scores()
    app.documents.delete(app.library, app.library.entries[0])
    assert "has 2 files. It leaves the scoreboard only if all are deleted" in app.routes.question
    app.routes.answer(answer)
    assert bool(app.scores()) == bool(files_left)
    assert len(app.library.entries) == files_left
