"""Where systems differ over files. `tasks.py windows-test` runs these in Windows Python too."""

import errno
import os
import stat
import sys
from types import SimpleNamespace

import pytest

from dropcard_tk.storage import safe_files
from dropcard_tk.storage.safe_files import backup_of, locked, write_atomically

IS_WINDOWS = sys.platform == "win32"


def read_only(path):
    path.write_bytes(b"old")
    path.chmod(stat.S_IREAD)
    return path


def is_read_only(path):
    return not path.stat().st_mode & stat.S_IWRITE


def imitate(monkeypatch, platform, **modules):
    monkeypatch.setattr(safe_files, "sys", SimpleNamespace(platform=platform))
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)


@pytest.mark.parametrize("keep_backup", [False, True])
def test_on_windows_a_read_only_file_is_refused_and_later_saves_work(
    tmp_path, monkeypatch, keep_backup
):
    imitate(monkeypatch, "win32")
    path = read_only(tmp_path / "a.json")
    for _attempt in range(2):
        with pytest.raises(PermissionError):
            write_atomically(path, b"new", keep_backup)
        assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"old"
    assert is_read_only(path)

    write_atomically(tmp_path / "b.json", b"other", keep_backup)
    path.chmod(stat.S_IREAD | stat.S_IWRITE)
    write_atomically(path, b"new", keep_backup)
    assert path.read_bytes() == b"new"
    assert (tmp_path / "b.json").read_bytes() == b"other"


@pytest.mark.skipif(IS_WINDOWS, reason="Windows refuses")
def test_elsewhere_a_read_only_file_is_replaced_and_stays_read_only(tmp_path):
    path = read_only(tmp_path / "a.json")
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
    assert is_read_only(path)


@pytest.mark.parametrize("name", ["a.json.bak", ".dropcard-{}-new.tmp", ".dropcard-{}-old.tmp"])
def test_a_read_only_file_of_our_own_is_not_in_the_way(tmp_path, name):
    path = tmp_path / "a.json"
    path.write_bytes(b"first")
    read_only(tmp_path / name.format(os.getpid()))
    write_atomically(path, b"second", keep_backup=True)
    files = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert files == {path: b"second", backup_of(path): b"first"}


def test_on_windows_the_lock_is_released_while_its_file_is_open(tmp_path, monkeypatch):
    calls = []

    def locking(descriptor, mode, length):
        calls.append((mode, os.lseek(descriptor, 0, os.SEEK_CUR), length))

    msvcrt = SimpleNamespace(locking=locking, LK_NBLCK="lock", LK_UNLCK="unlock")
    imitate(monkeypatch, "win32", msvcrt=msvcrt)
    with locked(tmp_path):
        assert calls == [("lock", 0, 1)]
    with pytest.raises(ZeroDivisionError), locked(tmp_path):
        raise ZeroDivisionError
    assert calls == [("lock", 0, 1), ("unlock", 0, 1)] * 2


@pytest.mark.parametrize("refusal", [None, OSError(errno.ENOTSUP, "not on this drive")])
def test_on_macos_the_drive_is_flushed_before_the_file_is_replaced(tmp_path, monkeypatch, refusal):
    path, calls = tmp_path / "a.json", []

    def fcntl(descriptor, command):
        calls.append((command, os.fstat(descriptor).st_size, path.exists()))
        if refusal:
            raise refusal

    imitate(monkeypatch, "darwin", fcntl=SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="flush"))
    write_atomically(path, b"12345")
    call, size, was_in_place = calls[0]
    assert call == "flush"
    assert size == 5
    assert not was_in_place
    assert path.read_bytes() == b"12345"
    assert len(calls) == (1 if IS_WINDOWS else 2)  # then the folder, which Windows cannot open
