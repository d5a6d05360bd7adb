import sys

import pytest

from tests.support import run_dropcard


@pytest.mark.skipif(sys.platform == "win32", reason="Windows takes its zone from the system")
def test_today_follows_a_change_of_time_zone():
    code = """
import os
from dropcard_tk.view.shell.tk_clock import TkClock
days = []
for zone in ("WEST+12", "EAST-12"):
    os.environ["TZ"] = zone
    days.append(TkClock(None).today())
assert (days[1] - days[0]).days == 1"""
    assert run_dropcard(code=code).returncode == 0
