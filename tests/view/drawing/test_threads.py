import gc
from threading import Event

from dropcard_tk.view.drawing.threads import poll_in_background, run_in_background


def test_background_work_gives_way_until_it_is_done():
    may_finish, collecting = Event(), []
    steps = poll_in_background(lambda: (may_finish.wait(60), collecting.append(gc.isenabled())))
    for _ in range(3):
        next(steps)
    assert collecting == []
    may_finish.set()
    list(steps)
    assert collecting == [False]
    assert gc.isenabled()


def test_a_head_start_that_fails_is_silent_and_the_collector_comes_back(capfd):
    with run_in_background(lambda: 1 / 0):
        pass
    assert capfd.readouterr().err == ""
    assert gc.isenabled()


def test_a_collector_that_was_off_stays_off():
    gc.disable()
    try:
        with run_in_background(lambda: None):
            pass
        assert not gc.isenabled()
    finally:
        gc.enable()
