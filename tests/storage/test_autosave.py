import errno
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from dropcard_tk.storage import safe_files
from dropcard_tk.storage.autosave import Autosave, load_or_fall_back
from dropcard_tk.storage.identity import identify
from dropcard_tk.storage.savegame import Save, load
from tests.support import ROOT, random_match, run_dropcard, setup_for

ID = "00000000000000aa"
MOMENTS = list(random_match(5, setup_for(wins=9)).history())

# Dies without cleaning up at the Nth line run inside safe_files.py, during the third write.
DIE_INSIDE_A_WRITE = """
import os, sys
from pathlib import Path
from dropcard_tk.storage.autosave import Autosave
from dropcard_tk.storage.savegame import Save
from tests.support import random_match, setup_for
folder, lines = Path(sys.argv[1]), iter(range(int(sys.argv[2]), -1, -1))
def trace(frame, event, _):
    if frame.f_code.co_filename.endswith("safe_files.py"):
        if event == "line" and not next(lines):
            os._exit(9)
        return trace
autosave = Autosave(folder)
for steps in (1, 2, 3):
    sys.settrace(trace if steps == 3 else None)
    autosave.write(Save(random_match(5, setup_for(wins=9), steps), "00000000000000aa"))
"""

WRITE_UNTIL_KILLED = """
import sys, time
from pathlib import Path
from dropcard_tk.storage.autosave import Autosave
from dropcard_tk.storage.savegame import Save
from tests.support import random_match, setup_for
autosave = Autosave(Path(sys.argv[1]))
for step, moment in enumerate(random_match(5, setup_for(wins=9)).history()):
    autosave.write(Save(moment, "00000000000000aa"))
    print(step, flush=True)
time.sleep(60)
"""


def saves_in(folder):
    return [load(path).match for path in sorted(folder.glob("*.json"))]


@pytest.mark.long
def test_a_death_at_any_line_of_a_write_leaves_the_last_or_next_to_last_action(tmp_path):
    outcomes = []
    for line in range(0, 1000, 4 if sys.platform == "win32" else 1):  # its processes start slowly
        folder = tmp_path / str(line)
        status = run_dropcard(folder, line, code=DIE_INSIDE_A_WRITE).returncode
        (match,) = saves_in(folder)
        outcomes.append(MOMENTS.index(match))
        assert load(folder / f"{ID}.json.bak").match in MOMENTS[1:3]
        Autosave(folder).write(Save(MOMENTS[4], ID))  # no lock or leftover is in the way
        assert saves_in(folder) == [MOMENTS[4]]
        if status != 9:
            break
    assert status == 0
    assert set(outcomes) == {2, 3}


def test_a_real_kill_at_random_moments(tmp_path):
    chance = Random(1)
    for attempt in range(6):
        command = [sys.executable, "-c", WRITE_UNTIL_KILLED, str(tmp_path / str(attempt))]
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, cwd=ROOT, stdin=null, stdout=pipe, stderr=null) as writer:
            reported = writer.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            writer.kill()
            last = int((reported + writer.stdout.read()).split()[-1])
        (match,) = saves_in(tmp_path / str(attempt))
        assert match in MOMENTS[last : last + 2]


def test_the_bytes_are_synced_before_they_replace_the_file(tmp_path, monkeypatch):
    steps, replace = [], Path.replace
    monkeypatch.setattr(os, "fsync", lambda descriptor: steps.append(os.fstat(descriptor).st_size))
    monkeypatch.setattr(Path, "replace", lambda *paths: (steps.append("replace"), replace(*paths)))
    safe_files.write_atomically(tmp_path / "a.json", b"12345")
    assert steps[:2] == [5, "replace"]


def test_the_previous_copy_is_kept_even_without_hard_links(tmp_path, monkeypatch):
    def refuse(*_paths):
        raise OSError(errno.EPERM, "no links on this drive")

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    autosave = Autosave(tmp_path)
    for moment in MOMENTS[:3]:
        autosave.write(Save(moment, ID))
    autosave.path.write_bytes(b"")
    assert load_or_fall_back(autosave.path)[0].match == MOMENTS[1]


def test_a_replace_that_fails_briefly_is_tried_again(tmp_path, monkeypatch):
    failures, replace = iter(range(3, -1, -1)), Path.replace

    def busy(source, target):
        if next(failures):
            raise PermissionError(errno.EACCES, "in use by another process")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", busy)
    safe_files.write_atomically(tmp_path / "a.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_window_that_holds_the_lock_keeps_others_out(tmp_path):
    with safe_files.locked(tmp_path), pytest.raises(BlockingIOError):
        Autosave(tmp_path).write(Save(MOMENTS[1], ID))
    assert saves_in(tmp_path) == []


@pytest.mark.parametrize("match_id", ["../../x", "CON", "a/b", "0" * 15 + "G"])
def test_an_id_from_a_file_never_becomes_a_path(match_id, tmp_path):
    autosave = Autosave(tmp_path)
    autosave.write(Save(MOMENTS[1], match_id))
    assert autosave.path.parent == tmp_path
    assert f"{int(autosave.path.stem, 16):016x}" == autosave.path.stem


def test_a_save_without_an_id_is_known_by_its_first_deal():
    assert identify(Save(MOMENTS[3])) == identify(Save(MOMENTS[30]))
    assert identify(Save(MOMENTS[3])) != identify(Save(random_match(6, setup_for(wins=9), 3)))
