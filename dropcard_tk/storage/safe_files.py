"""Writes that a crash cannot tear, and a lock between windows."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from dropcard_tk.storage.home import LOCK, is_same_file
from dropcard_tk.text import _

_TEMPORARY_NAME = ".dropcard-{}.tmp"
_ABANDONED_SECONDS = 60 * 60
_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32)


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def is_read_only(path: Path) -> bool:
    """Replacing a file ignores its permissions, and so does root: ask both ways."""
    try:
        return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))
    except OSError:
        return False


def write_atomically(path: Path, data: bytes, keep_backup: bool = False) -> None:
    """Afterwards the file holds all of the old bytes or all of the new, whatever happens."""
    path = Path(os.path.realpath(path))  # replace a link's target, not the link
    if _is_protected(path):
        # Windows would refuse at the last step, and by then our temporaries would be read-only too.
        raise PermissionError(errno.EACCES, _("the file is read-only"), str(path))
    with _temporary_beside(path, "new") as temporary:
        _write_and_sync(temporary, data)
        if path.exists():
            with suppress(OSError):  # some file systems have no permissions
                temporary.chmod(path.stat().st_mode)
            if keep_backup:
                _back_up(path)
        _retry(lambda: temporary.replace(path))
    _sync_folder(path.parent)


def keep_damaged(path: Path) -> Path:
    """Give a file that is about to be replaced a name that no earlier one has."""
    for number in count(1):
        kept = path.with_name(f"{path.name}.damaged-{number}")
        if is_same_file(kept, path):  # It was kept before, and then could not be replaced.
            return kept
        if not os.path.lexists(kept):
            break
    try:
        kept.hardlink_to(os.path.realpath(path))  # so that a crash now leaves the file where it is
    except OSError:
        path.rename(kept)
    return kept


def clear_abandoned_files(folder: Path) -> None:
    """Delete the temporary files that killed windows have left behind."""
    with suppress(OSError):
        for path in folder.glob(_TEMPORARY_NAME.format("*")):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                _unprotect(path)
                path.unlink()


def _back_up(path: Path) -> None:
    # A second name for the old bytes costs no second write, and the file is never absent.
    with _temporary_beside(path, "old") as temporary:
        try:
            temporary.hardlink_to(path)
        except OSError:
            _write_and_sync(temporary, path.read_bytes())
        _unprotect(backup_of(path))
        _retry(lambda: temporary.replace(backup_of(path)))


def _is_protected(path: Path) -> bool:
    """Whether it is read-only on Windows, which then lets nobody replace or delete it."""
    return sys.platform == "win32" and path.is_file() and not path.stat().st_mode & stat.S_IWRITE


def _unprotect(our_own: Path) -> None:
    if _is_protected(our_own):
        our_own.chmod(stat.S_IREAD | stat.S_IWRITE)


@contextmanager
def _temporary_beside(path: Path, role: str) -> Iterator[Path]:
    temporary = path.with_name(_TEMPORARY_NAME.format(f"{os.getpid()}-{role}"))
    _unprotect(temporary)
    temporary.unlink(missing_ok=True)  # a killed process may have had the same id
    try:
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()


def _write_and_sync(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        _sync(file.fileno())


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot sync a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # whose fsync leaves the bytes in the drive's own cache
        import fcntl

        with suppress(OSError):  # not every file system can
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _retry(attempt: Callable[[], object]) -> None:
    """Wait out another window's lock, or a Windows virus scanner that has the file open."""
    for pause in _PAUSES:
        try:
            attempt()
        except (PermissionError, BlockingIOError):
            time.sleep(pause)
        else:
            return
    attempt()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other windows out of the folder. The system frees the lock if we are killed."""
    descriptor = os.open(folder / LOCK, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        _retry(lambda: _take_lock(descriptor))
        try:
            yield
        finally:
            _release_lock(descriptor)
    finally:
        os.close(descriptor)


def _release_lock(descriptor: int) -> None:
    """Windows frees a closed file's lock only in its own time. Elsewhere closing is enough."""
    if sys.platform == "win32":
        import msvcrt

        with suppress(OSError):  # what was written under the lock still stands
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)


def _take_lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:  # whose number differs between C runtimes
            raise BlockingIOError(errno.EAGAIN, _("another window is saving")) from error
    else:
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise BlockingIOError(errno.EAGAIN, _("another window is saving")) from error
        except OSError as error:
            # On a drive that has no locks, saving without one beats not saving.
            if error.errno not in (errno.ENOLCK, errno.ENOTSUP):
                raise
