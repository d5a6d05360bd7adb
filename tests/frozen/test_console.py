"""The windowed executable, typed at a Windows command prompt."""

import os
import pty
import re
import select
import subprocess

import pytest

from dropcard_tk import __version__
from tests.frozen.program import wait_until

ESCAPE_SEQUENCE = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]")


@pytest.mark.wine
def test_the_version_reaches_the_console_that_asked_for_it(windows):
    # Wine makes a Windows console of a terminal. `pause` keeps that open, as a prompt would.
    # Without `start`, Wine would hand the program its streams, and it would need no console.
    terminal, far_end = pty.openpty()
    shown = bytearray()

    def has_answered():
        while select.select([terminal], [], [], 0)[0]:
            shown.extend(os.read(terminal, 4096))
        # Wine may draw a space as a cursor movement.
        letters = ESCAPE_SEQUENCE.sub(b"", shown).replace(b" ", b"")
        return f"DropCard{__version__}".encode() in letters

    def has_a_dialog():
        return windows.xdotool("search", "--onlyvisible", "--name", "^Drop Card message$")

    with subprocess.Popen(
        ["wine", "cmd", "/c", "start /wait DropCard.exe --version & pause"],
        cwd=windows.executable.parent,
        env=windows.env,
        stdin=far_end,
        stdout=far_end,
        stderr=far_end,
        start_new_session=True,
    ) as prompt:
        try:
            wait_until(lambda: has_answered() or has_a_dialog(), "an answer")
            assert has_answered()
            assert has_a_dialog() == ""
        finally:
            prompt.kill()
            os.close(terminal)
            os.close(far_end)
