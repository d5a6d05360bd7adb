import os
import subprocess
import sys

import pytest

from tests.build.installations import COMPLETE, write
from tooling import TaskError, freezing


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Runs `freeze` with a PyInstaller whose "executable" is the script given."""
    monkeypatch.setattr(freezing, "ROOT", tmp_path)
    pyinstaller = """
import os, pathlib, sys
(folder,) = (pathlib.Path(word.split("=")[1]) for word in sys.argv if word.startswith("--distpath"))
folder.mkdir(parents=True)
(folder / "DropCard").write_text(os.environ["GAME"])
sys.exit(int(os.environ["STATUS"]))"""

    def build(game, status=0):
        env = {**os.environ, "GAME": game, "STATUS": str(status)}
        python = [sys.executable, write(tmp_path / "pyinstaller.py", pyinstaller)]
        freezing.freeze(python, tmp_path / "dist" / "DropCard", env)

    write(tmp_path / "dist" / "DropCard", "an older build")
    return build


def test_a_program_that_passes_its_check_is_built(build, tmp_path, capsys):
    game = f"import sys; assert sys.argv[1:] == ['--self-check']; {COMPLETE}"
    build(game)
    assert (tmp_path / "dist" / "DropCard").read_text() == game
    assert "Built" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("game", "told"),
    [
        ("raise SystemExit('No Tk.')", "status 1 and said: No Tk."),
        ("pass", "status 0 and said: nothing"),
        ("print('Drop Card 0.0.0 is complete.')", "0.0.0"),
        (f"{COMPLETE}; raise SystemExit(3)", "status 3"),
    ],
    ids=["fails", "silent", "another version", "fails late"],
)
def test_any_other_is_an_error_and_leaves_dist_empty(build, tmp_path, capsys, game, told):
    with pytest.raises(TaskError, match=told):
        build(game)
    assert list((tmp_path / "dist").iterdir()) == []
    assert "Built" not in capsys.readouterr().out


def test_no_older_build_outlives_a_failure_of_pyinstaller(build, tmp_path):
    with pytest.raises(subprocess.CalledProcessError):
        build(COMPLETE, status=1)
    assert list((tmp_path / "dist").iterdir()) == []
