"""Work that gets a head start on a second thread."""

import gc
import sys
from threading import Event

import pytest

from dropcard_tk.view.drawing.threads import poll_in_background, run_in_background
from tests.support import run_dropcard


def test_background_work_gives_way_until_it_is_done():
    may_finish, collecting = Event(), []
    steps = poll_in_background(lambda: (may_finish.wait(60), collecting.append(gc.isenabled())))
    for _ in range(3):
        next(steps)
    assert collecting == []
    may_finish.set()
    list(steps)
    assert (collecting, gc.isenabled()) == ([False], True)


def test_a_head_start_that_fails_is_silent_and_the_collector_comes_back(capfd):
    with run_in_background(lambda: 1 / 0):
        pass
    assert (capfd.readouterr().err, gc.isenabled()) == ("", True)


def test_a_collector_that_was_off_stays_off():
    gc.disable()
    try:
        with run_in_background(lambda: None):
            pass
        assert not gc.isenabled()
    finally:
        gc.enable()


@pytest.mark.skipif(sys.platform != "linux", reason="only there is Tk loaded in another way")
@pytest.mark.parametrize("damage", ["", "del _tkinter.__file__", "tempfile.tempdir = '/nowhere'"])
def test_tk_starts_whichever_way_it_can(screen, damage):
    code = f"""
import _tkinter, os, tempfile
from dropcard_tk.view.shell.starting import start_tk
{damage}
root = start_tk(lambda: print("meanwhile"))
print(root.winfo_class(), "XCOMPOSECACHE" in os.environ)"""
    assert run_dropcard(code=code).stdout.split() == ["meanwhile", "Dropcard", "False"]
