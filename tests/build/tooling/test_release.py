"""The macOS archive, with the system's tools stood in for."""

import subprocess

import pytest

from tooling import release


@pytest.mark.parametrize("is_signed", [True, False])
def test_the_published_archive_is_unpacked_verified_and_run(monkeypatch, tmp_path, is_signed):
    commands = []

    def run(*command):
        commands.append(command)
        if command[0] == "codesign" and not is_signed:
            raise subprocess.CalledProcessError(1, command)

    monkeypatch.setattr(release, "run", run)
    monkeypatch.setattr(release, "check", lambda app, _env: commands.append(("check", app)))
    places = tmp_path / "DropCard.app", tmp_path / "folder", tmp_path / "a.zip"
    if not is_signed:
        with pytest.raises(subprocess.CalledProcessError):
            release._zip_app(*places)
        return
    archive = release._zip_app(*places)
    _copy, zipping, unzipping, verifying, checking = commands
    assert "--norsrc" in zipping
    assert zipping[-1] == unzipping[2] == archive
    assert verifying[-1] == checking[-1] == release.Path(unzipping[-1], "folder", "DropCard.app")
