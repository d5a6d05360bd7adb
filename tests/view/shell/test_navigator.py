import errno
import gc
import os
import time
import weakref
from _tkinter import DONT_WAIT, TIMER_EVENTS
from inspect import signature
from typing import get_args, get_type_hints

import pytest

from dropcard_tk.controller import routes
from dropcard_tk.engine.actions import Move
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.shell.navigator import screen_class
from tests.support import FORK, bare, x11_only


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
    app.session.matches.current.saver.autosave_path.write_bytes(b"")
    again = launch()
    again.press("Return")
    assert "Your match was rescued" in again.text
    assert again.position == FORK.position


def test_coming_back_to_the_window_writes_a_lost_autosave_again(app):
    app.open(FORK)
    app.session.matches.current.saver.autosave_path.unlink()
    app.window.canvas.event_generate("<FocusIn>")
    assert app.autosaved == FORK


def test_a_new_table_frees_the_old_one(app):
    app.open(FORK)
    old = weakref.ref(app.screen)
    gc.collect()  # which makes it too old for Python's frequent collections
    app.open(FORK)
    assert old() is None


@x11_only  # On Windows, any message from the system counts as an event here.
def test_a_waiting_table_is_woken_by_no_timer_of_ours_or_of_tks(app):
    app.open(FORK)
    assert app.root.focus_get() is app.window.canvas
    time.sleep(0.7)  # longer than a cursor's blink
    assert not app.root.tk.dooneevent(TIMER_EVENTS | DONT_WAIT)
    assert app.clock.pending == 0


@pytest.mark.parametrize("route", routes.ALL, ids=lambda route: route.class_name)
def test_each_route_lists_the_types_that_its_screen_takes(route):
    (name,) = (name for name, value in vars(routes).items() if value is route)
    (listed,) = get_args(get_type_hints(routes)[name])
    types = get_type_hints(screen_class(route).__init__)
    _app, *taken = signature(screen_class(route)).parameters
    assert [types[parameter] for parameter in taken] == list(listed)
