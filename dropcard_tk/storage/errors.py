"""The errors that storage raises. Each is one plain sentence for a player."""

from pathlib import Path

from dropcard_tk.text import _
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
    return mid_sentence(error.strerror or str(error))


def mid_sentence(sentence: str) -> str:
    return (sentence[:1].lower() + sentence[1:]).rstrip(".")
