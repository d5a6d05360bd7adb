import tempfile

import pytest

from tooling import ROOT, TaskError, environment
from tooling.environment import explain_failed_install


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


def test_a_failed_install_on_too_new_a_python_names_the_cause_and_the_way_round():
    words = explain_failed_install((3, 15))
    assert "just_playback has no wheel for Python 3.15" in words
    assert "3.11 to 3.14" in words
    assert "wheel" not in explain_failed_install((3, 13))
