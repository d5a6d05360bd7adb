"""The errors that storage raises. Each is one plain sentence for a player."""

import errno
import os
from pathlib import Path

from dropcard_tk.text import _, language
from dropcard_tk.text.names import printable


class BadSaveError(ValueError):
    """What is wrong with a save's contents, as the end of a sentence."""


class NewerSaveError(BadSaveError):
    """The file is sound, but only a later Drop Card can read it."""


class LoadError(Exception):
    def __init__(self, path: Path, cause: BadSaveError | OSError) -> None:
        reason = describe_os_error(cause) if isinstance(cause, OSError) else str(cause)
        sentence = _("Cannot open {file}: {reason}.")
        super().__init__(sentence.format(file=printable(str(path)), reason=reason))
        self.reason = reason
        self.is_damage = not isinstance(cause, OSError | NewerSaveError)


def describe_os_error(error: OSError) -> str:
    """Python has the system's words in English only, so the likely ones are translated here."""
    likely = {
        errno.ENOENT: _("no such file or directory"),
        errno.EACCES: _("permission denied"),
        errno.EPERM: _("operation not permitted"),
        errno.ENOSPC: _("no space left on device"),
        errno.EROFS: _("read-only file system"),
        errno.EISDIR: _("is a directory"),
        errno.ENOTDIR: _("not a directory"),
        errno.EIO: _("input/output error"),
    }
    words = error.strerror or str(error)
    for code, translated in likely.items():
        if os.strerror(code) == words:
            return translated
    return mid_sentence(words)


def mid_sentence(sentence: str) -> str:
    """For after a colon, where only German keeps a whole sentence's capital."""
    start = sentence[:1] if language().code == "de" else sentence[:1].lower()
    return (start + sentence[1:]).rstrip(".。")
