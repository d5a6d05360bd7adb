import os
import sys
import time

import pytest

from tests.build.installations import COMPLETE, write
from tooling import TaskError
from tooling.checking import check


def test_a_program_that_hangs_is_given_up(tmp_path):
    game, start = write(tmp_path / "DropCard", "import time; time.sleep(40)"), time.monotonic()
    with pytest.raises(TaskError, match="no answer"):
        check(game, os.environ, [sys.executable], timeout=0.3)
    assert time.monotonic() - start < 30


def test_a_program_that_cannot_start_is_an_error(tmp_path):
    with pytest.raises(TaskError, match="did not start"):
        check(tmp_path / "DropCard", os.environ)


def test_the_check_runs_an_apps_own_program_and_lends_it_nothing(tmp_path):
    game = f"import os; assert not {{'WINEPATH', 'TK_LIBRARY'}} & set(os.environ); {COMPLETE}"
    write(tmp_path / "DropCard.app/Contents/MacOS/DropCard", game + "; exit('It ran.')")
    env = {**os.environ, "WINEPATH": "C:/python", "TK_LIBRARY": "/tk"}
    with pytest.raises(TaskError, match=r"It ran\."):
        check(tmp_path / "DropCard.app", env, [sys.executable])


def test_the_check_gives_the_program_no_input_as_a_double_click_does(tmp_path):
    game = f"import os, stat; assert stat.S_ISCHR(os.fstat(0).st_mode); {COMPLETE}"
    check(write(tmp_path / "DropCard", game), os.environ, [sys.executable])
