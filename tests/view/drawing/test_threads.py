import gc
from threading import Event

from dropcard_tk.view.drawing.threads import poll_in_background, run_in_background
from tests.support import run_dropcard


def test_background_work_gives_way_until_it_is_done():
    may_finish, done = Event(), []
    steps = poll_in_background(lambda: done.append(may_finish.wait(60)))
    for _ in range(3):
        next(steps)
    assert done == []
    may_finish.set()
    list(steps)
    assert done == [True]


def test_a_head_start_that_fails_is_silent(capfd):
    with run_in_background(lambda: 1 / 0):
        pass
    assert capfd.readouterr().err == ""


def test_the_collector_is_left_alone():
    collecting = []
    with run_in_background(lambda: collecting.append(gc.isenabled())):
        pass
    assert collecting == [True]


def test_a_worker_that_collects_a_closed_window_does_not_abort_the_process(screen):
    code = """
import gc
from dropcard_tk.view.drawing.threads import run_in_background
from dropcard_tk.view.shell.starting import start_tk
desktop = start_tk()
desktop.cycle = desktop
desktop.root.destroy()
start_tk()
del desktop
with run_in_background(gc.collect):
    pass"""
    assert run_dropcard(code=code).returncode == 0
