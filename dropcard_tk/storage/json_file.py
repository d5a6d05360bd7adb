"""Reading JSON that people, and their editors, have touched."""

import json
import re
import stat
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from dropcard_tk.storage.errors import BadSaveError, NewerSaveError
from dropcard_tk.text import _
from dropcard_tk.text.names import quoted

MEBIBYTE = 1024 * 1024
LARGEST_FILE = MEBIBYTE
_TEXT_OR_INFINITY = re.compile(r'("(?:[^"\\]|\\.)*")|Infinity')


def read_small_file(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """The file's bytes. The size is checked first: parsing takes 25 times the file's size."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # a pipe would block, and a device may never end
        raise BadSaveError(_("it is not a file"))
    if status.st_size <= largest:
        with path.open("rb") as file:
            data = file.read(status.st_size + 1)  # asking for the limit would allocate as much
            if len(data) > status.st_size:  # a longer save has just replaced it
                data += file.read(largest)
        if len(data) <= largest:
            return data
    if largest == LARGEST_FILE:
        raise BadSaveError(_("it is over 1 MiB, too large to be a save"))
    raise BadSaveError(_("it is over {size} MiB").format(size=f"{largest / MEBIBYTE:g}"))


def parse_json(data: bytes) -> Any:
    """Parse JSON in any Unicode encoding. Keys come back trimmed and in lower case."""
    return _parse(data, _tidy_keys, _refuse_constant)


def parse_as_written(data: bytes) -> Any:
    """Parse a file that is to be written back, so keys keep their spelling.

    It takes `Infinity`, which release 2.1 wrote for a number such as `1e999`.
    """
    return _parse(data, _unique_keys, float)


def encode_json(value: object, indent: int | None = None) -> bytes:
    """Whatever `parse_as_written` has read can be written and read again."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    if "Infinity" in text:  # Python writes this word for a huge number, but JSON has no such word.
        text = _TEXT_OR_INFINITY.sub(lambda found: found[1] or "1e999", text)
    return text.encode(errors="backslashreplace")


def tidy_key(written: str) -> str:
    return written.strip().lower()


def _parse(
    data: bytes,
    make_object: Callable[[list[tuple[str, Any]]], dict[str, Any]],
    read_constant: Callable[[str], object],
) -> Any:
    if data and not data.strip(b"\0"):
        raise BadSaveError(_("it holds nothing but zero bytes"))
    text = _decode(data)
    if not text.strip():
        raise BadSaveError(_("it is empty"))
    try:
        return json.loads(text, object_pairs_hook=make_object, parse_constant=read_constant)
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
    return _unique_keys([(tidy_key(key), value) for key, value in pairs])


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document = dict(pairs)
    if len(document) < len(pairs):
        times = Counter(key for key, _value in pairs)
        key = max(times, key=times.__getitem__)
        raise BadSaveError(_("the key {key} appears twice").format(key=quoted(key)))
    return document


def _refuse_constant(word: str) -> NoReturn:
    raise BadSaveError(_("it holds {word}, which JSON does not allow").format(word=word))


def check_version(written: object, newest: int) -> None:
    """For a file that has a version of its own."""
    version = whole_number(written)
    if version is not None and version > newest:
        raise NewerSaveError(_("it was saved by a newer version of Drop Card"))


def whole_number(value: object) -> int | None:
    """3 for `3` and `3.0`; None for `true`, `3.5` and all else."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None
