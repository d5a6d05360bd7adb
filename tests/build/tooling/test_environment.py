import tempfile

import pytest

from tooling import ROOT, TaskError, environment


@pytest.fixture(autouse=True)
def no_installing(monkeypatch):
    monkeypatch.setattr(environment, "run", lambda *_command: None)


def test_pyinstaller_is_installed_outside_the_clone_and_removed_afterwards():
    with environment.freezing_python() as python:
        venv = python.parents[1]
        assert not venv.is_relative_to(ROOT)
        assert "pyinstaller" in (venv / "installed.txt").read_text("utf-8").splitlines()
    assert not venv.exists()


@pytest.mark.parametrize("name", ["Temp [1]", "Temp (2)"])
def test_a_temporary_folder_that_pyinstaller_would_misread_is_refused(tmp_path, monkeypatch, name):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / name))
    with pytest.raises(TaskError, match="Set TMPDIR"), environment.freezing_python():
        pass
