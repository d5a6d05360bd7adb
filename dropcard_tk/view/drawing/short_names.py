"""Shortening names so that no two players become the same word."""

from collections.abc import Iterator
from functools import lru_cache

from dropcard_tk.view.drawing.graphemes import graphemes

ELLIPSIS = "…"


def shortened(name: str, length: int, names: tuple[str, ...] = ()) -> str:
    """At most `length` letters long, and unlike what each of `names` becomes."""
    if len(name) <= length:
        return name
    return _short_forms(names if name in names else (*names, name), length)[name]


@lru_cache(maxsize=128)
def _short_forms(names: tuple[str, ...], length: int) -> dict[str, str]:
    letters = {name: graphemes(name) for name in names}
    result = {name: name for name in names if len(letters[name]) <= length}
    alike: dict[str, list[str]] = {}
    for name in (name for name in letters if name not in result):
        alike.setdefault(_join(letters[name][: length - 1], []).casefold(), []).append(name)
    for group in alike.values():
        taken = {short.casefold() for short in result.values()}
        for shorts in _candidate_forms([letters[name] for name in group], length, len(result) + 1):
            if len({short.casefold() for short in shorts} - taken) == len(group):
                break
        result.update(zip(group, shorts, strict=True))
    return result


def _candidate_forms(group: list[list[str]], length: int, first_number: int) -> Iterator[list[str]]:
    """Ways to shorten similar names: by start, by start and end, by difference, by number."""
    yield [_join(name[: length - 1], []) for name in group]
    head, tail = length // 2, (length - 1) // 2
    yield [_join(name[:head], name[-tail:]) for name in group]
    fork = next((i for i, at in enumerate(zip(*group, strict=False)) if len(set(at)) > 1), 0)
    yield [_join(name[:head], name[fork : fork + tail]) for name in group]
    yield [_join(name[: length - 2], [str(n % 10)]) for n, name in enumerate(group, first_number)]


def _join(start: list[str], end: list[str]) -> str:
    return "".join(start).rstrip() + ELLIPSIS + "".join(end).lstrip()
