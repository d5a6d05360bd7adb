"""Reading JSON that people, and their editors, have touched."""

import json
import stat
from pathlib import Path
from typing import Any, NoReturn

from dropcard_tk.storage.errors import BadSaveError, NewerSaveError
from dropcard_tk.text import _
from dropcard_tk.text.names import quoted

LARGEST_FILE = 1024 * 1024


def read_small_file(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """The file's bytes. The size is checked first: parsing takes 25 times the file's size."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # a pipe would block, and a device may never end
        raise BadSaveError(_("it is not a file"))
    if status.st_size <= largest:
        with path.open("rb") as file:
            data = file.read(status.st_size + 1)  # asking for the limit would allocate as much
            if len(data) > status.st_size:  # a longer save has just taken its place
                data += file.read(largest)
        if len(data) <= largest:
            return data
    raise BadSaveError(_("it is over 1 MiB, too large to be a save"))


def parse_json(data: bytes) -> Any:
    """Parse JSON in any Unicode encoding. Keys come back trimmed and in lower case."""
    if data and not data.strip(b"\0"):
        raise BadSaveError(_("it holds nothing but zero bytes"))
    text = _decode(data)
    if not text.strip():
        raise BadSaveError(_("it is empty"))
    try:
        return json.loads(text, object_pairs_hook=_tidy_keys, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise BadSaveError(_describe_break(error)) from None
    except RecursionError:
        raise BadSaveError(_("it is nested too deeply to read")) from None
    except BadSaveError:
        raise
    except ValueError:
        raise BadSaveError(_("it holds a number too long to read")) from None


def _decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise BadSaveError(_("it is cut short in the middle of a character")) from None
        raise BadSaveError(_("it is not text in UTF-8 or UTF-16")) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")  # so that lines count correctly


def _describe_break(error: json.JSONDecodeError) -> str:
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated string"):
        sentence = _("it is cut short at line {line}, column {column}")
    else:
        sentence = _("its JSON is broken at line {line}, column {column}")
    return sentence.format(line=error.lineno, column=error.colno)


def _tidy_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    tidied: dict[str, Any] = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in tidied:
            raise BadSaveError(_("the key {key} appears twice").format(key=quoted(key)))
        tidied[key] = value
    return tidied


def _refuse_constant(word: str) -> NoReturn:
    raise BadSaveError(_("it holds {word}, which JSON does not allow").format(word=word))


def parse_versioned(data: bytes, version: int) -> dict[str, Any]:
    """The keys of a file that has its own version. Anything but an object has none."""
    document = parse_json(data)
    keys = document if isinstance(document, dict) else {}
    if (whole_number(keys.get("version")) or version) > version:
        raise NewerSaveError(_("it was saved by a newer version of Drop Card"))
    return keys


def whole_number(value: object) -> int | None:
    """3 for `3` and `3.0`; None for `true`, `3.5` and all else."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None
