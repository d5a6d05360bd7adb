"""Shortening names so that no two players become the same word."""

from collections.abc import Iterator
from functools import lru_cache

from dropcard_tk.view.drawing.graphemes import graphemes

ELLIPSIS = "…"


def shortened(name: str, length: int, names: tuple[str, ...] = ()) -> str:
    """At most `length` letters long, and unlike what each of `names` becomes."""
    if len(name) <= length:
        return name
    if name not in names:
        names = (*names, name)
    return _short_forms(names, length)[name]


@lru_cache(maxsize=128)
def _short_forms(names: tuple[str, ...], length: int) -> dict[str, str]:
    letters = {name: graphemes(name) for name in names}
    result = {name: name for name in names if len(letters[name]) <= length}
    alike: dict[str, list[str]] = {}
    for name in letters:
        if name not in result:
            start = _join(letters[name][: length - 1], [])
            alike.setdefault(start.casefold(), []).append(name)
    for group in alike.values():
        taken = {short.casefold() for short in result.values()}
        spellings = [letters[name] for name in group]
        for shorts in _candidate_forms(spellings, length, first_number=len(result) + 1):
            if len({short.casefold() for short in shorts} - taken) == len(group):
                break
        result.update(zip(group, shorts, strict=True))
    return result


def _candidate_forms(group: list[list[str]], length: int, first_number: int) -> Iterator[list[str]]:
    """Ways to shorten similar names: by start, by start and end, by difference, by number."""
    yield [_join(name[: length - 1], []) for name in group]
    head = length // 2
    tail = (length - 1) // 2
    yield [_join(name[:head], name[-tail:]) for name in group]
    fork = _first_difference(group)
    yield [_join(name[:head], name[fork : fork + tail]) for name in group]
    yield [_join(name[: length - 2], [str(n % 10)]) for n, name in enumerate(group, first_number)]


def _first_difference(group: list[list[str]]) -> int:
    for index, letters in enumerate(zip(*group, strict=False)):
        if len(set(letters)) > 1:
            return index
    return 0


def _join(start: list[str], end: list[str]) -> str:
    return "".join(start).rstrip() + ELLIPSIS + "".join(end).lstrip()
