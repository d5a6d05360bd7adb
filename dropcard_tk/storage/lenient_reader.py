"""Reads a JSON object value by value, so that one bad value spoils no other and is not lost."""

from collections.abc import Callable
from typing import Any, TypeVar

from dropcard_tk.storage.json_file import tidy_key

_Value = TypeVar("_Value")
Read = Callable[[Any], _Value]  # It raises one of `_NO_SENSE`.
_NO_SENSE = (ValueError, TypeError, AttributeError)


class LenientReader:
    def __init__(self, written: dict[str, Any], faults: list[Any]) -> None:
        """Each value that makes no sense is added to `faults`, which a file's readers share."""
        self.unread = dict(written)
        self.faults = faults
        self._spelling = {tidy_key(key): key for key in written}
        self._set_aside = self.each("set_aside", lambda earlier: earlier)

    @property
    def set_aside(self) -> tuple[Any, ...]:
        """This object's bad values, from this reading and from earlier ones."""
        return tuple(self._set_aside)

    def one(self, key: str, read: Read[_Value], default: _Value) -> _Value:
        written = self._take(key)
        if written is None:
            return default
        try:
            return read(written)
        except _NO_SENSE:
            self._reject({key: written})
            return default

    def each(self, key: str, read: Read[_Value]) -> list[_Value]:
        """A list's values. A lone value reads as a list of one."""
        written = self._take(key)
        if written is None:
            return []
        values = []
        elements = written if isinstance(written, list) else [written]
        for element in elements:
            try:
                values.append(read(element))
            except _NO_SENSE:
                self._reject({key: element})
        return values

    def by_key(self, key: str, read_key: Read[str], read: Read[_Value]) -> dict[str, _Value]:
        values = {}
        written: dict[str, Any] = self.one(key, as_object, {})
        for inner_key, element in written.items():
            try:
                values[read_key(inner_key)] = read(element)
            except _NO_SENSE:
                self._reject({key: {inner_key: element}})
        return values

    def peek(self, key: str) -> Any:
        return self.unread.get(self._spelling.get(key, key))

    def _reject(self, value: dict[str, Any]) -> None:
        self._set_aside.append(value)
        self.faults.append(value)

    def _take(self, key: str) -> Any:
        return self.unread.pop(self._spelling.get(key, key), None)


def as_object(written: object) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise TypeError(written)
    return written


def as_flag(written: object) -> bool:
    if not isinstance(written, bool):
        raise TypeError(written)
    return written
